"""T5 columns and legacy SEC: rows laid out with spaces, under a header or not."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from readers.comments import is_link
from readers.freeform import RowStyle, judge_style, read_freeform
from readers.headers import find_columns, may_be_header
from readers.report import Report
from readers.rows import ANY_UWP, FOUR_DIGITS, PLACED_PBG, UWP, Cells, Row, has_uwp, is_comment

LEGACY_ORDER = ("name", "hex", "uwp", "bases", "remarks", "zone", "pbg", "allegiance", "stars")
_ROUTE, _SUBSECTOR = "$", "@"
_SHORTEST_ROW = len("0101 A78")
_LONGEST_UNTABBED = 1000  # or a line of nothing but tabs would grow eightfold

_TITLE = re.compile(
    r"[{(\[] ?[IEC]x ?[})\]]|Trade Codes?|Stellar Data|Travel Zone|World Name|Gas Giants?"
    r"|U[WP]P Code|\S++",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-= ]++")
_DASHES = re.compile(r"[-=]++")
_UWP_BETWEEN_TABS = re.compile(rf"\t{UWP}\t")
_PBG = re.compile(PLACED_PBG)
# Misaligned, these cannot be told by their shape or their neighbours.
_ONLY_BY_PLACE = ("climate", "resource_units", "note", "gas_giants")


class Layout(NamedTuple):
    spans: dict[str, slice]
    gaps: list[int]  # the places between columns, which an aligned row leaves blank

    def cut(self, line: str) -> Cells:
        return {field: line[span].strip() for field, span in self.spans.items()}

    def parts(self, line: str) -> bool:
        """Whether the columns divide the line without breaking a word."""
        for gap in self.gaps:
            if gap + 1 >= len(line):
                break
            if not line[gap].isspace() and not line[gap + 1].isspace():
                return False
        return True


def read_columns(lines: Sequence[str], sample: list[str], report: Report) -> Iterator[Row]:
    style, layout = judge_style([_untabbed(line) for line in sample]), None
    for number, line in enumerate(lines, 1):
        if len(line) < _SHORTEST_ROW or line.startswith((_ROUTE, _SUBSECTOR)) or is_comment(line):
            continue
        line = _untabbed(line.rstrip())
        if may_be_header(line) and not has_uwp(line):
            report.header()
            layout = _layout(line, lines[number] if number < len(lines) else "") or layout
        if is_link(line):
            continue
        if layout:
            row = _read_under(layout, number, line, style, report)
        else:
            row = read_freeform(number, line, style)
        if row:
            yield row


def _untabbed(line: str) -> str:
    """Editors put tabs for runs of spaces. Tabs on both sides of the UWP divide cells instead."""
    stays = "\t" not in line or len(line) > _LONGEST_UNTABBED or _UWP_BETWEEN_TABS.search(line)
    return line if stays else line.expandtabs()


def _layout(header: str, below: str) -> Layout | None:
    """Set by the line of dashes under the header, or else by the titles themselves."""
    titles = list(_TITLE.finditer(header))
    columns = find_columns([title[0] for title in titles])
    dashes = list(_DASHES.finditer(below)) if _RULE.fullmatch(below) else []
    is_prose = not dashes and 2 * len(columns) <= len(titles)
    if not {"hex", "uwp"} <= columns.keys() or is_prose or _is_legacy(list(columns)):
        return None
    starts = [0, *(mark.start() for mark in (dashes if len(dashes) == len(titles) else titles)[1:])]
    ends = [*starts[1:], None]
    spans = {field: slice(starts[place], ends[place]) for field, place in columns.items()}
    return Layout(spans, [start - 1 for start in starts[1:]])


def _is_legacy(fields: list[str]) -> bool:
    """A legacy file's header is a rough guide, which often leaves columns out."""
    in_order = fields == [field for field in LEGACY_ORDER if field in fields]
    return in_order and "name" in fields and "pbg" in fields


def _read_under(
    layout: Layout, number: int, line: str, style: RowStyle, report: Report
) -> Row | None:
    hex, uwp = line[layout.spans["hex"]].strip(), line[layout.spans["uwp"]].strip()
    by_place = Row(number, line, {"hex": hex, "uwp": uwp}, partial(layout.cut, line))
    has_hex = bool(FOUR_DIGITS.fullmatch(hex))
    if ANY_UWP.fullmatch(uwp) and layout.parts(line):
        if has_hex:
            return by_place._replace(other_cells=partial(_aligned, layout, by_place, style, report))
        if not read_freeform(number, line, style):
            return by_place
    if loose := read_freeform(number, line, style):
        return loose._replace(other_cells=partial(_misaligned, layout, loose, report))
    return by_place if has_hex and (uwp or layout.cut(line).get("name")) else None


def _aligned(layout: Layout, row: Row, style: RowStyle, report: Report) -> Cells:
    """A row may keep to the columns up to its UWP, and stray after it."""
    cells = row.other_cells()
    if not _PBG.fullmatch(cells.get("pbg", "000")):
        loose = read_freeform(row.line, row.text, style)
        if loose and loose.other_cells().get("pbg"):
            return _misaligned(layout, loose, report)
    return cells


def _misaligned(layout: Layout, row: Row, report: Report) -> Cells:
    if lost := [field for field in _ONLY_BY_PLACE if field in layout.spans]:
        what = " and ".join(lost).replace("_", " ")
        report.bad_field(row.line, f"The row is out of line with the header, so {what} is lost.")
    cells = row.other_cells()
    return {field: text for field, text in cells.items() if text or field in layout.spans}
