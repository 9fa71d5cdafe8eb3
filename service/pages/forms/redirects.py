"""Reading a form, and the endpoints that turn one into the URL of a page and redirect there."""

import re
from dataclasses import replace
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from schema import options
from schema.addresses import DEFAULT_SECTOR, RegionAddress, SubsectorAddress
from schema.choices import Climates
from schema.edits import Edits
from schema.errors import invalid
from schema.parameters import FLAG, Arguments, Parameter, text
from service.operations.campaigns import full
from service.operations.subjects import find_region, open_universe
from service.pages.links import TRAVELLING, PageLinks, random_url
from service.web.requests import read_query, root_of
from service.web.responses import redirect
from worldgen.regions.region import Region
from worldgen.regions.search import first_region, locate
from worldgen.trade.registry import trade_rules_of
from worldgen.worlds.universe import Universe

FIRST_SUBSECTOR = SubsectorAddress(DEFAULT_SECTOR, "A")

POSTED = "spacelanes.posted"  # in a request's scope: the fields of its body

_PATH = "/(?:(?:worlds|subsectors|sectors)/[-0-9A-P@,]+(?:/[a-z]+)?|campaign)"


def _parse_path(path: str) -> str:
    if not re.fullmatch(_PATH, path):
        raise ValueError("it takes the path of a world or a region, like /subsectors/A")
    return path


PAGE = Parameter("page", text(_parse_path, _PATH), "The page that has the form.", required=True)
CARGO_RULES = options.TRADE_RULES.but(name="cargo_rules")  # by which any cargo has its codes
_RANDOM = Parameter("random", FLAG, "Take a fresh seed in place of this one.", default=False)
_MERGE = Parameter("merge", FLAG, "Merge the history, to make room.", default=False)

_SETTINGS: options.Parameters = (options.RULES, options.DENSITY, options.CLIMATES, options.POLITICS)
_VIEW: options.Parameters = (options.REGION_NAME, options.ROUTES, options.STYLE)


def enter(request: Request) -> Response:
    """Redirect a seed's own path to its first subsector, or to its atlas."""
    return _to_first_page(request, read_below_seed(request, *_VIEW, *TRAVELLING))


def explore(request: Request) -> Response:
    fields = dict(read_fields(request))
    if not fields.get("seed") or _RANDOM.read(fields.get("random") or "false"):
        return _to_random(request)
    return _to_first_page(request, read_form(request, _RANDOM))


def own_world(request: Request) -> Response:
    hex, uwp = options.HEX.but(required=False), options.UWP.but(required=True)
    args = read_form(request, hex, uwp, options.NAME, options.CLIMATE)
    universe, wanted = open_universe(args), args.get(hex)
    own = {each.name: args.get(each) for each in options.OWN_WORLD}
    links = replace(links_of(request, universe, args), options=own)
    if wanted:
        return redirect(links.world(locate(universe, wanted), "html"))
    return redirect(links.to("/world", "html"))


def settings(request: Request) -> Response:
    args = read_form(request, PAGE, CARGO_RULES)
    for name, value in read_fields(request):
        if not value:  # it goes back to its default, even if the token has it
            args.values.pop(name, None)
    universe = open_universe(args)
    if args.get(CARGO_RULES) not in (None, trade_rules_of(universe).name):
        detail = "the ship's cargo would become other goods. Sell it first, or keep its trade rules"
        raise invalid(options.TRADE_RULES.name, detail)
    return back_to_page(request, universe, args)


def read_form(request: Request, *further: Parameter[Any]) -> Arguments:
    """Read the fields, and the seed, which is either among them or in the path."""
    known = (*options.UNIVERSE, *TRAVELLING, _MERGE, *further)
    return Arguments.of(known, [*request.path_params.items(), *read_fields(request)])


def read_below_seed(request: Request, *further: Parameter[Any]) -> Arguments:
    """Read the seed from the path, and the universe's options and these from the query."""
    args = Arguments.of([options.SEED], request.path_params.items())
    known = {each.name: each for each in (*options.UNIVERSE[1:], *further)}
    return args.read(known, read_fields(request))


def read_fields(request: Request) -> list[tuple[str, str]]:
    """Read them trimmed, since a phone's keyboard puts a space after every word."""
    fields = [*read_query(request), *request.scope.get(POSTED, ())]
    return [(name, value.strip()) for name, value in fields]


def region_at(universe: Universe, path: str) -> Region:
    """Find the region of a form's `page`."""
    kind, _, address = path.removeprefix("/").partition("/")
    parameter = options.SECTOR if kind == "sectors" else options.SUBSECTOR
    return find_region(universe, parameter.read(address, PAGE.name))


def links_of(request: Request, universe: Universe, args: Arguments) -> PageLinks:
    """Link into a campaign as a form leaves it, or refuse the form if it would no longer fit."""
    links = PageLinks.of(merged(universe) if args[_MERGE] else universe, args, root_of(request))
    if links.share_used > 1:
        raise full(links.share_used)
    return links


def back_to_page(request: Request, universe: Universe, args: Arguments, **kept: str) -> Response:
    """Redirect to the page that has the form, in the campaign as the form leaves it."""
    return redirect(links_of(request, universe, args).to(args[PAGE], "html", **kept))


def merged(universe: Universe) -> Universe:
    edits = universe.spec.edits
    return Universe(replace(universe.spec, edits=Edits.of(edits.merged(), edits.home)))


def _to_random(request: Request) -> Response:
    fields = (each for each in read_fields(request) if each[0] != "seed")
    args = Arguments.of((*_SETTINGS, _RANDOM), fields)
    chosen = {
        each.name: str(args[each]).lower()
        for each in _SETTINGS
        if args[each] not in (each.default, Climates.default(has_atlas=False))
    }
    return redirect(random_url(root_of(request), chosen))


def first_page(universe: Universe) -> RegionAddress:
    return first_region(universe) if universe.spec.atlas else FIRST_SUBSECTOR


def _to_first_page(request: Request, args: Arguments) -> Response:
    universe = open_universe(args)
    region = first_page(universe)
    view = {each.name: args.get(each) for each in _VIEW}
    return redirect(links_of(request, universe, args).region(region, "html", **view))
