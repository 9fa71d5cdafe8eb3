"""Finds an operation's route by the fixed words of its path.

Starlette tries its routes in turn, so each new resource would slow all that come after it.
"""

from collections import defaultdict
from collections.abc import Iterable

from starlette.routing import BaseRoute, Match, Route
from starlette.types import Receive, Scope, Send


class IndexedRoutes(BaseRoute):
    """Routes whose paths are like /v1/{seed}/worlds/{hex}/weather.{format}, or shorter."""

    def __init__(self, routes: Iterable[Route]) -> None:
        self._routes: defaultdict[tuple[str, ...], list[Route]] = defaultdict(list)
        for route in routes:
            self._routes[_fixed_words(route.path)].append(route)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        path, root = scope["path"], scope.get("root_path", "")
        # A proxy may or may not have taken the root off.
        below_root = path[len(root) :] if root and path.startswith(f"{root}/") else path
        for route in self._routes.get(_fixed_words(below_root), ()):
            match, found = route.matches(scope)
            if match is not Match.NONE:
                found["route"] = route
                return match, found
        return Match.NONE, {}

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        await scope["route"].handle(scope, receive, send)


def _fixed_words(path: str) -> tuple[str, ...]:
    """The third and the fifth, without a format."""
    return tuple([word.partition(".")[0] for word in path.split("/")[3::2]])
