"""What a map needs of any rectangle of the plane, whichever regions it cuts across."""

from collections.abc import Iterable
from functools import cache

from schema.addresses import Area, Hex, RegionAddress, SubsectorAddress, on_plane
from schema.areas import (
    AreaHex,
    AreaLink,
    AreaPolity,
    AreaRegion,
    AreaRoute,
    AreaWorld,
    Detail,
    HexRun,
    MapArea,
    WorldKind,
)
from schema.bases import base_names
from schema.choices import RouteSet
from worldgen.editions.pbg import Pbg
from worldgen.politics.politics import allegiance_of, politics_of, polity_of
from worldgen.politics.zones import zone_of
from worldgen.regions.region import Region
from worldgen.regions.t5 import Unsurveyed
from worldgen.travel.links import links_in
from worldgen.travel.routes import lanes_in
from worldgen.worlds.kinds import kind_of
from worldgen.worlds.universe import Mainworld, Universe


def chart_area(universe: Universe, area: Area, detail: Detail, which: RouteSet) -> MapArea:
    xs, ys = area
    parts = _subsectors(universe, area)
    worlds = universe.worlds(area.hexes())
    unsurveyed = sorted(
        world
        for part in parts
        for world in Region(universe, part).unsurveyed
        if area.holds(world.hex)
    )
    ports = {it.hex: it.override.uwp.port_code if it.override.uwp else it.starport for it in worlds}
    ports |= {world.hex: "?" for world in unsurveyed}
    starports = ["".join([ports.get(Hex(x, y), ".") for x in xs]) for y in ys]

    if detail is Detail.OUTLINE:
        worlds, unsurveyed, lanes, links = [], [], [], []
    else:
        lanes, links = lanes_in(universe, area, which), links_in(universe, area)
    at = cache(_hex)
    return MapArea(
        xs.start,
        ys.start,
        len(xs),
        len(ys),
        [_region(universe, sector) for sector in sorted({part.sector for part in parts})],
        [_region(universe, part) for part in parts],
        starports,
        _polities(universe, area, worlds),
        list(map(_world, worlds)),
        list(map(_unsurveyed, unsurveyed)),
        [AreaRoute(at(start), at(end), jump, charted) for start, end, jump, charted in lanes],
        [
            AreaLink(at(one), at(other), one.distance(other), kind, allegiance, colour, style)
            for one, other, kind, allegiance, colour, style, _ in links
        ],
    )


def _subsectors(universe: Universe, area: Area) -> list[SubsectorAddress]:
    """List the subsectors that exist and have a hex in an area, by x and then y."""
    xs, ys = area
    left, top = SubsectorAddress((first := Hex(xs[0], ys[0])).sector, first.letter).area
    columns = range(left.start, xs.stop, len(left))
    rows = range(top.start, ys.stop, len(top))
    hexes = (Hex(x, y) for x in columns for y in rows)
    return [
        SubsectorAddress(hex.sector, hex.letter) for hex in hexes if universe.spec.has(hex.sector)
    ]


def _region(universe: Universe, address: RegionAddress) -> AreaRegion:
    xs, ys = address.area
    return AreaRegion(str(address), universe.name_of(address), xs.start, ys.start)


def _hex(hex: Hex) -> AreaHex:
    return AreaHex(str(hex), *hex)


def _world(world: Mainworld) -> AreaWorld:
    return AreaWorld(
        world.address,
        *world.hex,
        world.name,
        str(world.uwp),
        kind_of(world),
        world.base_names,
        zone_of(world),
        allegiance_of(world),
        world.pbg.known_gas_giants,
        world.trade_codes,
        world.note,
    )


def _unsurveyed(world: Unsurveyed) -> AreaWorld:
    t5 = world.t5
    return AreaWorld(
        str(world.hex),
        *world.hex,
        world.name or world.hex.number,
        world.uwp,
        WorldKind.UNSURVEYED,
        base_names(t5.bases or ""),
        None if t5.zone == "G" else t5.zone or None,
        t5.allegiance or None,
        Pbg.parse(t5.pbg).known_gas_giants if t5.pbg else None,
        (),
        world.note,
    )


def _polities(universe: Universe, area: Area, worlds: Iterable[Mainworld]) -> list[AreaPolity]:
    around = filter(on_plane, area.grown(1).hexes())
    found = [
        AreaPolity(**vars(polity), hexes=_runs(hexes), label=label and _hex(label))
        for polity, hexes, label, _ in politics_of(universe).territories(around)
    ]
    bordered = {polity.code for polity in found}
    others = {
        it.code: it for world in worlds if (it := polity_of(world)) and it.code not in bordered
    }
    found += [AreaPolity(**vars(polity), hexes=[], label=None) for polity in others.values()]
    return sorted(found, key=lambda polity: polity.code)


def _runs(hexes: Iterable[Hex]) -> list[HexRun]:
    runs: list[HexRun] = []
    for x, y in sorted(hexes):
        if runs and (runs[-1].x, runs[-1].y + runs[-1].height) == (x, y):
            runs[-1].height += 1
        else:
            runs.append(HexRun(x, y, 1))
    return runs
