"""The names and things that fill the slots of the cards about people."""

from prose.dealer import Dealer, Words
from prose.people.nouns import CONTRABAND, PARSECS, WILDS
from prose.traits import PORTS
from schema.addresses import short
from schema.ehex import EHEX
from schema.systems import BodyKind
from worldgen.core.memo import memoise
from worldgen.names.regions import state_name
from worldgen.people.cast import RULER_ROLE, Person, cast_of
from worldgen.people.factions import Following, throw_factions
from worldgen.people.industry import chief_industry
from worldgen.people.regimes import faction_count, fate_of, regime_of
from worldgen.people.topics import ALL_GUNS_BANNED, Topic, ports_near
from worldgen.politics.zones import is_interdicted
from worldgen.surface.census import census
from worldgen.worlds.governments import holder_of, territories_of
from worldgen.worlds.universe import Mainworld

HIS = {"he": "he", "him": "him", "his": "his", "himself": "himself"}
HERS = {"he": "she", "him": "her", "his": "her", "himself": "herself"}


def dealer_of(world: Mainworld) -> Dealer:
    """Make a dealer for cards about people, which may ask of factions, a fate and a red zone."""
    dealer = Dealer(world).given(f"factions={'some' if faction_count(world) > 0 else 'none'}")
    if not world.uwp.population:
        dealer = dealer.given(f"fate={fate_of(world)}")
    # No ships call at a red zone, whatever its port.
    return dealer.without(*PORTS).given("red", "portless") if is_interdicted(world) else dealer


@memoise
def words_of(world: Mainworld) -> dict[str, str]:
    """Gather the slots that every card about a world's people may use."""
    industry, title, places = chief_industry(world), regime_of(world).title, census(world)
    near = ports_near(world)
    words = {
        "name": world.name,
        "works": industry.works,
        "goods": industry.goods,
        "town": places.towns[0].name if places.towns else places.ruins[0],
        "near": _with_hex(near[0]) if near else "a distant port",
        "title": title,
        "ruler": f"{title} {cast_of(world).in_role(RULER_ROLE).name}",
    }
    if holder := holder_of(world):
        words["holder"] = holder.name
    if states := territories_of(world):
        words["state"], words["rival"] = state_name(states[0].name), state_name(states[1].name)
    if factions := throw_factions(world):
        words |= faction_words(factions[0])
    return words


def _with_hex(world: Mainworld) -> str:
    return f"{world.name} (hex {short(world.hex, world.universe.home)})"


def person_words(world: Mainworld, person: Person) -> dict[str, str]:
    return words_of(world) | pronouns(person)


def pronouns(person: Person) -> dict[str, str]:
    return HERS if person.woman else HIS


def ruler_words(world: Mainworld, ruler: Person) -> Words:
    """Gather the slots for a ruler who has already been introduced by full name."""
    return person_words(world, ruler) | {"ruler": f"{regime_of(world).title} {ruler.family}"}


def faction_words(faction: Following) -> dict[str, str]:
    return {"faction": faction.name, "leader": faction.leader.name, "strength": faction.strength}


def topic_words(world: Mainworld, topic: Topic) -> dict[str, str]:
    """Gather the slots for what a job or a rumour is about."""
    words = words_of(world).copy()
    if parsecs := world.hex.distance(topic.world.hex):
        uwp = topic.world.uwp
        words |= {"there": topic.world.name, "parsecs": PARSECS[parsecs], "port": uwp.port_code}
        words |= {"law": EHEX[uwp.law], "banned": CONTRABAND[min(uwp.law, ALL_GUNS_BANNED)]}
    if topic.price:
        words |= {"good": topic.price.good.lower(), "percent": f"{topic.price.percent}%"}
    if topic.faction:
        words |= faction_words(topic.faction)
    if body := topic.body:
        belt = body.kind is BodyKind.BELT
        words["body"] = f"the {body.name}" if belt else body.name
        words["on_body"] = f"{'in' if belt else 'on'} {words['body']}"
        if body.outpost:
            words |= {"outpost": body.outpost.name, "post": body.outpost.kind}
    if topic.terrain:
        words["wilds"] = WILDS[topic.terrain]
    if beast := topic.animal:
        words["beast"] = beast
        words["a_beast"] = f"{'an' if beast[0] in 'aeiouAEIOU' else 'a'} {beast}"
        words["the_beast"] = beast if "'s " in beast else f"the {beast}"
    return words
