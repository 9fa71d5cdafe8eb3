"""Says why a file gave no world, and what to do about it."""

import re

from exporters.wording import counted
from readers.delimited import DELIMITERS, split_cells
from readers.headers import LONGEST_HEADER, find_columns
from readers.report import Report
from readers.rows import SAMPLE

_SPREADSHEET = "Save its sheet as CSV, and send that."
_SIGNATURES = {
    b"PK\x03\x04": f"The file is a workbook (.xlsx or .ods) or a zip archive. {_SPREADSHEET}",
    b"\xd0\xcf\x11\xe0": f"The file is an Office document, such as an .xls. {_SPREADSHEET}",
    b"\x1f\x8b": "The file is compressed with gzip. Unpack it first.",
    b"%PDF": "The file is a PDF. Copy its table of worlds into a text file.",
    b"{\\rtf": "The file is rich text. Save it as plain text.",
}
_FORMATS = "Send the worlds as T5 columns, T5 tab, legacy SEC or CSV."
_NO_HEADER = "The file has no world. A table needs a header that names its Hex and UWP columns."
_JSON = re.compile(r'[\[{]\s*+["{]')


def diagnose_bytes(data: bytes) -> str | None:
    """For a kind of file that is known by its first bytes."""
    return next((why for start, why in _SIGNATURES.items() if data.startswith(start)), None)


def diagnose_header(lines: list[str]) -> str:
    """For a table of worlds with no header that we can follow."""
    return _lacking_column(lines[:SAMPLE]) or _NO_HEADER


def diagnose_text(text: str | None, lines: list[str], has_header: bool, report: Report) -> str:
    if text is None or "\0" in text:
        return (
            "The file is binary, or text in an encoding other than UTF-8, UTF-16 with a BOM or"
            " Windows-1252. Save it as UTF-8."
        )
    start = text.lstrip()[:LONGEST_HEADER]
    if not start:
        return "The file is empty."
    if start.startswith("<"):
        kind = "sector metadata in XML" if "<Sector" in start else "XML or HTML"
        return f"The file is {kind}, which has no rows of worlds. {_FORMATS}"
    if _JSON.match(start):
        return f"The file is JSON. {_FORMATS}"
    if not has_header and (lack := _lacking_column(lines[:SAMPLE])):
        return lack
    if report.faults:
        return f"The file has no world: {counted(report.faults, 'row')} could not be read."
    if has_header:
        return "The file has a header, and no world under it."
    return (
        f"The file has no world: no line has a hex like 0304 and a UWP like E572366-5. {_FORMATS}"
    )


def _lacking_column(lines: list[str]) -> str | None:
    rows = [
        split_cells(line[:LONGEST_HEADER], delimiter)
        for line in lines
        for delimiter in DELIMITERS
        if delimiter in line and not line.startswith("#")
    ]
    for cells in rows:
        columns = find_columns(cells)
        if ("hex" in columns) != ("uwp" in columns):
            title = "UWP" if "hex" in columns else "Hex"
            return f"The header has no {title} column. A table needs both Hex and UWP."
    if any(cell.strip().isdecimal() for cells in rows for cell in cells):
        return _NO_HEADER
    return None
