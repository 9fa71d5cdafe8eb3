"""A world's surface: its map, its places and its terrains."""

from collections import Counter
from collections.abc import Iterator, Sequence

from exporters.csv import Spreadsheet
from exporters.documents import (
    Block,
    Document,
    Figure,
    Link,
    Number,
    Paragraph,
    Row,
    Section,
    Table,
)
from exporters.wording import with_address
from prose.terrain import seasons_note, terrain_on
from schema.surfaces import Cell, Expanse, Site, Surface
from schema.weather import Day
from worldgen.surface.census import census
from worldgen.surface.sites import named_sites, territory_at
from worldgen.worlds.universe import Mainworld

_COLUMNS = (
    *("id", "latitude", "longitude", "terrain", "water", "elevation", "celsius", "territory"),
    *("neighbours", "settlement", "inhabitants", "starport", "ruin"),
)


def position(cell: Cell) -> str:
    """Write a cell's position like "36°N 108°W"."""
    north = f"{abs(cell.latitude)}°{'N' if cell.latitude >= 0 else 'S'}"
    east = f"{abs(cell.longitude)}°{'E' if cell.longitude >= 0 else 'W'}"
    return north if abs(cell.latitude) == 90 else f"{north} {east}"


def whereabouts(site: Site, days: Sequence[Day] = ()) -> str:
    """Write a site like "Skarvik (forest, 36°N 108°W)", with its terrain as it is on those days."""
    if not (cell := site.cell):
        return site.name or ""
    return f"{site.name or f'cell {cell.id}'} ({terrain_on(cell.terrain, days)}, {position(cell)})"


def surface_table(world: Mainworld, surface: Surface) -> Spreadsheet:
    """Make a row for each cell. A belt has none."""
    rows: dict[int | None, dict[str, object]] = {
        cell.id: dict(vars(cell)) for cell in surface.cells
    }
    if rows:
        for town in surface.settlements:
            rows[town.cell] |= {"settlement": town.name, "inhabitants": town.inhabitants}
        for ruin in surface.ruins:
            rows[ruin.cell]["ruin"] = ruin.name
        if port := surface.starport:
            rows[port.cell]["starport"] = port.name
    return Spreadsheet(_COLUMNS, [*rows.values()])


def surface_document(world: Mainworld, surface: Surface) -> Document:
    cells, rural = surface.cells, census(world).rural
    places = Table(_site(world, site) for site in named_sites(world))
    elsewhere = Paragraph(f"Another {rural:,} live elsewhere.") if rural else None
    expanses = Table(_expanse(each, cells[each.cell]) for each in surface.geography)
    seasons = Paragraph(seasons_note(world), aside=True) if cells else None
    blocks: list[Block] = [
        Figure(f"A map of {world.name}", Link("Map", world.address, "/surface"), "svg"),
        Section("Places", [places, elsewhere]),
        Section("Lands and seas", [expanses]),
        Section("Terrain", [Table(_shares(cells)), seasons]),
        Figure(f"{world.name} from orbit", Link("Globe", world.address, "/globe"), "png"),
    ]
    extent = f"{len(cells):,} hexes." if cells else "An asteroid complex has no hexes."
    return Document(f"The surface of {with_address(world)}", blocks, extent)


def _site(world: Mainworld, site: Site) -> Row:
    """List a starport, a settlement or a ruin, linked to its weather."""
    cell, state = site.cell, territory_at(world, site)
    town = None if site.starport else site.settlement
    return {
        "Name": Link(site.name or "", world.address, "/weather", (("site", site.name),)),
        "Kind": town.kind if town else "starport" if site.starport else "ruin",
        "Inhabitants": town and town.inhabitants,
        "Territory": state and state.name,
        "Cell": cell and str(cell.id),
        "Position": cell and position(cell),
        "Terrain": cell and cell.terrain,
        "Average °C": cell and cell.celsius,
    }


def _expanse(expanse: Expanse, middle: Cell) -> Row:
    return {
        "Name": expanse.name,
        "Kind": expanse.kind,
        "Hexes": len(expanse.cells),
        "Middle cell": str(middle.id),
        "Position": position(middle),
    }


def _shares(cells: list[Cell]) -> Iterator[Row]:
    for terrain, count in Counter(cell.terrain for cell in cells).most_common():
        percent = round(100 * count / len(cells)) or "<1"
        yield {"Terrain": terrain, "Hexes": count, "Share": Number(f"{percent}%")}
