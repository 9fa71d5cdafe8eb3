"""Tables of worlds in Markdown or in MediaWiki's markup, such as the index of our own notebook."""

import csv
import html
import io
import re
from collections.abc import Sequence
from itertools import pairwise

from readers.headers import find_columns, is_header, may_be_header
from readers.metadata import Metadata
from readers.report import Report
from schema.addresses import SECTOR_PATTERN, SectorAddress
from schema.spreadsheets import guarded

Rows = dict[int, list[str]]  # by the index of the line on which each starts

_MOST_LINES = 60_000  # more than any notebook has

_RULE = re.compile(r" *+\| *+:?-{3}")
_CELL = re.compile(r"\|((?:\[\[[^\[\]]{1,200}+\]\]|\\.|[^|\\])*+)")
_LINK = re.compile(r"\[((?:\\.|[^\]\\])*+)\]\([^()]*+\)")
_EMPHASIS = re.compile(r"(`|\*\*)(.*)\1")
ESCAPED = re.compile(r"\\([^\w\s]|_)")
_TITLE = re.compile(r"# (.+) (Sector|Subsector)")
_WHERE = re.compile(rf"At (?:([A-P])@)?({SECTOR_PATTERN})(?: of (.{{1,400}}?) Sector)?: ")

_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}+\|)?([^\[\]]{1,200}+)\]\]")
_NEXT_WIKI_CELL = re.compile(r"\|\||!!")
_WIKI_STYLING = re.compile(r"^[^|=]*+=[^|]*+\||'{2,}+")  # a cell's attributes, and emphasis


def as_csv(lines: Sequence[str]) -> list[str] | None:
    """Rewrite any tables of worlds as CSV, and blank every other line so that line numbers stay."""
    if len(lines) > _MOST_LINES or not (rows := _markdown_rows(lines) or _wiki_rows(lines)):
        return None
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerows(map(guarded, rows.get(at, ())) for at in range(len(lines)))
    return file.getvalue().split("\n")


def read_heading(lines: Sequence[str], report: Report) -> Metadata:
    """Read what the title and the first paragraph of our notebook say."""
    title = _TITLE.fullmatch(_plain(lines[0]))
    where = next((found for line in lines[1:5] if (found := _WHERE.match(_plain(line)))), None)
    if not title or not where:
        return Metadata()
    letter, name = where[1], report.safe(1, "region's name", title[1])
    sector_name = report.safe(None, "sector's name", where[3] or "") if letter else name
    names = [sector_name] if sector_name else []
    return Metadata(SectorAddress.parse(where[2]), names, {letter: name} if letter else {})


def _markdown_rows(lines: Sequence[str]) -> Rows:
    rows, in_table = {}, False
    for at, (line, below) in enumerate(pairwise([*lines, ""])):
        if _RULE.match(below):
            in_table = may_be_header(line) and is_header(find_columns(_cells(line)))
        if in_table and "|" in line:
            rows[at] = _cells(line)
    return rows


def _cells(line: str) -> list[str]:
    return [_plain(cell.strip()) for cell in _CELL.findall(line)]


def _plain(text: str) -> str:
    if found := _EMPHASIS.fullmatch(text):
        text = found[2]
    text = found[1] if (found := _LINK.fullmatch(text)) else _WIKI_LINK.sub(r"\1", text)
    return html.unescape(ESCAPED.sub(r"\1", text)) if "\\" in text or "&" in text else text


def _wiki_rows(lines: Sequence[str]) -> Rows:
    if not any(line.startswith("{|") for line in lines):
        return {}
    tables: list[Rows] = [{}]
    start = None
    for at, line in enumerate(lines):
        if line.startswith(("{|", "|}")):
            tables.append({})
            start = None
        elif line.startswith(("|-", "|+")):
            start = None
        elif line.startswith(("|", "!")):
            start = at if start is None else start
            cells = _NEXT_WIKI_CELL.split(_WIKI_LINK.sub(r"\1", line[1:]))
            row = tables[-1].setdefault(start, [])
            row += (html.unescape(_WIKI_STYLING.sub("", cell)).strip() for cell in cells)
    of_worlds = (table for table in tables if table and is_header(find_columns(table[min(table)])))
    return {at: row for table in of_worlds for at, row in table.items()}
