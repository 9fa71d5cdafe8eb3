"""The paths that exist only for people. The other pages are the `.html` format of a resource."""

from starlette.requests import Request
from starlette.routing import BaseRoute, Route

from service.pages import assets, explorers, forms, home

_PAGES = {
    "/": home.home,
    "/docs": explorers.swagger,
    "/v1/{seed}": forms.enter,
    "/go/universe": forms.universe,
    "/go/world": forms.own_world,
    "/go/edit": forms.edit,
}


def routes() -> list[BaseRoute]:
    pages = [Route(path, endpoint) for path, endpoint in _PAGES.items()]
    return [*pages, Route("/static/{name}", assets.serve)]


def is_page(request: Request) -> bool:
    """Whether a mistake in this request is a person's, and is best explained by a page."""
    path: str = request.scope["path"]
    return path.lower().endswith(".html") or request.scope.get("endpoint") in _PAGES.values()
