"""From the values of a table's row to its cells, less what a spreadsheet did to them."""

import re
import string
from functools import partial

from readers.headers import DIGITS, Columns
from readers.rows import ANY_UWP, FOUR_DIGITS, Cells, Row, has_uwp
from schema.ehex import EHEX
from schema.spreadsheets import GUARDED_ROW

# A spreadsheet takes these for numbers, and drops their leading zeros.
_WIDTHS = {"hex": 4, "pbg": 3, "cultural": 4, "climate": 2}
_NUMBER = re.compile(r"""(?:'|=")?([0-9]{1,4})(?:[.,]00?)?"?""")
_GUARDED = re.compile(r"'++[=+\-@\t\r]")
_BLANK_OR_NUMBER = re.compile(r"[-:=\s0-9.,\u2013\u2014]*+")
# East Asian keyboards type these, each 0xFEE0 above its plain form.
_FULL_WIDTH = {ord(plain) + 0xFEE0: plain for plain in string.ascii_letters + string.digits + "?+-"}
_DECIMAL = {f"{n}{point}": digit for n, digit in enumerate(EHEX) for point in ("", ".0", ".00")}
_DECIMAL |= {f"0{n}": str(n) for n in range(10)}

_PLACE = ("address", "sector", "sector_x", "sector_y", "sector_name", "subsector")
_TEXTS = {
    *("name", "remarks", "trade_codes", "comments", "note", "allegiance", "stars"),
    *("description", "polity", "sector", "sector_name", "subsector", "subsector_name"),
}
_CONTENT = ("uwp", "name", "remarks", "pbg", "stars", "starport")


class CellReader:
    """Reads the rows under one header. In a `literal` table, quotes and apostrophes are text."""

    def __init__(self, columns: Columns, literal: bool = False) -> None:
        self._columns = columns
        self._literal = literal
        self._first = [field for field in ("hex", "uwp", *_PLACE) if field in columns]
        self._content = [field for field in _CONTENT if field in columns]

    def row(self, line: int, text: str, values: list[str]) -> Row:
        cells = {field: self._cell(field, values) for field in self._first}
        if "uwp" not in cells:
            cells["uwp"] = self._joined_digits(values)
        return Row(line, text, cells, partial(self._cells, values))

    def is_world(self, row: Row, values: list[str]) -> bool:
        """Tell whether a row is a world. A hex with nothing beside it is empty space."""
        hex, uwp = row.cells["hex"], row.cells["uwp"]
        if FOUR_DIGITS.match(hex):
            return len(uwp) > 1 or any(self._cell(f, values).strip("-") for f in self._content)
        return len(uwp) > 4 and bool(hex[:1].isdecimal() or ANY_UWP.match(uwp) or has_uwp(uwp))

    def is_attempt(self, row: Row, values: list[str]) -> bool:
        """Tell whether a row that is no world was meant as one, unlike a heading or a total."""
        if not _BLANK_OR_NUMBER.fullmatch(row.cells["uwp"]):
            return bool(self._columns.get("uwp") or any(values[1:]))
        name = self._cell("name", values) if "name" in self._columns else ""
        return not _BLANK_OR_NUMBER.fullmatch(name) and any(values[1:])

    def _cells(self, values: list[str]) -> Cells:
        return {field: self._cell(field, values) for field in self._columns}

    def _cell(self, field: str, values: list[str]) -> str:
        place = self._columns[field]
        if place >= len(values):  # editors trim trailing tabs
            return ""
        text = values[place].rstrip("\0").strip()
        if field not in _TEXTS:
            text = text.strip('"') if self._literal else text
            text = without_full_width(text)
        if text[:1] == "'" and _GUARDED.match(text):
            return text if self._literal and not values[-1].endswith(GUARDED_ROW) else text[1:]
        return _with_zeros(field, text) if field in _WIDTHS else text

    def _joined_digits(self, values: list[str]) -> str:
        """Assemble the UWP of a table with a column for each digit, in decimal or eHex."""
        written = [self._cell(field, values) for field in DIGITS]
        *digits, tech = map(as_ehex, written)
        if all(len(digit) == 1 for digit in (*digits, tech)):
            return f"{''.join(digits)}-{tech}"
        return "/".join(written) if any(written) else ""


def as_ehex(number: str) -> str:
    """Write a decimal number as its eHex digit, and leave any other text as it is."""
    return _DECIMAL.get(number, number)


def without_full_width(code: str) -> str:
    """Replace full-width letters and digits with plain ones."""
    return code if code.isascii() else code.translate(_FULL_WIDTH)


def _with_zeros(field: str, text: str) -> str:
    width = _WIDTHS[field]
    if (len(text) == width and text.isalnum()) or not (number := _NUMBER.fullmatch(text)):
        return text
    is_code = field != "hex" or len(number[1]) >= len("101")
    return number[1].zfill(width) if is_code else text
