"""The three kinds of map, gathered from a universe as the options ask."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from operator import attrgetter

from exporters.drawing.geometry import Box
from exporters.maps.chart import Chart, Heading, MapOptions
from exporters.maps.frame import Frame
from exporters.maps.geometry import HALF_HEIGHT, ROW, centre, extent
from exporters.maps.symbols import Symbol
from exporters.maps.systems import System, system_of
from exporters.wording import counted
from schema.addresses import Area, Hex, SubsectorAddress, on_plane
from schema.choices import RouteSet
from schema.maps import Layer
from schema.sector_files import FileLink
from worldgen.politics.politics import Domain, politics_of
from worldgen.regions.region import Region
from worldgen.regions.t5 import Unsurveyed
from worldgen.travel.links import links_in
from worldgen.travel.network import Lane
from worldgen.travel.routes import lanes_around, lanes_at
from worldgen.worlds.universe import Mainworld, Universe

_CLEARANCE = 24  # from the outermost hexes to the frame: enough to show a leaving route's dashes
_FILLED = 480  # a journey's map of more hexes than this has only those near the course


def region_chart(region: Region, options: MapOptions) -> Chart:
    if region.is_sector:
        heading = Heading("Sector", region.name, f"at {region.sector}")
    else:
        whereabouts = f"{region.sector_name} ({region.sector})"
        heading = Heading(f"Subsector {region.hexes[0].letter}", region.name, whereabouts)
    chart = _chart(
        region.universe, options, heading, region.hexes, region.all_worlds, lambda: region.lanes
    )
    if region.is_sector:
        chart.subsectors = {
            each: region.subsector_names[each.letter] for each in region.sector.subsectors()
        }
    else:
        chart.letter = region.hexes[0].letter
    return chart


def jump_chart(
    universe: Universe,
    hex: Hex,
    jump: int,
    neighbours: Iterable[Mainworld],
    route_set: RouteSet,
    options: MapOptions,
) -> Chart:
    """Chart the hexes within a jump of one. `neighbours` are the worlds that a filter has left."""
    hexes = list(filter(on_plane, hex.within(jump)))
    worlds = _with_unsurveyed(universe, hexes, [*universe.worlds([hex]), *neighbours])
    name = _name(universe, hex) or f"Hex {hex.number}"
    whereabouts = f"Hex {hex.number} of {universe.name_of(hex.sector)} ({hex.sector})"
    heading = Heading(f"Jump-{jump} map", name, whereabouts)
    chart = _chart(
        universe,
        options,
        heading,
        hexes,
        worlds,
        lambda: lanes_around(universe, hex, jump, route_set),
    )
    radius = jump * ROW + HALF_HEIGHT + _CLEARANCE
    frame = Frame(Box.around(chart.at(hex), 2 * radius, 2 * radius), radius)
    return replace(chart, frame=frame, stops=[hex])


def journey_chart(universe: Universe, stops: Sequence[Hex], options: MapOptions) -> Chart:
    """Chart a journey. Its stops are in order, and may repeat."""
    hexes = _surroundings(stops)
    first, last = (_name(universe, hex) or hex.number for hex in (stops[0], stops[-1]))
    parsecs = sum(one.distance(other) for one, other in pairwise(stops))
    length = f"{counted(len(stops) - 1, 'jump')}, {counted(parsecs, 'parsec')}"

    def lanes() -> list[Lane]:
        """List the lanes with both ends on the map, since its edge has no meaning."""
        inside, touching = set(hexes), lanes_at(universe, hexes, RouteSet.CHARTED)
        return [lane for lane in touching if lane.start in inside and lane.end in inside]

    heading = Heading("Journey", f"{first} to {last}", length)
    worlds = _with_unsurveyed(universe, hexes, universe.worlds(hexes))
    chart = _chart(universe, options, heading, hexes, worlds, lanes)
    links = [link for link in chart.links if all(end in chart.points for end in link[:2])]
    return replace(chart, stops=stops, links=links, beyond={})


def _chart(
    universe: Universe,
    options: MapOptions,
    heading: Heading,
    hexes: Sequence[Hex],
    worlds: Iterable[Mainworld | Unsurveyed],
    find_lanes: Callable[[], list[Lane]],
) -> Chart:
    layers = options.layers
    systems = {world.hex: _system(universe, world).within(layers) for world in worlds}
    if not universe.for_players:
        heading = heading._replace(particulars=_particulars(universe, len(systems)))

    lanes = find_lanes() if Layer.ROUTES in layers else []
    lanes = [lane for lane in lanes if lane.start in systems or lane.end in systems]
    links = _links(universe, hexes) if Layer.LINKS in layers else []
    pairs = [*(lane[:2] for lane in lanes), *(link[:2] for link in links)]
    ends = sorted({end for pair in pairs for end in pair} - systems.keys())
    inside, beyond = set(hexes), {}
    for hex in ends:
        name = _name(universe, hex) if Layer.NAMES in layers else ""
        if hex not in inside:
            beyond[hex] = name
        elif universe.starport(hex):
            systems[hex] = System(hex, Symbol.OMITTED, name)
    box = extent(centre(hex, hexes[0]) for hex in hexes)
    frame = Frame(box.grown(_CLEARANCE, _CLEARANCE), _CLEARANCE)
    domains = _domains(universe, hexes) if Layer.BORDERS in layers else []
    return Chart(options, heading, hexes, frame, systems, lanes, links, beyond, domains)


def _with_unsurveyed(
    universe: Universe, hexes: Sequence[Hex], worlds: Sequence[Mainworld]
) -> Sequence[Mainworld | Unsurveyed]:
    inside, parts = set(hexes), sorted({SubsectorAddress(hex.sector, hex.letter) for hex in hexes})
    others = (world for part in parts for world in Region(universe, part).unsurveyed)
    return [*worlds, *(world for world in others if world.hex in inside)]


def _links(universe: Universe, hexes: Sequence[Hex]) -> list[FileLink]:
    """Find links sector by sector, since a long journey's box may hold most of an atlas."""
    inside, sector = set(hexes), attrgetter("sector")
    areas = [_area(list(part)) for _, part in groupby(sorted(hexes, key=sector), sector)]
    links = {link[:2]: link for area in areas for link in links_in(universe, area)}
    return [links[ends] for ends in sorted(links) if not inside.isdisjoint(ends)]


