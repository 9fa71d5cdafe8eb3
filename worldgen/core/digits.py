"""Ranges of digits as rulebooks write them, so that a table in code can look like the page."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache
from operator import getitem
from typing import Generic, TypeVar

from schema.ehex import HIGHEST, VALUES

T = TypeVar("T")
Condition = str | tuple[Hashable, ...]


def digits(text: str) -> frozenset[int]:
    """Read the values that a rulebook would write like "0,1,9+" or "2-5,A"."""
    values: set[int] = set()
    for part in text.split(","):
        last = HIGHEST if part.endswith("+") else VALUES[part[-1]]
        values.update(range(VALUES[part[0]], last + 1))
    return frozenset(values)


def by_digit(rows: Iterable[tuple[str, T]]) -> dict[int, T]:
    return {value: entry for text, entry in rows for value in sorted(digits(text))}


def dms(rows: dict[str, int]) -> dict[int, int]:
    """Tabulate a DM for every digit, 0 where the table has none."""
    return dict.fromkeys(range(HIGHEST + 1), 0) | by_digit(rows.items())


class DigitTable(Generic[T]):
    """A table whose rows hold conditions, and last an entry for whatever meets them all.

    A condition is a range of digits, which takes any if it is empty, or else a tuple of values.
    """

    def __init__(self, rows: Iterable[tuple[*tuple[Condition, ...], T]]) -> None:
        *columns, self._entries = zip(*rows, strict=True)
        self._columns = [_rows_by_value(column) for column in columns]
        self._entries_in = lru_cache(maxsize=2048)(self._list_entries)

    def all(self, *values: Hashable) -> tuple[T, ...]:
        """Return the entries of the rows that fit a value for each column."""
        rows = -1
        for allowed in map(getitem, self._columns, values):
            rows &= allowed
        return self._entries_in(rows)

    def first(self, *values: Hashable) -> T:
        return self.all(*values)[0]

    def _list_entries(self, rows: int) -> tuple[T, ...]:
        return tuple(entry for row, entry in enumerate(self._entries) if rows >> row & 1)


def _rows_by_value(column: Iterable[Condition]) -> dict[Hashable, int]:
    """Map each value to a number with a bit for each row that allows it."""
    rows: dict[Hashable, int] = defaultdict(int)
    for row, cell in enumerate(column):
        for value in digits(cell or "0+") if isinstance(cell, str) else cell:
            rows[value] |= 1 << row
    return rows
