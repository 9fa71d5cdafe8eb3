"""T5 Second Survey, the column-delimited sector file."""

from exporters.losses import export_warnings
from exporters.t5 import allegiance_names, column, provenance
from worldgen.region import Region

# Heading, cell, least width, and what stands for nothing.
COLUMNS = (
    ("Hex", "Hex", 4, ""),
    ("Name", "Name", 20, ""),
    ("UWP", "UWP", 9, ""),
    ("Remarks", "Remarks", 20, ""),
    ("{Ix}", "{Ix}", 6, ""),
    ("(Ex)", "(Ex)", 7, ""),
    ("[Cx]", "[Cx]", 6, ""),
    ("N", "Nobility", 1, "-"),
    ("B", "Bases", 2, "-"),
    ("Z", "Zone", 1, "-"),
    ("PBG", "PBG", 3, ""),
    ("W", "W", 2, ""),
    ("A", "Allegiance", 2, ""),
    ("Stellar", "Stars", 14, ""),
)


def write(region: Region) -> str:
    columns = [column(cell, region.all_worlds, nothing) for _, cell, _, nothing in COLUMNS]
    widths = [
        max(least, max(map(len, cells), default=0))
        for (_, _, least, _), cells in zip(COLUMNS, columns, strict=True)
    ]
    heading, rule = tuple(each[0] for each in COLUMNS), tuple("-" * width for width in widths)
    layout = " ".join(f"%-{width}s" for width in widths)
    rows = (layout % cells for cells in (heading, rule, *zip(*columns, strict=True)))
    return "\n".join([*(f"# {line}".rstrip() for line in _comments(region)), "", *rows, ""])


def _comments(region: Region) -> list[str]:
    """PyRoute reads the name from line 4 and the place from line 5, where its y points coreward.
    It needs all sixteen subsectors' names, in a subsector's file too."""
    allegiances = allegiance_names(world.polity for world in region.worlds)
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
