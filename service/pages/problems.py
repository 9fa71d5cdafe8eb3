"""The page that explains a mistake, and shows a way on from it."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from schema import options
from schema.addresses import DEFAULT_SECTOR, Hex
from schema.errors import Code, Problem, RefusalError
from schema.links import Links
from schema.parameters import Arguments
from service.atlases import find_atlas
from service.operations.subjects import origin_of
from service.pages.home import FIRST_SUBSECTOR
from service.pages.rendering import HEADERS, render
from service.pages.worlds import unedited
from service.web.requests import read_query, root_of


def problem_page(request: Request, problem: Problem) -> Response:
    given = {name: value for name, value in read_query(request) if value} | request.path_params
    root = root_of(request)
    links = _links(given, root) if request.method != "POST" else None  # an import is closed
    hex = _empty_hex(given, links) if links and problem.code == Code.EMPTY_HEX else None
    page = render(
        "problem",
        root,
        problem=problem,
        links=links,
        first_subsector=FIRST_SUBSECTOR,
        empty_hex=hex,
        unedited=links and hex and unedited(links, hex),
        options=options,
    )
    return HTMLResponse(page, problem.status, HEADERS)


def _links(given: dict[str, str], root: str) -> Links | None:
    """Into the universe that was meant, with as many of its settings as can be read."""
    known = {each.name: each for each in options.UNIVERSE}
    sound: dict[str, str] = {}
    links = None
    for name in sorted(known, key=lambda name: name == options.EDIT.name):  # which needs the atlas
        with suppress(RefusalError):
            tried = sound | {name: given.get(name, "")}
            links = Links(origin_of(Arguments().read(known, tried.items())).settings(), root)
            sound = tried
    return links


def _empty_hex(given: dict[str, str], links: Links) -> Hex | None:
    """None for /world, whose path names no hex."""
    key = links.universe.atlas
    with suppress(ValueError):
        return Hex.parse(given.get("hex", ""), find_atlas(key).home if key else DEFAULT_SECTOR)
    return None
