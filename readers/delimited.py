"""CSV and T5 tab: a header, and rows whose cells are divided by one character."""

import csv
import re
import string
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from exporters import tab
from readers.headers import Columns, find_columns, is_header, may_be_header, unknown_titles
from readers.report import Kind, Report, quote
from readers.rows import NEAR_UWP, SAMPLE, UWP, Cells, Row, has_uwp, is_comment

DELIMITERS = "\t,;|"
T5_TAB = ("Sector", *tab.COLUMNS)

# A spreadsheet takes these for numbers, and drops their leading zeros.
_WIDTHS = {"hex": 4, "pbg": 3, "cultural": 4, "climate": 2}
_NUMBER = re.compile(r"""(?:'|=")?([0-9]{1,4})(?:[.,]00?)?"?""")
_GUARDED = re.compile(r"'++[=+\-@\t\r]")
_HEX = re.compile("[0-9]{4}")
_NEAR_UWP = re.compile(f"{UWP}|{NEAR_UWP}")
_UWP_AS_CELL = re.compile(rf'(?:^|[,;|])[ "]{{0,3}}{UWP}[ "]{{0,3}}(?:[,;|]|$)')
# East Asian keyboards type these, each 0xFEE0 above its plain form.
_FULL_WIDTH = {ord(plain) + 0xFEE0: plain for plain in string.ascii_letters + string.digits + "?+-"}
_TEXTS = ("name", "remarks", "allegiance", "stars", "sector", "sector_name", "subsector_name")
_CONTENT = ("name", "uwp", "remarks", "pbg", "stars")

Record = tuple[int, list[str]]


class Table(NamedTuple):
    start: int  # the number of lines before its rows
    delimiter: str
    titles: Sequence[str]
    columns: Columns
    literal: bool  # T5 tab has no quoting, so a quote or an apostrophe in it belongs to the name


def find_table(lines: Sequence[str], sample: list[str]) -> Table | None:
    """The first header that the rows bear out, since a title or a legend may look like one."""
    candidates = (n for n, line in enumerate(lines) if may_be_header(line) and not has_uwp(line))
    numbers = list(islice(candidates, SAMPLE))
    for number in [n for n in numbers if not is_comment(lines[n])] or numbers:
        for delimiter in DELIMITERS:
            table = _table(number + 1, lines[number], delimiter)
            if table and (not sample or _bears_out(sample, table)):
                return table._replace(literal=table.literal and not _lost_zeros(sample))
    headless = Table(0, "\t", T5_TAB, find_columns(T5_TAB), literal=True)
    return headless if sample and all(_is_t5_tab(line) for line in sample[:3]) else None


def is_delimited(sample: list[str]) -> bool:
    """Whether most rows are a CSV's, whose cells mean nothing without a header."""
    return 2 * sum(1 for line in sample if not has_uwp(_UWP_AS_CELL.sub(",", line))) > len(sample)


def split_cells(line: str, delimiter: str) -> list[str]:
    """One line alone. Quotes that do not pair up are taken as text."""
    if '"' not in line:
        return line.split(delimiter)
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)


def read_table(lines: Sequence[str], table: Table, report: Report) -> Iterator[Row]:
    for number, line in enumerate(lines[: table.start], 1):
        if has_uwp(line) and table.delimiter in line and not is_comment(line):
            report.bad_row(number, "The row stands above the header.")

    if unknown := unknown_titles(table.titles):
        detail = f"These columns are not read: {', '.join(map(quote, unknown[:20]))}."
        report.note(None, Kind.UNKNOWN_COLUMNS, detail)

    literal = table.literal
    for number, values in _records(lines, table):
        line = lines[number - 1]
        if _is_comment(line, table):
            continue
        cells = _cells(values, table.columns, literal)
        if _is_world(cells):
            if surplus := "".join(values[len(table.titles) :]).strip():
                report.bad_field(number, f"{quote(surplus)} stands past the last column.")
            yield Row(number, cells)
        elif has_uwp(line) and (
            table.delimiter in line.strip(table.delimiter) or _HEX.search(line)
        ):
            report.bad_row(number, "The row's cells do not match the header's.")
        elif may_be_header(line):
            table = _table(number, line, table.delimiter) or table


