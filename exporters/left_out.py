"""What a download leaves out of a campaign, which only its save file holds whole."""

from schema.addresses import SectorAddress
from schema.sector_files import SectorFile
from worldgen.regions.region import Region
from worldgen.worlds.universe import Universe

NOT_A_SAVE_FILE = "Not a save file"

_READ_AGAIN = {"json", "csv", "sec", "tab", "legacy", "md", "xml"}  # by an import
_NAMING_SEED = {"json", "sec", "md", "xml"}


def has_campaign(universe: Universe) -> bool:
    """Tell whether a universe is more than the worlds that a seed throws."""
    spec = universe.spec
    return bool(spec.edits or spec.atlas or spec.politics or spec.ship)


def left_out(region: Region, format: str) -> str | None:
    """Say, in ASCII, what an import of a region's file would lack. It throws no world."""
    if format not in _READ_AGAIN:
        return NOT_A_SAVE_FILE
    lost = [
        words for words, kept_by, is_there in _parts(region) if is_there and format not in kept_by
    ]
    return f"Leaves out {', '.join(lost)}" if lost else None


def _parts(region: Region) -> list[tuple[str, set[str], object]]:
    """List a campaign's parts, each with the formats that keep it and whether it is there."""
    universe, holds = region.universe, region.address.area.holds
    spec, edits = universe.spec, universe.spec.edits
    file = universe.file(region.sector) or SectorFile(region.sector, {})
    given = [each for hex, each in (*file.worlds.items(), *edits.worlds.items()) if holds(hex)]
    has_names = edits.names or file.name or file.subsector_names
    return [
        ("worlds", _READ_AGAIN - {"xml"}, True),
        ("seed and rules", _NAMING_SEED, True),
        ("ship", _NAMING_SEED, spec.ship),
        ("notes", {"json", "csv"}, any(each.note for each in given)),
        ("climates", {"json", "csv"}, any(each.climate for each in given)),
        ("edited lanes", set(), any(holds(start) or holds(end) for start, end in edits.lanes)),
        ("links", {"json", "xml"}, file.links),
        ("borders", {"json", "xml"}, spec.politics or file.borders),
        ("polities' names", {"json", "csv", "sec", "xml"}, spec.politics or file.allegiances),
        ("capitals and relations", set(), spec.politics),
        ("zones' reasons", set(), universe.has_zones),
        ("regions' names", _READ_AGAIN - {"tab", "legacy"}, has_names),
        ("subsectors' names", _READ_AGAIN - {"md"}, region.is_sector and has_names),
        ("all outside this region", set(), _has_more_elsewhere(region, file)),
        ("history", set(), edits),
    ]


def _has_more_elsewhere(region: Region, file: SectorFile) -> bool:
    spec = region.universe.spec
    sectors = spec.atlas.contents if spec.atlas else ()
    named = (at if isinstance(at, SectorAddress) else at.sector for at in spec.edits.names)
    hexes = (*spec.edits.worlds, *(end for ends in spec.edits.lanes for end in ends))
    return any(sector != region.sector for sector in (*sectors, *named)) or not all(
        map(region.address.area.holds, (*hexes, *file.worlds))
    )
