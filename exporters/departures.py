"""Routes as each world sees them, for notebooks and pages."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from schema.regions import Route
from schema.worlds import Place


class Departure(NamedTuple):
    to: Place
    jump: int
    charted: bool


def departures(routes: Iterable[Route]) -> defaultdict[str, list[Departure]]:
    """By the address of the world that they leave, shortest first."""
    found = defaultdict(list)
    for route in sorted(routes, key=lambda route: route.jump):
        found[route.start.address].append(Departure(route.end, route.jump, route.charted))
        found[route.end.address].append(Departure(route.start, route.jump, route.charted))
    return found
