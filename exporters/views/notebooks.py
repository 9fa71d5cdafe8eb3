"""A region's notebook: an index, the routes by name, and a section for each world."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from operator import attrgetter

from exporters import wording
from exporters.documents import (
    Block,
    Column,
    Document,
    Link,
    Paragraph,
    Secret,
    Section,
    Table,
    Verbatim,
)
from exporters.handouts import EVERYTHING, Handout
from exporters.t5 import provenance
from exporters.views.polities import polities_table
from exporters.views.routes import Departure, departures, routes_table
from exporters.views.worlds import profile_facts, profile_table, world_blocks, world_title
from exporters.wording import counted
from schema.addresses import Hex
from schema.errors import Code, RefusalError
from schema.limits import ROUTE_NAME_CHARACTERS
from schema.regions import Route
from schema.worlds import Place
from worldgen.region import Region, Unsurveyed
from worldgen.worlds.mainworld import Mainworld


class Detail(Enum):
    FULL = auto()
    PRINTED = auto()  # a map stands for the table of routes, and profiles suit a narrow column
    ABRIDGED = auto()  # likewise, with no profiles


_INDEX: list[Column[Mainworld]] = [
    Column(None, "Hex", attrgetter("hex.number")),
    Column(None, "World", lambda world: Link(world.name, world.address)),
    Column(None, "UWP", attrgetter("record.uwp")),
    Column(None, "Bases", attrgetter("record.bases")),
    Column(None, "Trade codes", lambda world: " ".join(world.trade_codes)),
    Column(None, "Remarks", lambda world: wording.remarks(world.record)),
]
_UNSURVEYED: list[Column[Unsurveyed]] = [
    Column(None, "Hex", attrgetter("hex.number")),
    Column(None, "World", attrgetter("name")),
    Column(None, "UWP", attrgetter("uwp")),
]


def notebook(
    region: Region, handout: Handout = EVERYTHING, detail: Detail = Detail.FULL
) -> Document:
    check_route_names(region)
    worlds = [world for world in region.worlds if handout.tells(world.hex)]
    unsurveyed = [world for world in region.unsurveyed if handout.tells(world.hex)]
    unknown = [world.hex.number for world in region.all_worlds if handout.blurs(world.hex)]
    routes = list(_routes(region, handout))
    ways = departures(routes)
    index: list[Block] = [Table(_INDEX, worlds)]
    if unknown:
        index.append(Paragraph(f"Unknown worlds lie at {', '.join(unknown)}."))
    front = opening(region, handout, "md" if detail is Detail.FULL else "pdf")
    blocks = [*front.blocks, Section("Index", index)]
    if region.polities:
        # It names capitals and neighbours that the players may not know.
        blocks.append(Secret([Section("Polities", [polities_table(region.polities)])]))
    if unsurveyed:
        blocks.append(Section("Unsurveyed", [Table(_UNSURVEYED, unsurveyed)]))
    if detail is Detail.FULL:
        blocks.append(Section("Routes", [routes_table(routes)]))
    sections = [_section(world, ways[world.address], handout, detail) for world in worlds]
    document = replace(front, blocks=[*blocks, Section("Worlds", sections)])
    return document.for_players() if handout.for_players else document


def opening(region: Region, handout: Handout, format: str) -> Document:
    """A notebook's title, and for the referee how to make it again."""
    title = f"{region.name} {'Sector' if region.is_sector else 'Subsector'}"
    within = "" if region.is_sector else f" of {region.sector_name} Sector"
    worlds = counted(sum(handout.shows(world.hex) for world in region.worlds), "world")
    routes = counted(sum(handout.joins(*lane[:2]) for lane in region.lanes), "route")
    subtitle = f"At {region.address}{within}: {worlds} and {routes}."
    if handout.for_players:
        return Document(title, [], subtitle)
    made_by, path = provenance(region, format)
    where = Paragraph(Verbatim(path) if path.startswith("/") else path)
    return Document(title, [where], f"{subtitle} {made_by}")


def check_route_names(region: Region) -> None:
    """A notebook or a page names both ends of each route twice, which long names multiply."""
    characters = sum(len(route.start.name) + len(route.end.name) for route in region.routes)
    if characters > ROUTE_NAME_CHARACTERS:
        raise RefusalError(
            Code.TOO_COSTLY,
            f"The names at the ends of these routes have {characters:,} characters, and the limit"
            f" is {ROUTE_NAME_CHARACTERS:,}. Ask for one subsector, or for charted routes only.",
        )


def _routes(region: Region, handout: Handout) -> Iterator[Route]:
    def end(hex: Hex, place: Place) -> Place:
        return place if handout.tells(hex) else Place(place.address, f"Unknown {hex.number}")

    for lane, route in zip(region.lanes, region.routes, strict=True):
        if handout.joins(lane.start, lane.end):
            yield Route(end(lane.start, route.start), end(lane.end, route.end), *lane[2:])


def _section(world: Mainworld, ways: list[Departure], handout: Handout, detail: Detail) -> Section:
    profile = {Detail.FULL: profile_table, Detail.PRINTED: profile_facts}.get(detail)
    routes = ", ".join(f"{way.to.name} (jump {way.jump})" for way in ways) or "none"
    blocks = [*world_blocks(world, handout, profile), Paragraph(f"Routes: {routes}.")]
    return Section(world_title(world), blocks, about=world.address)
