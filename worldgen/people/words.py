"""The real names and things that fill the blanks of a world's cards."""

from worldgen.names.regions import state_name
from worldgen.people.cast import RULER_SEAT, Cast
from worldgen.people.dealer import Words
from worldgen.people.factions import Following, throw_factions
from worldgen.people.industry import chief_industry
from worldgen.people.regimes import regime_of
from worldgen.surface.census import census
from worldgen.worlds.mainworld import Mainworld

NEAR, FAR = 2, 4  # in parsecs
TOWN = 4  # the population of a world worth a journey


def words_of(world: Mainworld) -> Words:
    return world.remember(_words)


def faction_words(faction: Following) -> Words:
    return {"faction": faction.name, "leader": faction.leader.name, "strength": faction.strength}


def ports_near(world: Mainworld) -> list[Mainworld]:
    """The neighbours that people here deal with: those within two parsecs, or failing that four."""
    return world.remember(_ports_near)


def worlds_named(world: Mainworld) -> list[Mainworld]:
    """The other worlds that its society may speak of."""
    return [*ports_near(world)[:1], *filter(None, [world.holder])]


def _ports_near(world: Mainworld) -> list[Mainworld]:
    def within(parsecs: int) -> list[Mainworld]:
        others = world.neighbours(parsecs)
        return [other for other in others if other.uwp.population >= TOWN and other.zone != "R"]

    return within(NEAR) or within(FAR)


def _words(world: Mainworld) -> Words:
    industry, title, places = chief_industry(world), regime_of(world).title, census(world)
    near = ports_near(world)
    words = {
        "name": world.name,
        "works": industry.works,
        "goods": industry.goods,
        "town": places.towns[0].name if places.towns else places.ruins[0],
        "near": near[0].name if near else "a distant port",
        "title": title,
        "ruler": f"{title} {world.remember(Cast).seated(RULER_SEAT).name}",
    }
    if world.holder:
        words["holder"] = world.holder.name
    if states := world.territories:
        words["state"], words["rival"] = state_name(states[0].name), state_name(states[1].name)
    if factions := world.remember(throw_factions):
        words.update(faction_words(factions[0]))
    return words