def _domains(universe: Universe, hexes: Sequence[Hex]) -> list[Domain]:
    """Find the polities to one hex past the map, so that no border is drawn along its edge."""
    spec = universe.spec
    if not (spec.politics or spec.atlas):
        return []
    around = sorted({near for hex in hexes for near in hex.within(1)})
    shown = set(hexes)
    return [each for each in politics_of(universe).territories(around) if each.hexes & shown]


def _system(universe: Universe, world: Mainworld | Unsurveyed) -> System:
    return System(world.hex, Symbol.UNKNOWN) if universe.is_unknown(world.hex) else system_of(world)


def _name(universe: Universe, hex: Hex) -> str:
    if universe.is_unknown(hex):
        return ""
    world = universe.world_at(hex)
    return world.name if world else universe.override_at(hex).name or ""


def _particulars(universe: Universe, worlds: int) -> str:
    spec = universe.spec
    parts = [
        f"Seed {spec.seed}",
        counted(worlds, "world"),
        "from an atlas" if spec.atlas else f"density: {spec.density}",
        universe.rules.title,
    ]
    return " · ".join([*parts, "edited"] if str(spec.edits) else parts)


def _area(hexes: Sequence[Hex]) -> Area:
    xs, ys = zip(*hexes, strict=True)
    return Area(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))


def _surroundings(stops: Sequence[Hex]) -> list[Hex]:
    area = _area(stops).grown(2)
    if area.size <= _FILLED:
        return list(filter(on_plane, area.hexes()))
    course = set(stops)
    for here, there in pairwise(stops):
        while here != there:
            course.add(here := min(here.within(1), key=there.distance))
    return sorted(filter(on_plane, {near for hex in course for near in hex.within(2)}))
