"""Which sector a table's rows say that they lie in. An import is one sector."""

import re
from collections import Counter

from readers.report import Kind, Report, quote
from readers.rows import Row
from schema.addresses import SectorAddress

_WHOLE = re.compile(r"[.,]00?$")

Place = tuple[str, str]


def choose_sector(
    rows: list[Row], wanted: SectorAddress | None, report: Report
) -> tuple[SectorAddress | None, list[Row]]:
    """The wanted sector if rows lie there, or else the one with most rows; and those rows."""
    written = [_place(row) for row in rows]
    sectors = {place: _sector(place) for place in set(written) if place}
    counts = Counter(sector for place in written if place and (sector := sectors[place]))
    chosen = wanted if wanted in counts else max(counts, key=counts.__getitem__, default=None)

    kept = []
    for row, place in zip(rows, written, strict=True):
        sector = sectors[place] if place else None
        if place and not sector:
            report.bad_field(row.line, f"{quote(','.join(place))} is no sector, like 1,-2.")
        if sector in (None, chosen):
            kept.append(row)
        else:
            detail = f"The row lies in sector {sector}, and an import is one sector, here {chosen}."
            report.bad_row(row.line, detail)
    if chosen is None:
        _note_several_names(kept, report)
    return chosen, kept


def _place(row: Row) -> Place | None:
    x, y = row.cells.get("sector_x", ""), row.cells.get("sector_y", "")
    if x or y:
        return x, y
    number, _, sector = row.cells.get("address", "").partition("@")
    x, _, y = sector.partition(",")
    return (x, y) if sector and number.isdecimal() else None


def _sector(place: Place) -> SectorAddress | None:
    x, y = (_WHOLE.sub("", part).replace("\u2212", "-").removeprefix("+") for part in place)
    try:
        return SectorAddress.parse(f"{x},{y}")
    except ValueError:
        return None


def _note_several_names(rows: list[Row], report: Report) -> None:
    """Names may be two spellings of one sector's, so no row is left out for its name."""
    written = (row.cells.get("sector_name") or row.cells.get("sector") for row in rows)
    names = list({name.casefold(): name for name in written if name}.values())
    if len(names) > 1:
        detail = (
            f"The rows name {len(names)} sectors, such as {quote(names[0])} and {quote(names[1])},"
            " and are read as one. Import each from a file of its own."
        )
        report.note(None, Kind.SEVERAL_SECTORS, detail)
