"""T5 Second Survey, the column-delimited sector file."""

from exporters.losses import export_warnings
from exporters.t5 import allegiance_names, cells, provenance
from worldgen.politics.politics import polity_of
from worldgen.regions.region import Region

# The heading and the least width of each of a world's cells.
COLUMNS = {
    "Hex": 4, "Name": 20, "UWP": 9, "Remarks": 20, "{Ix}": 6, "(Ex)": 7, "[Cx]": 6,
    "N": 1, "B": 2, "Z": 1, "PBG": 3, "W": 2, "A": 2, "Stellar": 14,
}  # fmt: skip


def write(region: Region) -> str:
    worlds = [cells(world, nothing="-").values() for world in region.all_worlds]
    columns = [_padded(*column) for column in zip(COLUMNS, *worlds, strict=True)]
    rows = map(" ".join, zip(*columns, strict=True))
    return "\n".join([*(f"# {line}".rstrip() for line in _comments(region)), "", *rows, ""])


def _padded(heading: str, *texts: str) -> list[str]:
    """Pad a column's heading, its rule and its cells, all of one width."""
    width = max([COLUMNS[heading], *map(len, texts)])
    return [text.ljust(width) for text in (heading, "-" * width, *texts)]


def _comments(region: Region) -> list[str]:
    """PyRoute reads the name from line 4 and the place from line 5, where its y points coreward.
    It needs all sixteen subsectors' names, in a subsector's file too."""
    allegiances = allegiance_names(polity_of(world) for world in region.worlds)
    return [
        *provenance(region, "sec"),
        "",
        region.sector_name,
        f"{region.sector.x},{-region.sector.y}",
        f"Name: {region.sector_name}",
        *(f"Subsector {letter}: {name}" for letter, name in region.subsector_names.items()),
        *(f'Alleg: {code}: "{name}"' for code, name in allegiances.items()),
        *_rules(region),
        *(f"Warning: {warning.detail}" for warning in export_warnings(region, "sec")),
    ]


def _rules(region: Region) -> list[str]:
    rules = region.universe.rules
    if rules.follows_articles:
        return []
    return [
        f"Rules: {rules.title}. The Remarks are Traveller 5's trade codes, which TravellerMap",
        "checks, so they can differ from this edition's.",
    ]
