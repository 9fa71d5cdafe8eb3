"""RFC 4180 CSV. A table gains columns only at its very end, since programs read by position."""

import csv
import io
import re

from exporters.documents import Link, Table

# A spreadsheet would run such text as a formula. Text that already begins with apostrophes gets
# one more, so that a reader can always take one away.
FORMULA = re.compile(r"'*[=+\-@\t\r]")


def write(table: Table) -> str:
    columns = [column for column in table.columns if column.name]
    values = [column.value for column in columns]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(column.name for column in columns)
    writer.writerows([_cell(value(row)) for value in values] for row in table.rows)
    return file.getvalue()


def guarded(text: str) -> str:
    """Text that a spreadsheet will show and not run."""
    return f"'{text}" if FORMULA.match(text) else text


def _cell(value: object) -> object:
    if isinstance(value, str | Link):
        return guarded(str(value))
    if isinstance(value, bool):
        return str(value).lower()
    return guarded(" ".join(value)) if isinstance(value, list | tuple) else value
