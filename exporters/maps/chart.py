"""What a map shows, in one shape for all three kinds of map."""

from dataclasses import dataclass
from typing import NamedTuple

from exporters.maps.frame import Frame
from exporters.maps.geometry import HALF_HEIGHT, HALF_WIDTH, ROW, Box, Point, centre
from exporters.maps.systems import System, surveyed, unsurveyed
from schema.addresses import PLANE, Hex, SectorAddress, SubsectorAddress
from schema.answers import UniverseSettings
from schema.regions import Route
from schema.sheets import JumpSheet, RegionSheet

_CLEARANCE = 24  # from the outermost hexes to the frame: enough to show a leaving route's dashes


class Heading(NamedTuple):
    kind: str
    name: str
    whereabouts: str
    seed: str
    particulars: str

    def __str__(self) -> str:
        return f"{self.name}: {self.kind}, {self.whereabouts}, seed {self.seed}"


@dataclass
class Chart:
    heading: Heading
    origin: Hex  # the hex whose centre is point 0
    hexes: list[Hex]
    frame: Frame
    systems: dict[Hex, System]
    routes: list[Route]
    subsectors: dict[SubsectorAddress, str]  # those to be named on the map
    letter: str | None = None  # the subsector that it shows
    focus: Hex | None = None  # the centre of a jump map
    closed: bool = False  # nothing beyond it has a page to link to

    def at(self, hex: Hex) -> Point:
        return centre(hex, self.origin)


def chart_of(sheet: RegionSheet | JumpSheet) -> Chart:
    return _region(sheet) if isinstance(sheet, RegionSheet) else _jump(sheet)


def _region(sheet: RegionSheet) -> Chart:
    region, address = sheet.region, sheet.address
    hexes = address.area.hexes()
    extent = centre(hexes[-1], hexes[0])
    box = Box(0, 0, extent.real, extent.imag).grown(HALF_WIDTH, HALF_HEIGHT)
    systems = [*map(surveyed, region.worlds), *map(unsurveyed, region.unsurveyed)]
    if isinstance(address, SectorAddress):
        kind, whereabouts, letter = "Sector", f"at {address}", None
        subsectors = {each: sheet.subsector_names[each.letter] for each in address.subsectors()}
    else:
        kind, whereabouts = f"Subsector {address.letter}", f"{sheet.sector_name} ({sheet.sector})"
        letter, subsectors = address.letter, {}
    particulars = _particulars(len(systems), sheet.universe, sheet.imported)
    return Chart(
        Heading(kind, region.name, whereabouts, sheet.universe.seed, particulars),
        hexes[0],
        hexes,
        Frame(box.grown(_CLEARANCE, _CLEARANCE), _CLEARANCE),
        {system.hex: system for system in systems},
        region.routes,
        subsectors,
        letter=letter,
        closed=sheet.imported,
    )


def _jump(sheet: JumpSheet) -> Chart:
    world = sheet.centre
    focus = Hex(world.x, world.y)
    systems = {system.hex: system for system in map(surveyed, [world, *sheet.worlds])}
    radius = sheet.jump * ROW + HALF_HEIGHT + _CLEARANCE
    return Chart(
        Heading(
            f"Jump-{sheet.jump} map",
            world.name,
            f"Hex {world.hex} of sector {world.sector}",
            sheet.universe.seed,
            _particulars(len(systems), sheet.universe, imported=False),
        ),
        focus,
        list(filter(PLANE.holds, focus.within(sheet.jump))),
        Frame(Box.around(0, 2 * radius, 2 * radius), radius),
        systems,
        sheet.routes,
        subsectors={},
        focus=focus,
    )


def _particulars(worlds: int, universe: UniverseSettings, imported: bool) -> str:
    parts = [
        "1 world" if worlds == 1 else f"{worlds} worlds",
        "imported" if imported else f"density: {universe.density}",
        f"{universe.rules} rules",
    ]
    return " · ".join([*parts, "edited"] if universe.edit else parts)
