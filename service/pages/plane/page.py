"""The page of the endless map, which tells its scripts where to begin and what to ask for."""

from contextlib import closing

from starlette.requests import Request
from starlette.responses import Response

from schema import options
from schema.addresses import Hex, RegionAddress, SectorAddress, SubsectorAddress
from schema.errors import invalid
from schema.parameters import Arguments
from schema.text import LABEL_LENGTH
from service.atlases import version_of
from service.operations.subjects import find_region, open_universe
from service.pages.assets import plane_folder
from service.pages.forms.redirects import read_below_seed
from service.pages.links import TRAVELLING, PageLinks
from service.pages.plane import look
from service.pages.rendering import HEADERS, render
from service.web.requests import root_of
from service.web.responses import cacheable
from worldgen.regions.search import first_region, locate
from worldgen.travel.cells import spot
from worldgen.worlds.universe import Universe

_STARTS: options.Parameters = (options.HEX, options.SUBSECTOR, options.SECTOR)
MAP_PARAMETERS = (*(each.but(required=False) for each in _STARTS), options.ROUTES, *TRAVELLING)


async def map_page(request: Request) -> Response:
    args = read_below_seed(request, *MAP_PARAMETERS)
    with closing(open_universe(args)) as universe:
        page = _write(universe, args, root_of(request))
    version = version_of(args.get(options.ATLAS))
    return cacheable(request, page.encode(), "text/html", HEADERS, version)


def _write(universe: Universe, args: Arguments, root: str) -> str:
    start = _start(universe, args)
    region = SubsectorAddress(start.sector, start.letter) if isinstance(start, Hex) else start
    routes = args.get(options.ROUTES)
    asked = {each.name: args.texts.get(each.name) for each in (*_STARTS, options.ROUTES)}
    links = PageLinks.of(universe, args, root).relative(args, 0, "/map", **asked)
    sector = region if isinstance(region, SectorAddress) else region.sector
    return render(
        "plane",
        root,
        folder=root + plane_folder(),
        links=links,
        can_save=True,
        seed=universe.spec.seed,
        regions={
            universe.name_of(each): links.region(each, "html", routes=routes)
            for each in (region, sector)
        },
        legend=look.legend(),
        longest=LABEL_LENGTH,
        settings={
            "base": links.prefix,
            "universe": links.carried,
            "travelling": {name: it and str(it) for name, it in links.travelling().items()},
            "routes": routes,
            "start": rectangle(start),
            "sectors": _sectors(universe),
        },
    )


def _start(universe: Universe, args: Arguments) -> Hex | RegionAddress:
    asked = [each.name for each in _STARTS if args.get(each)]
    if len(asked) > 1:
        raise invalid(asked[1], f"the map opens on one place, and `{asked[0]}` gives one already")
    if hex := args.get(options.HEX):
        return locate(universe, hex)
    if region := args.get(options.SUBSECTOR) or args.get(options.SECTOR):
        return find_region(universe, region).address
    return first_region(universe)


def _sectors(universe: Universe) -> list[dict[str, int]] | None:
    """List the only sectors that can hold anything, or return None on the endless plane."""
    spec = universe.spec
    if not (spec.atlas and spec.is_closed):
        return None
    edited = {hex.sector for hex in spec.edits.worlds}
    return [sector._asdict() for sector in sorted({*spec.atlas.contents, *edited})]


def rectangle(place: Hex | RegionAddress) -> dict[str, int]:
    """Describe a place's hexes as the scripts take them."""
    xs, ys = spot(place) if isinstance(place, Hex) else place.area
    return {"x": xs.start, "y": ys.start, "width": len(xs), "height": len(ys)}
