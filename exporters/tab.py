"""T5 tab-delimited. Its readers want the header on line 1, so it has no comments."""

from exporters.t5 import abbreviation, cells
from schema.sheets import ListSheet

COLUMNS = (
    *("SS", "Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars"),
    *("{Ix}", "(Ex)", "[Cx]", "Nobility", "W", "RU"),
)


def write(sheet: ListSheet) -> str:
    sector = abbreviation(sheet)
    rows = [[sector, *map(cells(world).__getitem__, COLUMNS)] for world in sheet.entries]
    return "".join("\t".join(row) + "\n" for row in [["Sector", *COLUMNS], *rows])
