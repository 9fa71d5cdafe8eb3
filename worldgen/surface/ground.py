"""A world's ground: its terrain, and where its settlements, states and starport lie."""

from collections import Counter
from dataclasses import dataclass
from heapq import heappop, heappush

from schema.surfaces import Terrain
from worldgen.core.memo import memoise
from worldgen.core.roller import Roller
from worldgen.surface.census import census
from worldgen.surface.relief import Relief, relief
from worldgen.surface.terrain import OPEN_SEA, throw_terrain
from worldgen.worlds.governments import territories_of
from worldgen.worlds.universe import Mainworld

# What draws settlers to a cell. Each degree away from a pleasant climate takes 1 from it.
# fmt: off
APPEAL = {
    Terrain.RIVER:    +25,
    Terrain.CLEAR:    +15,
    Terrain.BEACH:    +15,
    Terrain.PRAIRIE:  +10,
    Terrain.FOREST:   +10,
    Terrain.SHALLOWS: +10,
    Terrain.SWAMP:    -10,
    Terrain.BROKEN:   -10,
    Terrain.MOUNTAIN: -20,
    Terrain.CHASM:    -30,
    Terrain.VOLCANO:  -40,
}
# fmt: on
PLEASANT_CELSIUS = 18
COAST, CHANCE, ELBOW_ROOM, HARD_TO_READ = 12, 30, 25, 15
AFLOAT, UNCLAIMED, TRUE_TO_NAME = -10_000, -5_000, +1_000  # each outweighs all that is less
ROOM_TO_RULE = 800  # what a state would give for the whole globe to itself
HUDDLED = 5  # the concentration at which places draw together instead of apart
QUARTERS = {"North": (1, 0), "South": (-1, 0), "East": (0, 1), "West": (0, -1)}


@dataclass(frozen=True)
class Ground:
    relief: Relief
    terrain: list[Terrain]
    places: list[int]  # the cells of the census's towns, or else of its ruins
    starport: int | None
    holders: dict[int, int]  # for each cell that is held, its territory's position in the world's


def terrains(world: Mainworld) -> list[Terrain]:
    """List a world's terrains, the most widespread first."""
    found = ground(world)
    return [terrain for terrain, _ in Counter(found.terrain).most_common()] if found else []


@memoise
def ground(world: Mainworld) -> Ground | None:
    """Throw a world's ground, or return None for an asteroid complex."""
    if not world.uwp.size:
        return None
    lie, counted = relief(world), census(world)
    terrain = throw_terrain(world, lie)
    roller = world.roller("surface places")
    appeal = {cell: _appeal(lie, terrain, cell) + roller.below(CHANCE) for cell in lie.grid.cells}
    capitals = _place_capitals(lie, appeal, [state.name for state in territories_of(world)])
    holders = _claim(lie, capitals, roller)
    for cell in appeal.keys() - holders.keys():
        appeal[cell] += UNCLAIMED
    count, huddled = len(counted.towns or counted.ruins), world.concentration == HUDDLED
    places = capitals[:count]
    while len(places) < count:
        places.append(max(appeal, key=appeal.__getitem__))
        _settle(lie, appeal, places[-1], huddled)

    if counted.ruins:
        for cell in places:
            if not lie.water[cell]:
                terrain[cell] = Terrain.RUINS
    starport = _starport(lie, appeal, places[0], roller) if counted.starport else None
    return Ground(lie, terrain, places, starport, holders)


def _appeal(lie: Relief, terrain: list[Terrain], cell: int) -> int:
    appeal = APPEAL.get(terrain[cell], 0) - abs(lie.celsius[cell] - PLEASANT_CELSIUS)
    appeal -= HARD_TO_READ * lie.grid.is_cut(cell)
    if lie.water[cell]:
        return appeal + AFLOAT
    around = lie.grid.neighbours[cell]
    if all(lie.water[near] for near in around):  # an islet has nothing behind its coast
        return appeal - COAST
    return appeal + COAST * any(terrain[near] in OPEN_SEA for near in around)


def _place_capitals(lie: Relief, appeal: dict[int, int], states: list[str]) -> list[int]:
    """Give each state a good cell that suits its name, where there is most land to spare."""
    capitals: list[int] = []
    stretches = masses(lie) if states else []
    for state in states:
        north, east = QUARTERS.get(state.split()[0], (0, 0))
        scores = {}
        for mass in stretches:
            share = (
                ROOM_TO_RULE * len(mass) // len(lie.water) // (1 + len(mass.intersection(capitals)))
            )
            for cell in mass & appeal.keys():
                towards = north * lie.grid.latitudes[cell] + east * lie.grid.longitudes[cell]
                scores[cell] = appeal[cell] + share + TRUE_TO_NAME * (towards >= 20)
        capitals.append(max(appeal, key=scores.__getitem__))
        _settle(lie, appeal, capitals[-1], huddled=False)
    return capitals


def masses(lie: Relief) -> list[set[int]]:
    """Find the stretches of connected land, and of connected water."""
    found, left = [], set(lie.grid.cells)
    while left:
        mass = [min(left)]
        left.remove(mass[0])
        for cell in mass:
            for near in lie.grid.neighbours[cell]:
                if near in left and lie.water[near] == lie.water[cell]:
                    left.remove(near)
                    mass.append(near)
        found.append(set(mass))
    return found


def _settle(lie: Relief, appeal: dict[int, int], place: int, huddled: bool) -> None:
    """Take a cell, and change the appeal of those near it."""
    del appeal[place]
    reach = lie.grid.edge // 2 + 1
    for cell, steps in lie.grid.steps_from([place], reach).items():
        if cell in appeal:
            drawn = huddled and steps > 1
            appeal[cell] += ELBOW_ROOM if drawn else -2 * ELBOW_ROOM * (reach + 1 - steps) // reach


def _claim(lie: Relief, capitals: list[int], roller: Roller) -> dict[int, int]:
    """Spread each state from its capital, slowly over high ground, until it meets another.

    One whose capital is on land stops at the coast, and one that is afloat keeps to the water.
    """
    holders: dict[int, int] = {}
    frontier = [(0, state, capital) for state, capital in enumerate(capitals)]
    while frontier:
        effort, state, cell = heappop(frontier)
        if cell in holders:
            continue
        holders[cell] = state
        for near in lie.grid.neighbours[cell]:
            if near not in holders and lie.water[near] == lie.water[cell]:
                climb = max(lie.elevation[near], 0) // 400
                heappush(frontier, (effort + climb + roller.throw(1), state, near))
    return holders


def _starport(lie: Relief, appeal: dict[int, int], capital: int, roller: Roller) -> int:
    """Put the port at the largest settlement, or half the time on the best free land beside it."""
    free = [cell for cell in lie.grid.neighbours[capital] if cell in appeal and not lie.water[cell]]
    return max(free, key=appeal.__getitem__) if free and roller.one_in(2) else capital
