"""Takes a request for an operation straight to its endpoint, by the fixed words of its path.

Starlette tries its routes in turn, so each new resource would slow all that come after it. Its
three layers for errors also take a tenth of the time of a small request.
"""

from collections import defaultdict
from collections.abc import Iterable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from service.web import problems


class OperationRouter:
    """Its routes have paths like /v1/{seed}/worlds/{hex}/weather.{format}, or shorter ones."""

    def __init__(self, routes: Iterable[Route], otherwise: ASGIApp) -> None:
        self._otherwise = otherwise
        self._routes: defaultdict[tuple[str, ...], list[Route]] = defaultdict(list)
        for route in routes:
            self._routes[_fixed_words(route.path)].append(route)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, root = scope.get("path", ""), scope.get("root_path", "")
        # A proxy may or may not have taken the root off.
        below_root = path[len(root) :] if root and path.startswith(f"{root}/") else path
        for route in self._routes.get(_fixed_words(below_root), ()):
            if match := route.path_regex.match(below_root):
                scope.update(route=route, endpoint=route.endpoint, path_params=match.groupdict())
                return await _serve(route, Request(scope, receive), send)
        return await self._otherwise(scope, receive, send)


async def _serve(route: Route, request: Request, send: Send) -> None:
    try:
        if request.scope["method"] not in (methods := route.methods or ()):
            raise HTTPException(405, headers={"Allow": ", ".join(sorted(methods))})
        response = await route.endpoint(request)
    except Exception as error:
        response = await problems.handle(request, error)
        await response(request.scope, request.receive, send)
        if response.status_code == 500:
            raise  # so that the server logs it
    else:
        await response(request.scope, request.receive, send)


def _fixed_words(path: str) -> tuple[str, ...]:
    """The third and the fifth, without a format."""
    return tuple([word.partition(".")[0] for word in path.split("/")[3::2]])
