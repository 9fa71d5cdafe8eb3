"""RFC 4180 CSV. A table gains columns only at its very end, since programs read by position."""

import csv
import io
import re
from collections.abc import Iterable
from types import NoneType
from typing import Any

from exporters.documents import Link, Table

# A spreadsheet would run such text as a formula. Text that already begins with apostrophes gets
# one more, so that a reader can always take one away.
FORMULA = re.compile(r"'*[=+\-@\t\r]")


def write(table: Table) -> str:
    columns = [column for column in table.columns if column.name]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(column.name for column in columns)
    cells = [_cells([*map(column.value, table.rows)]) for column in columns]
    writer.writerows(zip(*cells, strict=True))
    return file.getvalue()


def guarded(text: str) -> str:
    """Text that a spreadsheet will show and not run."""
    return f"'{text}" if FORMULA.match(text) else text


def _cells(values: list[Any]) -> Iterable[object]:
    """Of one column. Most hold only numbers, or only harmless text, and stay as they are."""
    kinds = set(map(type, values)) - {NoneType}
    if kinds <= {int, float}:
        return values
    if all(issubclass(kind, str) for kind in kinds):
        return map(_cell, values) if any(map(FORMULA.match, filter(None, set(values)))) else values
    return map(_cell, values)


def _cell(value: object) -> object:
    if isinstance(value, str | Link):
        return guarded(str(value))
    if isinstance(value, bool):
        return str(value).lower()
    return guarded(" ".join(value)) if isinstance(value, list | tuple) else value
