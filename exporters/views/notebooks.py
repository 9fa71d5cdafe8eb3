"""A region's notebook: an index, the routes by name, and a section for each world."""

from operator import attrgetter

from exporters.documents import Block, Column, Document, Link, Paragraph, Section, Table, Verbatim
from exporters.t5 import provenance
from exporters.views.routes import Departure, departures, routes_table
from exporters.views.worlds import world_blocks, world_title
from exporters.wording import counted
from schema.errors import Code, RefusalError
from schema.limits import ROUTE_NAME_CHARACTERS
from worldgen.region import Region, Unsurveyed
from worldgen.worlds.mainworld import Mainworld

_INDEX: list[Column[Mainworld]] = [
    Column(None, "Hex", attrgetter("hex.number")),
    Column(None, "World", lambda world: Link(world.name, world.address)),
    Column(None, "UWP", attrgetter("record.uwp")),
    Column(None, "Bases", attrgetter("record.bases")),
    Column(None, "Trade codes", lambda world: " ".join(world.trade_codes)),
]
_UNSURVEYED: list[Column[Unsurveyed]] = [
    Column(None, "Hex", attrgetter("hex.number")),
    Column(None, "World", attrgetter("name")),
    Column(None, "UWP", attrgetter("uwp")),
]


def notebook(region: Region) -> Document:
    check_route_names(region)
    within = "" if region.is_sector else f" of {region.sector_name} Sector"
    made_by, path = provenance(region, "md")
    ways = departures(region.routes)
    blocks: list[Block] = [
        Paragraph(Verbatim(path) if path.startswith("/") else path),
        Section("Index", [Table(_INDEX, region.worlds)]),
    ]
    if region.unsurveyed:
        blocks.append(Section("Unsurveyed", [Table(_UNSURVEYED, region.unsurveyed)]))
    blocks.append(Section("Routes", [routes_table(region.routes)]))
    blocks.append(Section("Worlds", [_section(each, ways[each.address]) for each in region.worlds]))
    return Document(
        f"{region.name} {'Sector' if region.is_sector else 'Subsector'}",
        blocks,
        f"At {region.address}{within}: {counted(len(region.worlds), 'world')} and"
        f" {counted(len(region.routes), 'route')}. {made_by}",
    )


def check_route_names(region: Region) -> None:
    """A notebook or a page names both ends of each route twice, which long names multiply."""
    characters = sum(len(route.start.name) + len(route.end.name) for route in region.routes)
    if characters > ROUTE_NAME_CHARACTERS:
        raise RefusalError(
            Code.TOO_COSTLY,
            f"The names at the ends of these routes have {characters:,} characters, and the limit"
            f" is {ROUTE_NAME_CHARACTERS:,}. Ask for one subsector, or for charted routes only.",
        )


def _section(world: Mainworld, ways: list[Departure]) -> Section:
    routes = ", ".join(f"{way.to.name} (jump {way.jump})" for way in ways) or "none"
    blocks = [*world_blocks(world), Paragraph(f"Routes: {routes}.")]
    return Section(world_title(world), blocks, about=world.address)
