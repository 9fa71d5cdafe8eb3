"""The paths that exist only for people. The other pages are the `.html` format of a resource."""

from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from schema.errors import Problem
from service.pages import assets
from service.pages.forms import editing, hiding, maps, opening, redirects, ships
from service.pages.plane.page import map_page
from service.pages.plane.search import search
from service.pages.views import explorers, home
from service.pool.lanes import Lane
from service.web.requests import read_body, weights

_FORM_BYTES = 256 * 1024
_UNDER = ("/v1/{seed}", "")


async def _edit(request: Request) -> Response:
    """Take the edit form from a query, or from the body of a POST."""
    body = await read_body(request, _FORM_BYTES, Lane.QUICK)
    request.scope[redirects.POSTED] = parse_qsl(body.decode(errors="replace"), True)
    return editing.edit(request)


_CAMPAIGN_FORMS = {
    "edit": _edit,
    "rename": editing.rename,
    "undo": editing.undo,
    "merge": editing.merge,
    "settings": redirects.settings,
    "ship": ships.save_ship,
    "hide": hiding.hide,
    "handout": maps.handout,
}
_PAGES = {
    "/": home.home,
    "/docs": explorers.swagger,
    "/v1/{seed}": redirects.enter,
    "/v1/{seed}/map.html": map_page,
    "/go/universe": redirects.explore,
    "/go/world": redirects.own_world,
    # The seed is a field, or is in the path, where a relative link can give a token.
    **{f"{under}/go/{name}": go for under in _UNDER for name, go in _CAMPAIGN_FORMS.items()},
}


def routes() -> list[BaseRoute]:
    pages = [
        Route(path, endpoint, methods=["GET", "POST"] if endpoint is _edit else ["GET"])
        for path, endpoint in _PAGES.items()
    ]
    return [
        *pages,
        *(Route(f"{under}/go/open", opening.open_file, methods=["POST"]) for under in _UNDER),
        Route("/v1/{seed}/map/search", search),
        Route("/static/{name}", assets.serve),
        Route("/static/plane/{version}/{name}", assets.serve),
    ]


def wants_page(request: Request, problem: Problem) -> bool:
    """Tell whether a mistake is a person's, and is best explained by a page."""
    path: str = request.scope["path"]
    endpoint = request.scope.get("endpoint")
    choices = weights(request, "accept")
    accepted = {kind for kind, weight in choices.items() if weight}
    if path.lower().endswith(".html") or endpoint in _PAGES.values():
        return "application/problem+json" not in accepted
    # Java's client names text/html unasked, but only a browser's address bar names XHTML too.
    is_browser = accepted >= {"text/html", "application/xhtml+xml"}
    is_astray = endpoint is None or problem.parameter == "format"
    return request.method == "GET" and (is_browser or (is_astray and accepted == {"text/html"}))