def _table(start: int, line: str, delimiter: str) -> Table | None:
    if delimiter not in line:
        return None
    columns = find_columns(titles := split_cells(line, delimiter))
    if not is_header(columns):
        return None
    is_t5_tab = line.startswith("\t".join(T5_TAB))
    return Table(start, delimiter, titles, columns, literal=is_t5_tab)


def _lost_zeros(sample: list[str]) -> bool:
    """Whether T5 tab has been through a spreadsheet, which also puts cells in quotes."""
    return any(_is_t5_tab(line) and len(line.split("\t", 3)[2]) == 3 for line in sample)


def _bears_out(sample: list[str], table: Table) -> bool:
    place = table.columns["uwp"]
    for line in sample:
        line = line[:10_000]
        values = line.split("\t") if table.literal else split_cells(line, table.delimiter)
        if place < len(values) and len(values) > 1 and _NEAR_UWP.fullmatch(values[place].strip()):
            return True
    return False


def _is_t5_tab(line: str) -> bool:
    values = line.split("\t", 5)
    return len(values) > 5 and values[2].isdecimal() and bool(has_uwp(values[4]))


def _records(lines: Sequence[str], table: Table) -> Iterator[Record]:
    """Those that are not blank, each with the number of its first line."""
    if table.literal:
        numbered = enumerate(lines[table.start :], table.start + 1)
        records: Iterator[Record] = ((n, line.split("\t")) for n, line in numbered if line)
    else:
        records = _csv_records(lines, table)
    shortest = len("101,")
    return (
        (number, values)
        for number, values in records
        if any(values) and (len(values) > 1 or len(values[0]) >= shortest)
    )


def _csv_records(lines: Sequence[str], table: Table) -> Iterator[Record]:
    reader = csv.reader(
        (line + "\n" for line in lines[table.start :]),
        delimiter=table.delimiter,
        skipinitialspace=True,
        strict=True,
    )
    end = table.start
    while end < len(lines):
        try:
            values = next(reader)
        except csv.Error:
            values = None
        start, end = end, table.start + reader.line_num
        if values is None or (end - start > 1 and _holds_worlds(lines[start:end])):
            # A stray quote, which must not swallow the rows that follow it.
            for number in range(start, end):
                yield number + 1, split_cells(lines[number], table.delimiter)
        else:
            yield start + 1, values


def _holds_worlds(lines: Sequence[str]) -> bool:
    return sum(1 for line in lines if has_uwp(line)) > 1


def _is_comment(line: str, table: Table) -> bool:
    if "#" not in line:
        return False
    return line.startswith("# ") if table.columns.get("name") == 0 else is_comment(line)


def _cells(values: list[str], columns: Columns, literal: bool) -> Cells:
    """A short row's last cells are empty: editors trim trailing tabs."""
    cells = dict.fromkeys(columns, "")
    for field, place in columns.items():
        if place >= len(values):
            break
        text = values[place].rstrip("\0").strip()
        if field not in _TEXTS:
            text = text.strip('"') if literal else text
            text = text if text.isascii() else text.translate(_FULL_WIDTH)
        if not literal and _GUARDED.match(text):
            text = text[1:]
        elif field in _WIDTHS and (number := _NUMBER.fullmatch(text)):
            text = number[1].zfill(_WIDTHS[field]) if _is_code(field, number[1]) else text
        cells[field] = text
    return cells


def _is_code(field: str, digits: str) -> bool:
    return field != "hex" or len(digits) >= len("101")


def _is_world(cells: Cells) -> bool:
    """A hex with nothing beside it is empty space, in a sheet that lists every hex."""
    hex, uwp = cells["hex"], cells["uwp"]
    if _HEX.match(hex):
        return any(cells.get(field, "") not in ("", "-") for field in _CONTENT)
    return len(uwp) > 4 and bool(_NEAR_UWP.match(uwp) or has_uwp(uwp) or hex[:1].isdecimal())
