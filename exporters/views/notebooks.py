"""A region's notebook: an index, the routes by name, and a section for each world."""

from exporters import wording
from exporters.documents import (
    Block,
    Document,
    Link,
    Paragraph,
    Row,
    Secret,
    Section,
    Table,
    Verbatim,
)
from exporters.records import world_record
from exporters.t5 import provenance
from exporters.views.gazetteer import society_in_short
from exporters.views.polities import polity_row
from exporters.views.routes import Departure, departures, links_table, routes_table
from exporters.views.worlds import profile_facts, profile_table, world_blocks, world_title
from exporters.wording import counted
from schema.atlases import AtlasLink
from schema.errors import Code, RefusalError
from schema.limits import ROUTE_NAME_CHARACTERS
from schema.regions import Route
from worldgen.regions.region import Region
from worldgen.worlds.universe import Mainworld

PRINTED_NAME_CHARACTERS = 100_000  # a dense subsector with all its routes has under 10,000


def notebook(region: Region, printed: bool = False) -> Document:
    """Lay out a region. In print, a map replaces the table of routes, and profiles are narrow."""
    check_route_names(region, PRINTED_NAME_CHARACTERS if printed else ROUTE_NAME_CHARACTERS)
    routes, links, home = region.routes, region.links, region.universe.home
    ways, profile = departures(routes, links), profile_facts if printed else profile_table
    sections = []
    for world in region.worlds:
        blocks = [*world_blocks(world, profile), _ways(ways[world.address])]
        if not (printed or region.is_sector):
            blocks.append(society_in_short(world))
        sections.append(world_section(world, blocks))
    tables = [] if printed else [links_table(links, home), routes_table(routes, home)]
    return opening(region, "pdf" if printed else "md").followed_by(
        *index(region), polities(region), Section("Routes", tables), Section("Worlds", sections)
    )


def index(region: Region) -> list[Block]:
    is_unknown = region.universe.is_unknown
    unknown = ", ".join(each.hex.number for each in region.unsurveyed if is_unknown(each.hex))
    note = Paragraph(unknown and f"Unknown worlds lie at {unknown}.")
    unsurveyed = Table(
        {"Hex": each.hex.number, "World": each.name, "UWP": each.uwp}
        for each in region.unsurveyed
        if not is_unknown(each.hex)
    )
    known = Table(map(_entry, region.worlds))
    return [Section("Index", [known, note]), Section("Unsurveyed", [unsurveyed])]


def _entry(world: Mainworld) -> Row:
    return {
        "Hex": world.hex.number,
        "World": Link(world.name, world.address),
        "UWP": str(world.uwp),
        "Bases": ", ".join(world.base_names),
        "Trade codes": " ".join(world.trade_codes),
        "Remarks": wording.remarks(world_record(world)),
    }


def polities(region: Region) -> Block:
    return Secret([Section("Polities", [Table(map(polity_row, region.polities))])])


def world_section(world: Mainworld, blocks: list[Block]) -> Section:
    return Section(world_title(world), blocks, about=world.address)


def opening(region: Region, format: str) -> Document:
    """Write a notebook's title, and for the referee how to make it again."""
    title = f"{region.name} {'Sector' if region.is_sector else 'Subsector'}"
    within = "" if region.is_sector else f" of {region.sector_name} Sector"
    unknown = sum(region.universe.is_unknown(each.hex) for each in region.unsurveyed)
    worlds = counted(len(region.worlds) + unknown, "world")
    routes = counted(len(region.lanes), "route")
    links = f", {counted(len(region.links), 'link')}" if region.links else ""
    subtitle = f"At {region.address}{within}: {worlds}{links} and {routes}."
    if region.universe.for_players:
        return Document(title, [], subtitle)
    made_by, path = provenance(region, format)
    where = Paragraph(Verbatim(path) if path.startswith("/") else path)
    return Document(title, [where], f"{subtitle} {made_by}")


def check_route_names(region: Region, most: int = ROUTE_NAME_CHARACTERS) -> None:
    """Refuse a region whose list of routes would be too long, as long names can make it."""
    ways: list[Route | AtlasLink] = [*region.routes, *region.links]
    characters = sum(len(way.start.name) + len(way.end.name) for way in ways)
    if characters > most:
        raise RefusalError(
            Code.TOO_COSTLY,
            f"The names at the ends of these routes have {characters:,} characters, and the limit"
            f" is {most:,}. Ask for one subsector, or for charted routes only.",
        )


def _ways(ways: list[Departure]) -> Paragraph:
    routes = [f"{way.to.name} ({'link, ' * way.is_link}jump {way.jump})" for way in ways]
    return Paragraph(f"Routes: {', '.join(routes) or 'none'}.")
