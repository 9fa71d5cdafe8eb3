"""The warnings of one reading, and the cleaning of text that leaves it."""

import heapq
import re
import unicodedata
from enum import StrEnum, auto

from exporters.wording import counted
from schema.given import FileWarning
from schema.text import UNPRINTABLE

LONGEST_CELL = 200
MOST_WARNINGS = 2000  # more than a sector has hexes
LONGEST_QUOTE = 40

# TravellerMap drops a whole file for one character beyond U+FFFF.
_UNSAFE = re.compile(rf"[{UNPRINTABLE}\U00010000-\U0010ffff]")


class Kind(StrEnum):
    UNREADABLE_ROW = auto()
    UNREADABLE_FIELD = auto()
    DUPLICATE_HEX = auto()
    TRADE_CODES = auto()
    SEVERAL_SECTORS = auto()
    UNKNOWN_COLUMNS = auto()
    MORE_WARNINGS = auto()


class Report:
    def __init__(self) -> None:
        self.faults = 0  # what a strict reading refuses
        self._notes: list[tuple[int, int, Kind, str]] = []

    def note(self, line: int | None, kind: Kind, detail: str) -> None:
        self._notes.append((line or 0, len(self._notes), kind, detail))

    def bad_row(self, line: int, detail: str) -> None:
        self.faults += 1
        self.note(line, Kind.UNREADABLE_ROW, detail)

    def bad_field(self, line: int, detail: str) -> None:
        self.faults += 1
        self.note(line, Kind.UNREADABLE_FIELD, detail)

    def safe(self, line: int, what: str, text: str) -> str:
        """Text that any format can hold in a cell of one line, with a warning if it changed."""
        # Only the start is composed, since a long run of accents takes quadratic time.
        text = unicodedata.normalize("NFC", text[:LONGEST_CELL]) + text[LONGEST_CELL:]
        if len(text) > LONGEST_CELL:
            self.bad_field(
                line, f"The {what} is cut from {len(text)} to {LONGEST_CELL} characters."
            )
            text = text[:LONGEST_CELL]
        if found := _UNSAFE.search(text):
            code = f"U+{ord(found[0]):04X}"
            self.bad_field(line, f"The {what} cannot hold {code}, and is read as {quote(text)}.")
        return _printable(text).strip()

    def warnings(self) -> list[FileWarning]:
        """Those about the whole file, then the others by line."""
        listed = [
            FileWarning(line or None, kind.value, detail)
            for line, _, kind, detail in heapq.nsmallest(MOST_WARNINGS, self._notes)
        ]
        if rest := len(self._notes) - len(listed):
            detail = f"Not listed: {counted(rest, 'more warning')}."
            listed.append(FileWarning(None, Kind.MORE_WARNINGS.value, detail))
        return listed


def quote(text: str) -> str:
    """A user's text, fit to stand in a message."""
    ellipsis = "..." if len(text) > LONGEST_QUOTE else ""
    return f"'{_printable(text[:LONGEST_QUOTE])}{ellipsis}'"


def _printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "?", text)
