"""What the map's search box offers for some words. It serves that page alone, and is no API."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import product
from typing import NamedTuple

import orjson
from starlette.requests import Request
from starlette.responses import Response

from schema import options
from schema.addresses import (
    Hex,
    RegionAddress,
    SectorAddress,
    SubsectorAddress,
    WorldName,
    parse_subsector,
    parse_world,
)
from schema.errors import Code, RefusalError
from schema.parameters import Parameter, text
from schema.text import LABEL_LENGTH, fold_loosely, read_label
from service.atlases import version_of
from service.operations.subjects import open_universe
from service.pages.forms.redirects import read_below_seed
from service.pages.plane.page import rectangle
from service.pool.lanes import Lane, require
from service.web.responses import cacheable
from worldgen.regions.region import Region
from worldgen.worlds.gazetteer import find_world, region_called
from worldgen.worlds.universe import Universe

WORDS = Parameter("q", text(read_label, ".*", LABEL_LENGTH), "A name or an address.", required=True)
NEAR = Parameter("near", text(Hex.parse, ".*"), "The hex in the middle of the map.", required=True)

MOST_FOUND = 8
# How many sectors away thrown names are sought, since the plane has no index.
_WORLDS_REACH, _SECTORS_REACH = 1, 6

Address = Hex | RegionAddress


class Found(NamedTuple):
    address: Address
    name: str


async def search(request: Request) -> Response:
    args = read_below_seed(request, WORDS, NEAR)
    require(Lane.QUICK)  # it names the worlds of nine sectors
    with closing(open_universe(args)) as universe:
        found = find_places(universe, args[WORDS], args[NEAR])
        content = orjson.dumps([_record(universe, each) for each in found])
    return cacheable(request, content, version=version_of(args.get(options.ATLAS)))


def find_places(universe: Universe, words: str, near: Hex) -> list[Address]:
    """Find an address, then whole names, their beginnings and their parts, nearest first."""
    folded = fold_loosely(words)
    # A hex and a sector of the same two numbers are equal, so the type is part of the key.
    ranks: dict[tuple[type, Address], tuple[bool, bool, int]] = {}
    for address, name in _named(universe, near.sector):
        if folded and folded in (other := fold_loosely(name)):
            rank = other != folded, not other.startswith(folded), near.distance(_corner(address))
            ranks.setdefault((type(address), address), rank)
    for address in _meant(universe, words, near.sector):
        ranks[type(address), address] = False, False, -1
    return [address for _, address in sorted(ranks, key=ranks.__getitem__)[:MOST_FOUND]]


def _meant(universe: Universe, words: str, near: SectorAddress) -> Iterator[Address]:
    """Read the words as a URL would, except that a bare hex or letter lies in the near sector."""
    with suppress(ValueError):
        yield SectorAddress.parse(words.replace(" ", ""))
    with suppress(ValueError):
        yield SubsectorAddress.parse(words if "@" in words else f"{words}@{near}")
    with suppress(ValueError):
        yield Hex.parse(words, near)
    if universe.spec.atlas or "@" in words:
        with suppress(ValueError):
            yield from _called(universe, words, near)


def _called(universe: Universe, words: str, near: SectorAddress) -> Iterator[Address]:
    """Whole names, which are found anywhere in an atlas, or in the sector after their @."""
    try:
        if isinstance(world := parse_world(words), WorldName):
            yield find_world(universe, world, None)
    except RefusalError as refusal:
        if refusal.problem.code == Code.AMBIGUOUS_NAME:
            places = refusal.problem.nearest or ()
            yield from (Hex.parse(each.address) for each in places if "@" in each.address)
    with suppress(RefusalError):
        if len(words) > 1:
            yield region_called(universe, parse_subsector(words))


def _named(universe: Universe, near: SectorAddress) -> Iterator[Found]:
    spec = universe.spec
    filed = spec.atlas.contents if spec.atlas else {}
    for address, sector in filed.items():
        names = sector.name, sector.abbreviation, *sector.other_names
        yield from (Found(address, name) for name in names if name)
    for address in _around(universe, near, _SECTORS_REACH):
        if address not in filed:
            yield Found(address, universe.name_of(address))
    sectors = dict.fromkeys([*_around(universe, near, _WORLDS_REACH), universe.home])
    for address in filter(spec.has, sectors):
        region = Region(universe, address)
        yield from (Found(each.address, each.name) for each in (region, *region.subsectors))
        yield from (Found(world.hex, world.name) for world in region.worlds)
        yield from (Found(world.hex, world.name) for world in region.unsurveyed if world.name)
    yield from (Found(hex, edit.name) for hex, edit in spec.edits.worlds.items() if edit.name)


def _around(universe: Universe, middle: SectorAddress, reach: int) -> list[SectorAddress]:
    sectors = (middle.beside(*step) for step in product(range(-reach, reach + 1), repeat=2))
    return [sector for sector in sectors if sector and universe.spec.has(sector)]


def _corner(address: Address) -> Hex:
    return address if isinstance(address, Hex) else Hex(*(span.start for span in address.area))


def _record(universe: Universe, address: Address) -> dict[str, object]:
    if isinstance(address, Hex):
        name = universe.place_at(address).name
        uwp = universe.uwp(address) or universe.override_at(address).unsurveyed
        kind = str(uwp or "Empty hex")
    else:
        name = universe.name_of(address)
        kind = "Sector" if isinstance(address, SectorAddress) else "Subsector"
    return {"name": name, "about": f"{kind} · {address}", "area": rectangle(address)}
