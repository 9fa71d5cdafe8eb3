"""The warnings of one reading, and the cleaning of text that leaves it."""

import re
from collections.abc import Callable
from enum import StrEnum, auto

from schema.errors import Code, RefusalError
from schema.sector_files import FileWarning
from schema.text import UNPRINTABLE, compose

LONGEST_CELL = 200
MOST_WARNINGS = 2000  # more than a sector has hexes
MOST_HEADERS = 5000
LONGEST_QUOTE = 40

# TravellerMap drops a whole file for one character beyond U+FFFF.
_UNSAFE = re.compile(rf"[{UNPRINTABLE}\U00010000-\U0010ffff]")

Detail = str | Callable[[], str]  # a function is called only if its warning will be listed


class Concern(StrEnum):
    UNREADABLE_ROW = auto()
    UNREADABLE_FIELD = auto()
    DUPLICATE_HEX = auto()
    TRADE_CODES = auto()
    SEVERAL_SECTORS = auto()
    UNKNOWN_COLUMNS = auto()
    UNPLACED_WORDS = auto()
    AMBIGUOUS_COLUMNS = auto()
    AMBIGUOUS_BASES = auto()
    SHEETS = auto()
    METADATA = auto()
    MORE_WARNINGS = auto()


class Report:
    def __init__(self) -> None:
        self.faults = 0  # what a strict reading refuses
        self._headers = 0
        self._counts = dict.fromkeys(Concern, 0)
        self._notes: list[FileWarning] = []

    def note(self, line: int | None, kind: Concern, detail: Detail) -> None:
        self._counts[kind] += 1
        if self._counts[kind] <= MOST_WARNINGS:
            text = detail if isinstance(detail, str) else detail()
            self._notes.append(FileWarning(line or None, kind.value, text))

    def bad_row(self, line: int, detail: Detail) -> None:
        self.faults += 1
        self.note(line, Concern.UNREADABLE_ROW, detail)

    def bad_field(self, line: int | None, detail: Detail) -> None:
        self.faults += 1
        self.note(line, Concern.UNREADABLE_FIELD, detail)

    def has(self, kind: Concern) -> bool:
        return bool(self._counts[kind])

    def header(self) -> None:
        """Count a header, and refuse a file with too many, since each is slow to read."""
        self._headers += 1
        if self._headers > MOST_HEADERS:
            raise self.refusal(f"The file has more than {MOST_HEADERS:,} headers.")

    def refusal(self, detail: str) -> RefusalError:
        return RefusalError(Code.UNREADABLE_FILE, detail, warnings=self.warnings())

    def safe(self, line: int | None, what: str, text: str, longest: int = LONGEST_CELL) -> str:
        """Text that any format can hold in a cell of one line, with a warning if it changed."""
        if len(text) <= longest and text.isascii() and text.isprintable():
            return text.strip()
        # Only the start is composed, since a long run of accents takes quadratic time.
        text = compose(text[:longest]) + text[longest:]
        if len(text) > longest:
            self.bad_field(line, f"The {what} is cut from {len(text)} to {longest} characters.")
            text = text[:longest]
        if found := _UNSAFE.search(text):
            code = f"U+{ord(found[0]):04X}"
            self.bad_field(line, f"The {what} cannot hold {code}, and is read as {quote(text)}.")
        return _printable(text).strip()

    def warnings(self) -> list[FileWarning]:
        """List the warnings about the whole file, and then the others by line."""
        listed = sorted(self._notes, key=lambda warning: warning.line or 0)[:MOST_WARNINGS]
        if rest := sum(self._counts.values()) - len(listed):
            detail = f"Not listed: {counted(rest, 'more warning')}."
            listed.append(FileWarning(None, Concern.MORE_WARNINGS.value, detail))
        return listed


def unreadable(detail: str) -> RefusalError:
    return Report().refusal(detail)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def quote(text: str, longest: int = LONGEST_QUOTE) -> str:
    """Shorten and quote a user's text for a message."""
    ellipsis = "..." if len(text) > longest else ""
    return f"'{_printable(text[:longest])}{ellipsis}'"


def about_row(cause: str, text: str) -> str:
    return f"{cause} The row is {quote(text.strip(), 2 * LONGEST_QUOTE)}."


def _printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "?", text)
