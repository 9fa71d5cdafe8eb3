"""Puts a world's society together, or the history of an empty one."""

from collections.abc import Iterator

from prose.card_files import Decks
from prose.dealer import fill, fill_parts
from prose.grammar import polity_name
from prose.people.profiles import profile_of
from prose.people.sophonts import sophonts_of
from prose.people.standing import nobility_of
from prose.people.words import dealer_of, faction_words, person_words, ruler_words, words_of
from prose.worlds import HARVESTS, HUSBANDRY
from schema.society import (
    Capacity,
    Contact,
    ContactRole,
    Faction,
    History,
    Industry,
    Ruler,
    Society,
    TerritoryStance,
)
from worldgen.core.memo import memoise
from worldgen.names.regions import state_name
from worldgen.people.capacity import farming_of, manufacture_of
from worldgen.people.cast import CONTACT_ROLES, cast_of
from worldgen.people.factions import throw_factions
from worldgen.people.industry import industries_of
from worldgen.people.regimes import fate_of, regime_of, years_empty
from worldgen.people.rulers import ruler_of, throw_states
from worldgen.politics.politics import holding_polity_of, polity_of
from worldgen.worlds.universe import Mainworld

SOCIETY, CONTACTS, SCALE = Decks("society"), Decks("contacts"), Decks("scale")
CUSTOMS, TRACES = 2, 3  # how many a world has
MOTIVE = "Motive: "  # what begins the last part of the card of a contact with no secret


@memoise
def society_of(world: Mainworld) -> Society:
    peopled = world.uwp.population > 0
    industries = industries_of(world) if peopled else []
    return Society(
        world=world.place,
        polity=polity_of(world),
        sophonts=sophonts_of(world),
        ruler=_ruler(world),
        noble=nobility_of(world),
        territories=[*_territories(world)],
        factions=[*_factions(world)],
        customs=_several(world, "custom", CUSTOMS) if peopled else [],
        industries=[Industry(each.kind, each.good, each.works, each.goods) for each in industries],
        capacity=_capacity(world),
        contacts=[*_contacts(world)] if peopled else [],
        history=None if peopled else _history(world),
    )


def _ruler(world: Mainworld) -> Ruler | None:
    if not (ruler := ruler_of(world)):
        return None
    dealer, regime, words = dealer_of(world), regime_of(world), ruler_words(world, ruler)
    workings = fill(dealer.draw(SOCIETY[f"government {regime.form}"]), person_words(world, ruler))
    if polity := holding_polity_of(world):
        workings = f"The world is held by {polity_name(polity.name)}. {workings}"
    manner = fill(dealer.draw(SOCIETY["ruler's manner"]), words)
    secret = fill(dealer.draw(SOCIETY["ruler's secret"]), words)
    return Ruler(ruler.name, regime.title, regime.form, f"{workings} {manner}", secret)


def _territories(world: Mainworld) -> Iterator[TerritoryStance]:
    dealer = dealer_of(world)
    for turn, (name, ruler, regime, welcome, rival) in enumerate(throw_states(world)):
        cards = [dealer.fresh(SOCIETY[f"territory {deck}"], turn) for deck in ("quarrel", welcome)]
        text = fill(" ".join(cards), words_of(world) | {"rival": state_name(rival)})
        yield TerritoryStance(name, ruler.name, regime.title, regime.form, welcome, rival, text)


def _factions(world: Mainworld) -> Iterator[Faction]:
    for each in throw_factions(world):
        words = words_of(world) | faction_words(each) | {"leader": each.leader.family}
        aim, secret = fill_parts(dealer_of(world).draw(SOCIETY[f"faction {each.kind}"]), words)
        yield Faction(
            each.name, each.kind, each.leader.name, each.strength, each.throw, aim, secret
        )


def _capacity(world: Mainworld) -> Capacity:
    farming, manufacture = farming_of(world), manufacture_of(world)
    decks = [f"farming {farming}", f"manufacture {manufacture}"]
    if not world.uwp.population:
        decks = ["no capacity"]
    cards = [dealer_of(world).draw(SOCIETY[deck]) for deck in decks]
    text = " ".join(filter(None, [fill(" ".join(cards), words_of(world)), husbandry_of(world)]))
    return Capacity(farming, manufacture, text)


def husbandry_of(world: Mainworld) -> str:
    """Say how people live off the land in a climate that seems to forbid it, if they must."""
    outdoors = (each for each in industries_of(world) if each.kind in HARVESTS)
    if not (world.uwp.population and (industry := next(outdoors, None))):
        return ""
    return dealer_of(world).draw(HUSBANDRY[industry.kind])


def scale_of(world: Mainworld, powers: str) -> str:
    """Say what a world's "states" or "factions" amount to, if it has little room for them."""
    return fill(dealer_of(world).draw(SCALE[powers]), words_of(world))


def _contacts(world: Mainworld) -> Iterator[Contact]:
    for person, role in zip(map(cast_of(world).in_role, CONTACT_ROLES), ContactRole, strict=True):
        card = dealer_of(world).draw(CONTACTS[role])
        calling, offer, secret = fill_parts(card, person_words(world, person))
        candid = secret.startswith(MOTIVE)
        secret, profile = (
            secret.removeprefix(MOTIVE),
            profile_of(world, person.name, calling, offer, story=secret),
        )
        yield Contact(person.name, role, calling, offer, secret, candid, profile)


def _history(world: Mainworld) -> History:
    fate, years = fate_of(world), years_empty(world)
    card = dealer_of(world).draw(SOCIETY[f"fate {fate}"])
    description, secret = fill_parts(card, words_of(world) | {"years": str(years)})
    return History(fate, years, description, _several(world, "trace", TRACES), secret)


def _several(world: Mainworld, deck: str, count: int) -> list[str]:
    return [fill(card, words_of(world)) for card in dealer_of(world).several(SOCIETY[deck], count)]
