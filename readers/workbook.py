"""Reads an .xlsx workbook in a passing process, since openpyxl would stay in a worker for good."""

import io
import subprocess
import sys
from zipfile import ZipFile

from readers import first_sheet
from readers.report import unreadable
from schema.limits import FILE_BYTES

SIGNATURE = b"PK\x03\x04"

# -P keeps our modules from hiding others of the same name. openpyxl warns of features that it would
# not save.
_READER = [sys.executable, "-P", "-Wignore", first_sheet.__file__, str(FILE_BYTES)]

_AS_CSV = "Save the sheet as CSV, and send that."
_DAMAGED = f"The file is a damaged workbook or zip archive. {_AS_CSV}"
_REFUSALS = {
    first_sheet.TOO_LARGE: f"The workbook's first sheet is too large. {_AS_CSV}",
    first_sheet.DAMAGED: _DAMAGED,
}
_OTHER_ARCHIVES = {
    "word/document.xml": (
        "The file is a Word document. Copy its list of worlds into a text file or a spreadsheet,"
        " and send that."
    ),
    "content.xml": "The file is an OpenDocument file. Save its table as .xlsx or CSV.",
}
_ARCHIVE = "The file is a zip archive, and no .xlsx workbook. Send the sector file that it holds."


def read_workbook(data: bytes) -> str:
    """Its first sheet, as the text of a CSV whose lines are the sheet's rows."""
    _check_is_workbook(data)
    # A signal that asks the server's whole group to stop kills the reader, but the request goes on.
    if (reader := _run_reader(data)).returncode < 0:
        reader = _run_reader(data)
    if reader.returncode in _REFUSALS:
        raise unreadable(_REFUSALS[reader.returncode])
    reader.check_returncode()
    return reader.stdout.decode()


def _run_reader(data: bytes) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(_READER, input=data, stdout=subprocess.PIPE)


def _check_is_workbook(data: bytes) -> None:
    try:
        names = ZipFile(io.BytesIO(data)).namelist()
    except Exception:  # zipfile raises whatever a damaged directory happens to cause
        raise unreadable(_DAMAGED) from None
    if not any(name.startswith("xl/") for name in names):
        known = (why for name, why in _OTHER_ARCHIVES.items() if name in names)
        raise unreadable(next(known, _ARCHIVE))
