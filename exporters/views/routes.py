"""Routes as a table, and as each world sees them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from exporters.csv import Spreadsheet
from exporters.documents import Number, Table
from schema.addresses import SectorAddress, short
from schema.atlases import AtlasLink
from schema.regions import Route
from schema.worlds import Place


class Departure(NamedTuple):
    to: Place
    jump: int
    charted: bool
    is_link: bool = False


def routes_spreadsheet(routes: Sequence[Route]) -> Spreadsheet:
    rows = [
        {
            "start": route.start.address,
            "start_name": route.start.name,
            "end": route.end.address,
            "end_name": route.end.name,
            "jump": route.jump,
            "charted": route.charted,
        }
        for route in routes
    ]
    return Spreadsheet(("start", "start_name", "end", "end_name", "jump", "charted"), rows)


def links_table(links: Sequence[AtlasLink], home: SectorAddress) -> Table:
    return Table(
        {
            "Link from": _end(link.start, home),
            "To": _end(link.end, home),
            "Jump": link.jump,
            "Kind": link.kind,
            "Allegiance": link.allegiance,
        }
        for link in links
    )


def routes_table(routes: Sequence[Route], home: SectorAddress) -> Table:
    return Table(
        {
            "From": _end(route.start, home),
            "To": _end(route.end, home),
            "Jump": route.jump if route.charted else Number(f"{route.jump} (uncharted)"),
        }
        for route in routes
    )


def _end(place: Place, home: SectorAddress) -> str:
    return f"{place.name} ({short(place.address, home)})"


def departures(
    routes: Iterable[Route], links: Sequence[AtlasLink] = ()
) -> defaultdict[str, list[Departure]]:
    """Group by the address of the world that they leave: links first, then the shortest lanes."""
    found: defaultdict[str, list[Departure]] = defaultdict(list)

    def add(way: Route | AtlasLink, charted: bool, is_link: bool) -> None:
        found[way.start.address].append(Departure(way.end, way.jump, charted, is_link))
        found[way.end.address].append(Departure(way.start, way.jump, charted, is_link))

    for link in links:
        add(link, charted=True, is_link=True)
    linked = {(link.start.address, link.end.address) for link in links}
    for route in sorted(routes, key=attrgetter("jump")):
        if (route.start.address, route.end.address) not in linked:
            add(route, route.charted, is_link=False)
    return found
