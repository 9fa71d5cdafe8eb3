"""T5 tab-delimited. Its readers want the header on line 1, so it has no comments."""

from exporters.t5 import abbreviation, all_worlds, cells
from schema.sheets import RegionSheet

COLUMNS = (
    *("SS", "Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars"),
    *("{Ix}", "(Ex)", "[Cx]", "Nobility", "W", "RU"),
)


def write(sheet: RegionSheet) -> str:
    sector = abbreviation(sheet)
    rows = [[sector, *map(cells(world).__getitem__, COLUMNS)] for world in all_worlds(sheet)]
    return "".join("\t".join(row) + "\n" for row in [["Sector", *COLUMNS], *rows])
