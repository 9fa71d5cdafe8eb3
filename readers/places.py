"""Which sector a table's rows say that they lie in. An import is one sector."""

import re
from collections import Counter

from readers.report import Concern, Report, quote
from readers.rows import Cells, Row
from schema.addresses import LETTERS, SUBSECTOR_COLUMNS, SUBSECTOR_ROWS, SectorAddress

_COORDINATE = re.compile(r"([-+]?[0-9]{1,3})(?:[.,]00?)?")


def choose_sector(
    rows: list[Row], wanted: SectorAddress | None, report: Report
) -> tuple[SectorAddress | None, list[Row]]:
    """Choose the wanted sector if it has rows, or else the one with most. Return its rows too."""
    sectors = [_sector_of(row, report) for row in rows]
    counts = Counter(filter(None, sectors))
    chosen = wanted if wanted in counts else max(counts, key=counts.__getitem__, default=None)

    kept = []
    for row, sector in zip(rows, sectors, strict=True):
        if sector in (None, chosen):
            kept.append(row)
        else:
            detail = f"The row lies in sector {sector}, and an import is one sector, here {chosen}."
            report.bad_row(row.line, detail)
    if chosen is None:
        _note_several_names(kept, report)
    return chosen, kept


def in_subsector(number: str, letter: str) -> str:
    """Renumber a hex of 0101-0810 that is counted from the corner of a lettered subsector."""
    if len(letter) != 1 or letter.upper() not in LETTERS:
        return number
    column, row = int(number[:2]), int(number[2:])
    if column > SUBSECTOR_COLUMNS or row > SUBSECTOR_ROWS:
        return number
    down, across = divmod(LETTERS.index(letter.upper()), 4)
    return f"{column + across * SUBSECTOR_COLUMNS:02}{row + down * SUBSECTOR_ROWS:02}"


def written_place(cells: Cells) -> tuple[str, str] | None:
    x, y = cells.get("sector_x", ""), cells.get("sector_y", "")
    if x or y:
        return x, y
    if "address" not in cells:
        return None
    number, _, sector = cells["address"].partition("@")
    x, _, y = sector.partition(",")
    return (x, y) if sector and number.isdecimal() else None


def _sector_of(row: Row, report: Report) -> SectorAddress | None:
    if not (place := written_place(row.cells)):
        return None
    x, y = (_COORDINATE.fullmatch(text.replace("\u2212", "-")) for text in place)
    if x and y:
        return SectorAddress(int(x[1]), int(y[1]))
    report.bad_field(row.line, f"{quote(','.join(place))} is no sector, like 1,-2.")
    return None


def _note_several_names(rows: list[Row], report: Report) -> None:
    """Warn of several sectors' names. They may be spellings of one, so no row is left out."""
    written = (row.cells.get("sector_name") or row.cells.get("sector") for row in rows)
    names = list({name.casefold(): name for name in written if name}.values())
    if len(names) > 1:
        detail = (
            f"The rows name {len(names)} sectors, such as {quote(names[0])} and {quote(names[1])},"
            " and are read as one. Give each a file of its own."
        )
        report.note(None, Concern.SEVERAL_SECTORS, detail)
