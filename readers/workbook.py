"""The first sheet of an .xlsx workbook, as the text of a CSV whose lines are the sheet's rows."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from readers.report import unreadable
from schema.errors import RefusalError
from schema.limits import FILE_BYTES

SIGNATURE = b"PK\x03\x04"

# The densest sector that the dice throw, with every column of our CSV, has 2.4 MB and 115,000 tags.
MOST_BYTES = 8 * 1024 * 1024
MOST_TAGS = 160_000
MOST_OTHER_TAGS = 15_000  # those of no cell, which are far slower to read
MOST_ROWS, MOST_COLUMNS = 20_000, 256

_OTHER_TAG = re.compile(rb"<(?!/|(?:\w{1,9}:)?(?:row|[cftv]|is|si)[ />])")
_AS_CSV = "Save the sheet as CSV, and send that."
_TOO_LARGE = f"The workbook's first sheet is too large. {_AS_CSV}"
_OTHER_ARCHIVES = {
    "word/document.xml": (
        "The file is a Word document. Copy its list of worlds into a text file or a spreadsheet,"
        " and send that."
    ),
    "content.xml": "The file is an OpenDocument file. Save its table as .xlsx or CSV.",
}
_ARCHIVE = "The file is a zip archive, and no .xlsx workbook. Send the sector file that it holds."


class BoundedArchive(ZipFile):
    """Refuses to unpack more than a sector can need."""

    bytes_left = MOST_BYTES
    tags_left = MOST_TAGS
    other_tags_left = MOST_OTHER_TAGS

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        # The other methods unpack without a bound, and no spreadsheet uses them.
        if self.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("unknown compression")
        with super().open(name) as part:
            data = part.read(self.bytes_left + 1)
        self.bytes_left -= len(data)
        self.tags_left -= data.count(b"<") - data.count(b"</")
        if self.tags_left >= 0:
            self.other_tags_left -= len(_OTHER_TAG.findall(data))
        if min(self.bytes_left, self.tags_left, self.other_tags_left) < 0:
            raise unreadable(_TOO_LARGE)
        if b"<!DOCTYPE" in data or b"\0" in data:  # entities can swell, and UTF-16 would hide them
            raise ValueError("a part is not plain XML")
        return io.BytesIO(data)


def read_workbook(data: bytes) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl would not save
            return _as_csv(_first_sheet(data))
    except RefusalError:
        raise
    except Exception:  # openpyxl raises whatever a damaged part happens to cause
        raise unreadable(f"The file is a damaged workbook or zip archive. {_AS_CSV}") from None


def _first_sheet(data: bytes) -> Iterator[tuple[int, list[dict[str, Any]]]]:
    """Each row's number and cells. load_workbook() would read the styles and other sheets too."""
    archive = BoundedArchive(io.BytesIO(data))
    names = archive.namelist()
    if not any(name.startswith("xl/") for name in names):
        known = (why for name, why in _OTHER_ARCHIVES.items() if name in names)
        raise unreadable(next(known, _ARCHIVE))

    from openpyxl.reader.excel import ExcelReader  # slow to load, and seldom needed
    from openpyxl.worksheet._reader import WorkSheetParser

    reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
    reader.archive = archive
    reader.read_manifest()
    reader.read_workbook()
    sheets = reader.parser.find_sheets()
    part = next(link.target for sheet, link in sheets if sheet.state == "visible")
    reader.read_strings()
    yield from WorkSheetParser(archive.open(part), reader.shared_strings, data_only=True).parse()


def _as_csv(rows: Iterator[tuple[int, list[dict[str, Any]]]]) -> str:
    file, written, room = io.StringIO(), 0, FILE_BYTES
    writer = csv.writer(file, lineterminator="\n")
    for number, cells in rows:
        texts = {cell["column"]: str(cell["value"]) for cell in cells if cell["value"] is not None}
        if not texts:
            continue
        room -= max(texts) + sum(map(len, texts.values()))
        if number > MOST_ROWS or max(texts) > MOST_COLUMNS or room < 0:
            raise unreadable(_TOO_LARGE)
        file.write("\n" * (number - written - 1))
        written = max(number, written + 1)
        # A vertical tab is a line break within a cell, and leaves the row on one line.
        values = ["\v".join(texts.get(at + 1, "").splitlines()) for at in range(max(texts))]
        if len(values) == 1:  # a comment, or a line of a sector file that was pasted in
            file.write(values[0] + "\n")
        else:
            writer.writerow(values)
    return file.getvalue()
