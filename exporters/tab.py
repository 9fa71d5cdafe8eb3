"""T5 tab-delimited. Its readers want the header on line 1, so it has no comments."""

from exporters.t5 import abbreviation, cells
from worldgen.region import Region

COLUMNS = (
    *("SS", "Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars"),
    *("{Ix}", "(Ex)", "[Cx]", "Nobility", "W", "RU"),
)


def write(region: Region) -> str:
    sector = abbreviation(region)
    rows = [[sector, *map(cells(world).__getitem__, COLUMNS)] for world in region.all_worlds]
    return "".join("\t".join(row) + "\n" for row in [["Sector", *COLUMNS], *rows])
