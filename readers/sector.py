"""Puts a sector file together from its rows and its comments."""

from collections.abc import Iterable, Mapping

from exporters.wording import counted
from readers.columns import read_columns
from readers.decoding import decode, split_lines
from readers.delimited import find_table, is_delimited, read_table
from readers.diagnosis import diagnose_bytes, diagnose_header, diagnose_text
from readers.fields import read_hex, read_uwp, read_world
from readers.freeform import judge_style
from readers.metadata import Metadata, Said, read_metadata, read_title
from readers.places import choose_sector
from readers.report import Kind, Report
from readers.rows import Row, sample_worlds
from readers.trade import check_trade_codes
from schema.addresses import DEFAULT_SECTOR, Hex, SectorAddress
from schema.errors import Code, RefusalError
from schema.given import SectorFile


def read_sector_file(
    data: bytes, sector: SectorAddress | None = None, strict: bool = False
) -> SectorFile:
    """Refuses a file with no world and, if `strict`, one with an unreadable row or field."""
    report = Report()
    if why := diagnose_bytes(data):
        raise _refusal(why, report)
    text = decode(data)
    lines = split_lines(text or "")
    sample = sample_worlds(lines)
    table = find_table(lines, sample)
    if table is None and is_delimited(sample):
        raise _refusal(diagnose_header(lines), report)
    found = read_table(lines, table, report) if table else read_columns(lines, sample, report)
    place, rows = choose_sector(_readable(found, report), sector, report)
    if not rows:
        raise _refusal(diagnose_text(text, lines, table is not None, report), report)

    metadata = read_metadata(lines, table.delimiter if table else "", report)
    if table is None and not judge_style(sample).hex_first:
        metadata.name = metadata.name or read_title(lines)
    file = _assemble(rows, sector or place or metadata.sector or DEFAULT_SECTOR, metadata, report)
    if strict and report.faults:
        faults = counted(report.faults, "fault")
        raise _refusal(f"The file has {faults} in its rows, and the reading is strict.", report)
    return file


def _refusal(detail: str, report: Report) -> RefusalError:
    return RefusalError(Code.UNREADABLE_FILE, detail, warnings=report.warnings())


def _readable(rows: Iterable[Row], report: Report) -> list[Row]:
    """Those with a hex and a UWP, which are put in their usual form."""
    readable = []
    for row in rows:
        try:
            row.cells.update(hex=read_hex(row.cells["hex"]), uwp=read_uwp(row.cells["uwp"]))
        except ValueError as error:
            report.bad_row(row.line, str(error))
        else:
            readable.append(row)
    return readable


def _assemble(
    rows: list[Row], sector: SectorAddress, metadata: Metadata, report: Report
) -> SectorFile:
    by_hex = {
        sector.hex(int(number[:2]), int(number[2:])): row
        for number, row in sorted(_last_of_each_hex(rows, report).items())
    }
    worlds = {hex: read_world(row, report) for hex, row in by_hex.items()}
    check_trade_codes(worlds, report)
    _add_names_from_columns(metadata, by_hex)
    name = metadata.name and report.safe(metadata.name.line, "sector's name", metadata.name.text)
    subsector_names = {
        letter: report.safe(line, "subsector's name", text)
        for letter, (line, text) in sorted(metadata.subsector_names.items())
    }
    return SectorFile(sector, worlds, name, subsector_names, tuple(report.warnings()))


def _last_of_each_hex(rows: list[Row], report: Report) -> dict[str, Row]:
    last: dict[str, Row] = {}
    for row in rows:
        number = row.cells["hex"]
        if earlier := last.get(number):
            detail = f"Hex {number} also stands on line {earlier.line}. The last row holds."
            report.note(row.line, Kind.DUPLICATE_HEX, detail)
        last[number] = row
    return last


def _add_names_from_columns(metadata: Metadata, rows: Mapping[Hex, Row]) -> None:
    for hex, (line, cells) in rows.items():
        if not metadata.name and (name := cells.get("sector_name")):
            metadata.name = Said(line, name)
        if name := cells.get("subsector_name"):
            metadata.subsector_names.setdefault(hex.letter, Said(line, name))
