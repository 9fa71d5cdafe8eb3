"""RFC 4180 CSV. A table gains columns only at its very end, since programs read by position."""

import csv
import io
from collections.abc import Iterable, Sequence
from types import NoneType
from typing import Any, NamedTuple

from exporters.documents import Row
from schema.spreadsheets import FORMULA, guarded
from schema.worlds import Place


class Spreadsheet(NamedTuple):
    names: Sequence[str]  # of its columns
    rows: Sequence[Row]  # a row may lack some of the names, and have others


def place_cells(name: str, place: Place) -> dict[str, object]:
    """Fill two columns, like `start` and `start_name`."""
    return {name: place.address, f"{name}_name": place.name}


def prefixed(prefix: str, record: object) -> dict[str, object]:
    """Fill a column for each field of a record, like `earnings_mail`."""
    return {f"{prefix}_{name}": value for name, value in vars(record).items()}


def write(sheet: Spreadsheet) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(sheet.names)
    columns = [_cells([row.get(name) for row in sheet.rows]) for name in sheet.names]
    writer.writerows(zip(*columns, strict=True))
    return file.getvalue()


def _cells(values: list[Any]) -> Iterable[object]:
    """Guard one column's cells.

    Most columns hold only numbers or harmless text, and stay as they are.
    """
    kinds = set(map(type, values)) - {NoneType}
    if kinds <= {int, float}:
        return values
    if all(issubclass(kind, str) for kind in kinds):
        return map(_cell, values) if any(map(FORMULA.match, filter(None, set(values)))) else values
    return map(_cell, values)


def _cell(value: object) -> object:
    if isinstance(value, str):
        return guarded(value)
    if isinstance(value, bool):
        return str(value).lower()
    return guarded(" ".join(map(str, value))) if isinstance(value, list | tuple) else value
