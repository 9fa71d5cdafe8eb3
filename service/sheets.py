"""Gathers from a universe all that a map needs."""

from schema.choices import RouteSet, Style
from schema.sheets import JumpSheet, RegionSheet
from worldgen.region import Region
from worldgen.travel.routes import lanes_around, routes_of
from worldgen.worlds.mainworld import Mainworld


def of_region(region: Region, style: Style) -> RegionSheet:
    names = region.sector_name, region.subsector_names
    settings = region.universe.settings
    return RegionSheet(settings, region.address, *names, region.in_atlas, region.record, style)


def of_jump(
    centre: Mainworld, around: list[Mainworld], jump: int, which: RouteSet, style: Style
) -> JumpSheet:
    universe, worlds = centre.universe, [centre, *around]
    shown = {world.hex for world in worlds}
    lanes = lanes_around(universe, centre.hex, jump, which)
    routes = routes_of(universe, (lane for lane in lanes if {lane.start, lane.end} & shown))
    records = [world.record for world in worlds]
    return JumpSheet(universe.settings, centre.record, jump, records, routes, style)
