"""A form can only fill a query, so each of these turns one into a seed URL and redirects there."""

from dataclasses import replace

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from schema import options
from schema.addresses import Hex, SubsectorAddress
from schema.given import Given
from schema.links import Links, write_query
from schema.parameters import FLAG, Arguments, Parameter
from schema.worlds import World
from service.operations.subjects import open_universe, origin_of
from service.pages.home import FIRST_SUBSECTOR
from service.web.caching import NO_STORE
from service.web.requests import read_query, root_of
from worldgen.search import first_region, locate
from worldgen.universe import Universe

RANDOM = Parameter("random", FLAG, "Take a fresh seed in place of this one.", default=False)
REMOVE = Parameter("remove", FLAG, "Empty the hex.", default=False)

_SETTINGS: options.Parameters = (options.RULES, options.DENSITY, options.CLIMATES, options.POLITICS)
_VIEW: options.Parameters = (options.REGION_NAME, options.ROUTES, options.STYLE)


def enter(request: Request) -> Response:
    """A seed's own path opens its first subsector, or its atlas."""
    arguments = Arguments().read({"seed": options.SEED}, request.path_params.items())
    arguments.read(
        {each.name: each for each in (*options.UNIVERSE[1:], *_VIEW)}, read_query(request)
    )
    view = {each.name: arguments.get(each) for each in _VIEW}
    return _redirect(_first_page(open_universe(arguments), root_of(request), view))


def universe(request: Request) -> Response:
    fields = dict(_fields(request))
    if not fields.get("seed") or RANDOM.read(fields.get("random") or "false"):
        return _random(request)
    return _redirect(_first_page(open_universe(_read(request, (RANDOM,))), root_of(request), {}))


def own_world(request: Request) -> Response:
    given = _read(request, (options.UWP.but(required=True), options.NAME, options.CLIMATE))
    own = {each.name: given.get(each) for each in options.OWN_WORLD}
    return _redirect(Links(origin_of(given).settings(), root_of(request), own).to("/world", "html"))


def edit(request: Request) -> Response:
    given = _read(request, (options.HEX, *options.OWN_WORLD, REMOVE))
    universe = open_universe(given)
    hex, edits = locate(universe, given[options.HEX]), universe.origin.edits
    world = universe.world_at(hex)
    change = Given(empty=True) if given[REMOVE] else _change(given, world.record if world else None)
    if change != Given():
        edits = edits.amended(hex, change)
    links = Links(replace(universe.settings, edit=str(edits) or None), root_of(request))
    return _redirect(_subsector_of(hex, links) if change.empty else links.world(hex, "html"))


def _change(given: Arguments, world: World | None) -> Given:
    """The form comes filled in. What was left as it stood is no edit, and keeps the URL short."""
    name, uwp, climate = map(given.get, options.OWN_WORLD)
    if world is None:
        return Given(name, uwp, climate)
    return Given(
        None if name == world.name else name,
        None if str(uwp) == world.uwp else uwp,
        None if str(climate) == world.climate.code else climate,
    )


def _random(request: Request) -> Response:
    known = {each.name: each for each in (*_SETTINGS, RANDOM)}
    given = Arguments().read(known, (field for field in _fields(request) if field[0] != "seed"))
    chosen = {
        each.name: str(given[each]).lower() for each in _SETTINGS if given[each] != each.default
    }
    return _redirect(f"{root_of(request)}/random/subsectors/A.html{write_query(chosen)}")


def _first_page(universe: Universe, root: str, view: dict[str, object]) -> str:
    region = first_region(universe) if universe.origin.atlas else FIRST_SUBSECTOR
    return Links(universe.settings, root, view).region(region, "html")


def _subsector_of(hex: Hex, links: Links) -> str:
    return links.region(SubsectorAddress(hex.sector, hex.letter), "html")


def _read(request: Request, further: options.Parameters) -> Arguments:
    known = {each.name: each for each in (*options.UNIVERSE, *further)}
    return Arguments().read(known, _fields(request))


def _fields(request: Request) -> list[tuple[str, str]]:
    """Trimmed, since a phone's keyboard puts a space after every word."""
    return [(name, value.strip()) for name, value in read_query(request)]


def _redirect(url: str) -> Response:
    return RedirectResponse(url, 302, NO_STORE)
