"""Gathers from a universe all that a file or a map needs."""

from schema.addresses import Hex, RegionAddress, SectorAddress
from schema.choices import RouteSet, Style
from schema.filters import Filters
from schema.sheets import JumpSheet, RegionSheet
from worldgen.universe import Universe


def of_region(
    universe: Universe, address: RegionAddress, which: RouteSet, name: str | None, style: Style
) -> RegionSheet:
    region = universe.region(address, which, name)
    if isinstance(address, SectorAddress):
        sector_name, subsector_names = region.name, universe.subsector_names(address)
    else:
        sector_name = universe.name_of(address.sector)
        subsector_names = universe.subsector_names(address.sector) | {address.letter: region.name}
    return RegionSheet(
        universe.settings,
        address,
        region,
        sector_name,
        subsector_names,
        style,
        imported=universe.file is not None,
        options={"name": name, "routes": None if which is RouteSet.CHARTED else which},
    )


def of_jump(
    universe: Universe, hex: Hex, jump: int, filters: Filters, which: RouteSet, style: Style
) -> JumpSheet:
    centre = universe.world(hex)
    worlds = [centre, *(near.world for near in universe.neighbours(hex, jump, filters))]
    shown = {world.address for world in worlds}
    routes = [
        route
        for route in universe.routes_around(hex, jump, which)
        if route.start.address in shown or route.end.address in shown
    ]
    return JumpSheet(universe.settings, centre, jump, worlds, routes, style)
