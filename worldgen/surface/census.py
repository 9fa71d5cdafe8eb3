"""The names and sizes of a world's settlements. Nothing here needs the grid."""

from collections.abc import Sequence
from typing import NamedTuple

from schema.surfaces import SettlementKind
from worldgen.core.memo import memoise
from worldgen.core.roller import Roller
from worldgen.names.patterns import listed
from worldgen.names.settlers import FOUNDERS
from worldgen.surface.grid import cell_count, water_count
from worldgen.worlds.governments import territories_of
from worldgen.worlds.universe import Mainworld


class Spread(NamedTuple):
    least: int  # settlements
    most: int
    percent: int  # of the inhabitants, who live in them
    primacy: int  # how many times the usual share the largest has


# fmt: off
SPREADS = {  # by concentration
    1: Spread(8, 12, 4,   1),
    2: Spread(7, 10, 15,  1),
    3: Spread(6, 9,  55,  1),
    4: Spread(3, 5,  85,  1),
    5: Spread(3, 5,  96,  20),
    6: Spread(1, 1,  100, 1),
}
# By population: so few people have few places to live in, and each of those counts.
MOST_SETTLEMENTS = {1: 3,  2: 5,  3: 7}
LEAST_PERCENT =    {1: 70, 2: 45, 3: 25}

KINDS = (
    (10**9, SettlementKind.MEGACITY),
    (10**7, SettlementKind.METROPOLIS),
    (10**5, SettlementKind.CITY),
    (10**3, SettlementKind.TOWN),
    (10**2, SettlementKind.VILLAGE),
    (0,     SettlementKind.CAMP),
)
# fmt: on

# A name is given before its place is known, so these suit any terrain, and a belt too.
FOUNDED = listed("""
    *, *, Fort *, Port *, * Station, * Depot, * Hold, * Works, *'s Rest, *'s Hope, *'s Claim,
    *'s Luck, *'s Halt, *'s Stand, *'s Folly
""")
PORT_NAMES = {"A": "Starport", "B": "Starport", "C": "Down", "D": "Field", "E": "Landing"}
BELT_PORT_NAMES = PORT_NAMES | {"C": "Docks", "D": "Moorings", "E": "Beacon"}
MOST_NAMES, MOST_RUINS = 12, 3


class Town(NamedTuple):
    name: str
    kind: SettlementKind
    inhabitants: int | None


class Census(NamedTuple):
    towns: list[Town]  # the largest first. In disunion, the first are the territories' capitals
    rural: int | None
    ruins: list[str]
    starport: str | None


@memoise
def census(world: Mainworld) -> Census:
    uwp, inhabitants = world.uwp, world.inhabitants
    founder, names = _names(world)
    ports = PORT_NAMES if uwp.size else BELT_PORT_NAMES
    starport = f"{founder} {ports[uwp.starport]}" if uwp.starport in ports else None
    if not world.concentration:
        count = _with_room(world, _roller(world).between(1, MOST_RUINS))
        return Census([], 0, names[:count], starport)

    sizes = _sizes(world)
    towns = [Town(name, _kind(size), size) for name, size in zip(names, sizes, strict=False)]
    rural = None if inhabitants is None else inhabitants - sum(filter(None, sizes))
    return Census(towns, rural, [], starport)


def chief_kinds(world: Mainworld) -> tuple[SettlementKind, SettlementKind]:
    """Find the least and the greatest kind that a world's largest settlement can be, by no dice."""
    if not (people := _settled(world)):
        return _kind(people), _kind(people)
    spread = SPREADS[world.concentration or 0]
    least = people // spread.most if spread.primacy == 1 else people * 4 // 5
    return _kind(least), _kind(people)


def _settled(world: Mainworld) -> int | None:
    """Count the people who live in the named settlements."""
    least = LEAST_PERCENT.get(world.uwp.population, 0)
    percent = max(SPREADS[world.concentration or 0].percent, least)
    return world.inhabitants and world.inhabitants * percent // 100


def _roller(world: Mainworld) -> Roller:
    return world.roller("surface settlements")


def _sizes(world: Mainworld) -> Sequence[int | None]:
    """Throw the inhabitants of each settlement, or None where they are past counting."""
    assert world.concentration
    roller, population, spread = _roller(world), world.uwp.population, SPREADS[world.concentration]
    count = min(roller.between(spread.least, spread.most), MOST_SETTLEMENTS.get(population, 99))
    if count > 1:
        count = max(_with_room(world, count), len(territories_of(world)))
    people = _settled(world)
    return [None] * count if people is None else _share(roller, people, count, spread.primacy)


def _names(world: Mainworld) -> tuple[str, list[str]]:
    """Name the starport's founder, and places. Two in three are in the subsector's tongue."""
    roller = world.roller("surface names")
    tongue = world.universe.names(world.hex.sector).tongue(world.hex)
    founder, *founders = roller.sample(FOUNDERS.words, MOST_NAMES + 1)
    stems = roller.sample(tongue.words, MOST_NAMES)
    endings = roller.sample(tongue.frames, MOST_NAMES)
    frames = roller.sample(FOUNDED, MOST_NAMES)
    return founder, [
        frame.replace("*", surname) if roller.one_in(3) else ending.replace("*", stem)
        for surname, frame, stem, ending in zip(founders, frames, stems, endings, strict=True)
    ]


def _with_room(world: Mainworld, count: int) -> int:
    """Limit a number of places to the world's cells of land, if it has any."""
    land = cell_count(world.uwp.size) - water_count(world.uwp.size, world.uwp.hydrographics)
    return min(count, land) if land else count


def _share(roller: Roller, people: int, count: int, primacy: int) -> list[int]:
    """Share out people: the nth settlement has about 1/n of the first's, and at least one."""
    weights = [roller.between(700, 1300) // rank for rank in range(1, count + 1)]
    weights[0] *= primacy
    spare, whole = max(people - count, 0), sum(weights)
    sizes = (_three_figures(1 + spare * weight // whole) for weight in weights)
    return sorted(sizes, reverse=True)


def _three_figures(number: int) -> int:
    unit: int = 10 ** max(len(str(number)) - 3, 0)
    return number - number % unit


def _kind(inhabitants: int | None) -> SettlementKind:
    if inhabitants is None:
        return SettlementKind.MEGACITY
    return next(kind for least, kind in KINDS if inhabitants >= least)
