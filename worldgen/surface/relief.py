"""The lie of the land: heights, coasts, ranges, rain and rivers."""

from dataclasses import dataclass
from heapq import heapify, heappop, heappush

from schema.surfaces import Terrain
from worldgen.surface.grid import Grid, edge_of, grid_of, water_count
from worldgen.surface.nature import water_state, yearly_celsius
from worldgen.surface.noise import TOP_RANK, noise, ranks
from worldgen.worlds.universe import Mainworld

# fmt: off
# The weight of each layer of noise, by its edge. A world throws for one row of CONTINENTS.
CONTINENTS = (
    {1: 12, 2: 8,  3: 5, 5: 3, 8: 2},  # one or two great ones
    {1: 6,  2: 10, 3: 6, 5: 3, 8: 2},
    {1: 3,  2: 9,  3: 8, 5: 4, 8: 2},
    {1: 2,  2: 5,  3: 8, 5: 6, 8: 3},  # many small ones
)
RANGES = {2: 6, 3: 5, 8: 1}
RAIN =   {2: 5, 3: 4, 5: 3}

# What latitude adds to moisture, for each ten degrees from the equator.
RAIN_BELTS = (220, 80, -200, -180, 20, 140, 100, 0, -60, -100)
# What the nearest water adds, by the steps to it.
SEA_AIR = {1: 120, 2: 40}
# fmt: on

DEEPEST, HIGHEST_PLAIN, HIGHEST_RANGE = 6000, 1500, 4000  # in metres
FOOTHILLS = 750  # the rank of ruggedness at which ranges begin to rise
POLAR_PULL = 70  # how far a degree of latitude lowers the ground of a dry, frozen world


@dataclass(frozen=True)
class Relief:
    """Lists have an entry for each cell, and dicts for each cell of land. Ranks run to 1000."""

    grid: Grid
    water: list[bool]
    elevation: list[int]
    celsius: list[int]
    ruggedness: dict[int, int]  # a rank
    moisture: dict[int, int]  # about 0 in a desert, and 1000 in a rainforest
    outflow: dict[int, int]  # the neighbour into which it drains
    flow: dict[int, int]  # the moisture of all that drains through it


def relief(world: Mainworld) -> Relief:
    """Throw the heights and waters of a world that is no asteroid complex."""
    grid = grid_of(edge_of(world.uwp.size))
    heights = _heights(world, grid)
    lowest_first = sorted(grid.cells, key=heights.__getitem__)
    flooded = water_count(world.uwp.size, world.uwp.hydrographics)
    sea, land = lowest_first[:flooded], lowest_first[flooded:]
    height = ranks(heights, land)

    # A range follows the line along which a second noise passes through zero.
    folds = noise(world, "ranges", grid.edge, RANGES)
    ruggedness = ranks([height.get(cell, 0) - 2 * abs(folds[cell]) for cell in grid.cells], land)

    elevation = [0] * len(heights)
    for cell, rank in ranks(heights, sea).items():
        elevation[cell] = -10 - DEEPEST * (TOP_RANK - rank) // TOP_RANK // 10 * 10
    for cell, rank in height.items():
        rise = max(ruggedness[cell] - FOOTHILLS, 0)
        metres = (
            HIGHEST_PLAIN * rank**2 // TOP_RANK**2
            + HIGHEST_RANGE * rise**2 // (TOP_RANK - FOOTHILLS) ** 2
        )
        elevation[cell] = 10 + metres // 10 * 10

    moisture = _moisture(world, grid, sea, land)
    outflow = _drain(grid, sea, elevation)
    flow = {cell: max(wet, 0) for cell, wet in moisture.items()}
    for cell, below in reversed(outflow.items()):
        if below in flow:
            flow[below] += flow[cell]
    water = [metres < 0 for metres in elevation]
    celsius = yearly_celsius(world, grid.latitudes, elevation)
    return Relief(grid, water, elevation, celsius, ruggedness, moisture, outflow, flow)


def _heights(world: Mainworld, grid: Grid) -> list[int]:
    layers = world.roller("surface continents").choose(CONTINENTS)
    heights = noise(world, "height", grid.edge, layers)
    if water_state(world) is Terrain.ICE and world.uwp.hydrographics <= 4:  # ice gathers in caps
        return [
            height - POLAR_PULL * max(abs(latitude) - 30, 0)
            for height, latitude in zip(heights, grid.latitudes, strict=True)
        ]
    return heights


def _moisture(world: Mainworld, grid: Grid, sea: list[int], land: list[int]) -> dict[int, int]:
    steps = grid.steps_from(sea, len(SEA_AIR))
    seas = 60 * min(world.uwp.hydrographics, 7) - 160
    return {
        cell: seas
        + rank * 6 // 10
        + RAIN_BELTS[abs(grid.latitudes[cell]) // 10]
        + SEA_AIR.get(steps.get(cell, 0), 0)
        for cell, rank in ranks(noise(world, "rain", grid.edge, RAIN), land).items()
    }


def _drain(grid: Grid, sea: list[int], elevation: list[int]) -> dict[int, int]:
    """Find each cell's way down to the sea, by climbing from the sea."""
    outflow: dict[int, int] = {}
    reached = [(elevation[cell], cell) for cell in sea]
    heapify(reached)
    while reached:
        _, below = heappop(reached)
        for cell in grid.neighbours[below]:
            if elevation[cell] > 0 and cell not in outflow:
                outflow[cell] = below
                heappush(reached, (elevation[cell], cell))
    return outflow
