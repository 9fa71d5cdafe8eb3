"""Puts a sector file together from its rows and its metadata."""

from collections.abc import Iterable, Iterator
from functools import partial

from readers.checks import check_bases, check_trade_codes
from readers.fields import WorldReader, read_hex, read_uwp, why_unreadable
from readers.metadata import Metadata
from readers.name_columns import add_polities, add_region_names
from readers.normalise_cells import normalise_cells
from readers.places import choose_sector, in_subsector, written_place
from readers.report import Concern, Report, counted
from readers.rows import Row
from readers.sector_xml import parse_xml, read_sector_xml
from readers.sources import read_contents
from schema.addresses import DEFAULT_SECTOR, SectorAddress
from schema.sector_files import SectorFile


def read_sector_file(
    data: bytes,
    sector: SectorAddress | None = None,
    strict: bool = False,
    xml: bytes | None = None,
    pirates: bool = False,
) -> SectorFile:
    """Read a file. Refuse one with no world and, if `strict`, one with an unreadable row or field.

    `xml` is its metadata. `pirates` says that bases will have the Cepheus Engine's meanings.
    """
    report = Report()
    metadata = Metadata() if xml is None else read_sector_xml(parse_xml(xml), report)
    file = read_worlds(data, sector, metadata, report, pirates)
    if strict and report.faults:
        faults = counted(report.faults, "fault")
        raise report.refusal(f"The file has {faults} in its rows, and the reading is strict.")
    return file


def read_worlds(
    data: bytes,
    sector: SectorAddress | None,
    metadata: Metadata,
    report: Report,
    pirates: bool = False,
) -> SectorFile:
    """Read a file's worlds. `metadata` overrules what the file itself says."""
    contents = read_contents(data, report)
    sector = sector or metadata.sector
    rows = _last_rows(_readable(contents.rows, report), report, by_place=True)
    place, rows = choose_sector(rows, sector, report)
    if not rows:
        raise report.refusal(contents.why_empty())
    sector = sector or place or contents.metadata.sector or DEFAULT_SECTOR

    last = {row.cells["hex"]: row for row in _last_rows(rows, report)}
    lines = {sector.hex(int(hex[:2]), int(hex[2:])): last[hex].line for hex in sorted(last)}
    cells = {row.line: row.other_cells() | row.cells for row in last.values()}
    normalise_cells(cells, contents.is_booklet, report)
    metadata = metadata.over(contents.metadata)
    add_region_names(metadata, lines, cells, report)
    add_polities(metadata, cells, report)
    reader = WorldReader(report)
    worlds = {hex: reader.read(line, cells[line]) for hex, line in lines.items()}
    check_trade_codes(worlds, report)
    check_bases(worlds, pirates, report)

    return metadata.settled(sector, worlds, report)


def _readable(rows: Iterable[Row], report: Report) -> Iterator[Row]:
    """Yield the rows that have a hex and a UWP, which are put in their usual form."""
    for row in rows:
        cells = row.cells
        if (uwp := read_uwp(cells["uwp"])) and (hex := read_hex(cells["hex"])):
            cells["hex"], cells["uwp"] = in_subsector(hex, cells.get("subsector", "")), uwp
            yield row
        else:
            report.bad_row(row.line, partial(why_unreadable, row))


def _last_rows(rows: Iterable[Row], report: Report, by_place: bool = False) -> list[Row]:
    """Keep the last row of each hex. `by_place` keeps apart the hexes of different sectors."""
    last: dict[object, Row] = {}
    for row in rows:
        number = row.cells["hex"]
        key = (number, written_place(row.cells)) if by_place else number
        if earlier := last.pop(key, None):
            detail = f"Hex {number} also stands on line {earlier.line}. The last row holds."
            report.note(row.line, Concern.DUPLICATE_HEX, detail)
        last[key] = row
    return list(last.values())
