"""Gathers from a universe all that a file or a map needs."""

from schema.addresses import Hex, RegionAddress, SectorAddress
from schema.choices import RouteSet, Style
from schema.filters import Filters
from schema.sheets import JumpSheet, ListSheet, RegionSheet, Sheet
from worldgen.universe import Universe


def of_region(
    universe: Universe, address: RegionAddress, which: RouteSet, name: str | None, style: Style
) -> RegionSheet:
    heading = _heading(universe, address, which, name)
    return RegionSheet(**vars(heading), region=universe.region(address, which, name), style=style)


def of_list(
    universe: Universe, address: RegionAddress, which: RouteSet, name: str | None
) -> ListSheet:
    heading = _heading(universe, address, which, name)
    return ListSheet(**vars(heading), entries=universe.entries(address))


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


def _heading(
    universe: Universe, address: RegionAddress, which: RouteSet, name: str | None
) -> Sheet:
    own = name or universe.name_of(address)
    if isinstance(address, SectorAddress):
        names = own, universe.subsector_names(address)
    else:
        sector = address.sector
        names = universe.name_of(sector), universe.subsector_names(sector) | {address.letter: own}
    options = {"name": name, "routes": None if which is RouteSet.CHARTED else which}
    return Sheet(universe.settings, address, *names, universe.file is not None, options)
