"""A program that turns an .xlsx workbook's first sheet into a CSV whose lines are the sheet's rows.

It is a filter, and its argument is the most text that it may write. It imports nothing of ours, so
that it starts quickly.
"""

import csv
import io
import re
import sys
from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

TOO_LARGE, DAMAGED = 65, 66  # exit codes, clear of Python's own

# The densest sector that the dice throw, with every column of our CSV, has 2.4 MB and 115,000 tags.
MOST_BYTES = 8 * 1024 * 1024
MOST_TAGS = 160_000
MOST_OTHER_TAGS = 15_000  # those of no cell, which are far slower to read
MOST_ROWS, MOST_COLUMNS = 20_000, 256

_OTHER_TAG = re.compile(rb"<(?!/|(?:\w{1,9}:)?(?:row|[cftv]|is|si)[ />])")


class TooLargeError(Exception):
    """The sheet holds more than a sector can need."""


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
            raise TooLargeError
        if b"<!DOCTYPE" in data or b"\0" in data:  # entities can swell, and UTF-16 would hide them
            raise ValueError("a part is not plain XML")
        return io.BytesIO(data)


def main(room: int) -> int:
    try:
        text = _as_csv(_first_sheet(sys.stdin.buffer.read()), room)
    except TooLargeError:
        return TOO_LARGE
    except ImportError:  # no fault of the file's
        raise
    except Exception:  # openpyxl raises whatever a damaged part happens to cause
        return DAMAGED
    sys.stdout.buffer.write(text.encode())
    return 0


def _first_sheet(data: bytes) -> Iterator[tuple[int, list[dict[str, Any]]]]:
    """Each row's number and cells. load_workbook() would read the styles and other sheets too."""
    from openpyxl.reader.excel import ExcelReader  # here, or a worker would load it too
    from openpyxl.worksheet._reader import WorkSheetParser

    reader = ExcelReader(io.BytesIO(data), read_only=True, keep_links=False)
    reader.archive = archive = BoundedArchive(io.BytesIO(data))
    reader.read_manifest()
    reader.read_workbook()
    sheets = reader.parser.find_sheets()
    part = next(link.target for sheet, link in sheets if sheet.state == "visible")
    reader.read_strings()
    yield from WorkSheetParser(archive.open(part), reader.shared_strings, data_only=True).parse()


def _as_csv(rows: Iterator[tuple[int, list[dict[str, Any]]]], room: int) -> str:
    file, written = io.StringIO(), 0
    writer = csv.writer(file, lineterminator="\n")
    for number, cells in rows:
        texts = {cell["column"]: str(cell["value"]) for cell in cells if cell["value"] is not None}
        if not texts:
            continue
        room -= max(texts) + sum(map(len, texts.values()))
        if number > MOST_ROWS or max(texts) > MOST_COLUMNS or room < 0:
            raise TooLargeError
        file.write("\n" * (number - written - 1))
        written = max(number, written + 1)
        # A vertical tab is a line break within a cell, and leaves the row on one line.
        values = ["\v".join(texts.get(at + 1, "").splitlines()) for at in range(max(texts))]
        if len(values) == 1:  # a comment, or a line of a sector file that was pasted in
            file.write(values[0] + "\n")
        else:
            writer.writerow(values)
    return file.getvalue()


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
