"""Routes as a table, and as each world sees them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from exporters.documents import Column, Table
from schema.addresses import short
from schema.regions import Route
from schema.worlds import Place


class Departure(NamedTuple):
    to: Place
    jump: int
    charted: bool


def _end(place: Place) -> str:
    return f"{place.name} ({short(place.address)})"


def _jump(route: Route) -> str:
    return f"{route.jump}{'' if route.charted else ' (uncharted)'}"


_COLUMNS: list[Column[Route]] = [
    Column("start", "From", attrgetter("start.address"), lambda route: _end(route.start)),
    Column("start_name", None, attrgetter("start.name")),
    Column("end", "To", attrgetter("end.address"), lambda route: _end(route.end)),
    Column("end_name", None, attrgetter("end.name")),
    Column("jump", "Jump", attrgetter("jump"), _jump),
    Column("charted", None, attrgetter("charted")),
]


def routes_table(routes: Sequence[Route]) -> Table:
    return Table(_COLUMNS, routes)


def departures(routes: Iterable[Route]) -> defaultdict[str, list[Departure]]:
    """By the address of the world that they leave, shortest first."""
    found = defaultdict(list)
    for route in sorted(routes, key=lambda route: route.jump):
        found[route.start.address].append(Departure(route.end, route.jump, route.charted))
        found[route.end.address].append(Departure(route.start, route.jump, route.charted))
    return found
