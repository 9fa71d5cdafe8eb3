"""Tells a file's format by its content, and finds its rows and what else it says."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import chain
from typing import NamedTuple

from readers import markup, spelling
from readers.columns import read_columns
from readers.comments import read_comments, read_title
from readers.decoding import decode, split_lines
from readers.delimited import find_table, is_delimited, read_table
from readers.diagnosis import diagnose_bytes, diagnose_header, diagnose_text
from readers.fields import read_uwp
from readers.freeform import is_hex_first
from readers.json_worlds import is_json, read_json
from readers.metadata import Metadata
from readers.report import Concern, Report, counted, quote
from readers.rows import SAMPLE, Row, has_uwp, world_lines
from readers.workbook import SIGNATURE, Sheet, read_workbook
from schema.errors import RefusalError

LINES_READ_IN_FULL = 30_000  # over twenty times the hexes of a sector


class Contents(NamedTuple):
    rows: Iterable[Row]
    metadata: Metadata
    why_empty: Callable[[], str]  # for when no row turns out to be a world
    is_booklet: bool = False


def read_contents(data: bytes, report: Report) -> Contents:
    if why := diagnose_bytes(data):
        raise report.refusal(why)
    if data.startswith(SIGNATURE):
        return _read_sheets(read_workbook(data), report)
    text = decode(data)
    if text and is_json(text):
        rows, metadata = read_json(text.rstrip("\x1a\0"), report)
        return Contents(rows, metadata, lambda: "No world in the JSON has a right hex and UWP.")
    return _read_lines(text, report)


def _read_sheets(sheets: list[Sheet], report: Report) -> Contents:
    """Read each sheet whose worlds lie in hexes of their own. Lines are counted on through them."""
    parts: list[Contents] = []
    taken: set[tuple[str | None, str]] = set()
    unread, lines = [], 0
    for title, text in sheets:
        hexes = _hexes_of(text) if len(sheets) > 1 else set()
        if hexes and taken.isdisjoint(hexes):
            if parts:
                detail = f"The rows of the sheet {quote(title)} are counted on from this line."
                report.note(lines + 1, Concern.SHEETS, detail)
            parts.append(_read_lines("\n" * lines + text, report))
            taken |= hexes
            lines += text.count("\n")
        elif text:
            unread.append(quote(title))
    if not parts:
        return _read_lines(sheets[0].text, report)
    if unread:
        why = "have no worlds, repeat an earlier sheet's hexes or pass the limits"
        report.note(None, Concern.SHEETS, f"Not read, since they {why}: {', '.join(unread)}.")
    rows = chain.from_iterable(part.rows for part in parts)
    metadata = reduce(Metadata.over, (part.metadata for part in parts))
    return parts[0]._replace(rows=rows, metadata=metadata)


def _hexes_of(text: str) -> set[tuple[str | None, str]]:
    """Find the subsector and hex of each world on a sheet, without reporting anything."""
    try:
        rows = [row.cells for row in _read_lines(text, Report()).rows]
    except RefusalError:
        return set()
    return {(cells.get("subsector"), cells["hex"]) for cells in rows if read_uwp(cells["uwp"])}


def _read_lines(text: str | None, report: Report) -> Contents:
    lines, heading = split_lines(text or ""), Metadata()
    if tables := markup.as_csv(lines):
        lines, heading = tables, markup.read_heading(lines, report)
    lines = _thinned(lines, report)
    worlds = world_lines(lines)
    if gaps := spelling.spaced_uwps(lines, worlds):
        lines = spelling.with_hyphens(lines)
        worlds = world_lines(lines)
    is_booklet = any(gap.isspace() for gap in gaps)

    table = find_table(lines, worlds[:SAMPLE])
    metadata = heading.over(read_comments(lines, table.delimiter if table else "", report))
    if table:
        rows = read_table(lines, table, report)
    elif is_delimited(worlds[:SAMPLE]):
        raise report.refusal(diagnose_header(lines))
    else:
        lines = spelling.with_plain_hexes(lines, worlds)
        worlds = world_lines(lines)
        rows = read_columns(lines, worlds, report)
        if not metadata.names and not is_hex_first(worlds[:SAMPLE]):
            metadata.names = read_title(lines)
    return Contents(
        rows, metadata, lambda: diagnose_text(text, lines, bool(table), report), is_booklet
    )


def _thinned(lines: list[str], report: Report) -> list[str]:
    """Blank a huge file's last lines that have no UWP, which are too many to explain."""
    rest = lines[LINES_READ_IN_FULL:]
    if not rest:
        return lines
    kept = [line if len(line) > 8 and has_uwp(line) else "" for line in rest]
    if dropped := kept.count("") - rest.count(""):
        detail = f"Left out from here on: {counted(dropped, 'line')} with no UWP like E572366-5."
        report.bad_row(LINES_READ_IN_FULL + 1, detail)
    return lines[:LINES_READ_IN_FULL] + "\n".join(kept).rstrip("\n").split("\n")
