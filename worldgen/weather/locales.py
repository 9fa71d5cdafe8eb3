"""What the weather needs to know of the place where it happens."""

from typing import NamedTuple

from schema.choices import Hemisphere
from schema.surfaces import Cell, Site, Terrain
from worldgen.surface.ground import ground
from worldgen.surface.terrain import OPEN_SEA
from worldgen.worlds.universe import Mainworld

T = Terrain

# What a terrain adds to the world's hydrographics, as the weather there feels it.
# fmt: off
DAMP = {
    T.JUNGLE: +3, T.SWAMP: +3, T.MARSH: +3, T.ICE: +3, T.STEAM_BASIN: +3,
    T.FOREST: +2, T.RIVER: +2, T.SNOWFIELD: +2,
    T.PRAIRIE: -2, T.BROKEN: -2, T.CHASM: -2, T.CRATER: -2,
}
# fmt: on
COAST_DM = +2
ALL_SEA = 10

NEEDS_SEA = ("sea squall", "waterspout", "storm surge")
NEEDS_DRY_GROUND = ("dust haze", "blowing dust", "dust devil", "dust storm", "sandstorm")


class Locale(NamedTuple):
    stream: str  # what its dice are called
    hemisphere: Hemisphere
    hydrographics: int
    warmer: int | None = None  # °C above the world's average, if it is a cell
    barred: tuple[str, ...] = ()  # kinds of event
    inland: bool = False


def locale_of(
    world: Mainworld, hemisphere: Hemisphere, place: str | None, site: Site | None
) -> Locale:
    label, hydrographics = place or "", world.uwp.hydrographics
    if not site:
        return Locale(f"{hemisphere} {label}", hemisphere, hydrographics)
    if not (cell := site.cell):
        return Locale(f"rock {site.name}: {label}", hemisphere, hydrographics)
    by_sea = cell.terrain in OPEN_SEA or not OPEN_SEA.isdisjoint(_terrains_around(world, cell))
    dusty = DAMP.get(cell.terrain, 0) <= 0 and cell.terrain not in OPEN_SEA
    return Locale(
        stream=f"cell {cell.id}: {label}",
        hemisphere=Hemisphere.NORTH if cell.latitude >= 0 else Hemisphere.SOUTH,
        hydrographics=_hydrographics(hydrographics, cell.terrain, by_sea),
        warmer=cell.celsius - world.climate.temperature.celsius,
        barred=(() if by_sea else NEEDS_SEA) + (() if dusty else NEEDS_DRY_GROUND),
        inland=not by_sea,
    )


def _hydrographics(of_world: int, terrain: Terrain, by_sea: bool) -> int:
    if not of_world or terrain is T.DESERT:
        return 0
    if terrain in OPEN_SEA:
        return ALL_SEA
    return min(max(of_world + DAMP.get(terrain, 0) + COAST_DM * by_sea, 1), ALL_SEA - 2)


def _terrains_around(world: Mainworld, cell: Cell) -> list[Terrain]:
    found = ground(world)
    return [found.terrain[near] for near in cell.neighbours] if found else []
