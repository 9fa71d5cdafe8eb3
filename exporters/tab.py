"""T5 tab-delimited. Its readers want the header on line 1, so it has no comments."""

from exporters.t5 import abbreviation, cells
from schema.spreadsheets import FORMULA, GUARDED_ROW, T5_TAB_COLUMNS, guarded
from worldgen.regions.region import Region
from worldgen.regions.t5 import Unsurveyed, t5_of
from worldgen.worlds.universe import Mainworld

_TEXTS = ("Name", "Remarks", "Allegiance", "Stars")


def write(region: Region) -> str:
    sector = abbreviation(region)
    rows = [f"{sector}\t{_row(world)}\n" for world in region.all_worlds]
    return "\t".join(T5_TAB_COLUMNS) + "\n" + "".join(rows)


def _row(world: Mainworld | Unsurveyed) -> str:
    units, end = t5_of(world).resource_units, ""
    row = cells(world) | {"SS": world.hex.letter, "RU": "" if units is None else str(units)}
    for name in _TEXTS:
        # Dashes alone are no formula, and `--` is an allegiance that other tools know.
        if FORMULA.match(text := row[name]) and text.strip("-"):
            row[name], end = guarded(text), GUARDED_ROW
    return "\t".join(map(row.__getitem__, T5_TAB_COLUMNS[1:])) + end
