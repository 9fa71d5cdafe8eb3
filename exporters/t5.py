"""What the T5 files share: a world's cells, and the lines that say where a file came from."""

import re
from collections.abc import Iterable

from schema.atlases import abbreviated
from schema.bases import exported_letters
from schema.choices import RouteSet
from schema.links import Links
from schema.polities import Allegiance
from worldgen.region import Region, Unsurveyed
from worldgen.worlds.mainworld import Mainworld
from worldgen.worlds.t5 import NON_ALIGNED


def cells(world: Mainworld | Unsurveyed) -> dict[str, str]:
    """By the column names of the tab-delimited format."""
    t5 = world.t5
    return {
        "SS": world.hex.letter,
        "Hex": world.hex.number,
        "Name": world.name or "",
        "UWP": str(world.uwp),
        "Bases": exported_letters(t5.bases) if t5.bases else "",
        "Remarks": " ".join(t5.remarks or ()),
        "Zone": t5.zone or "",
        "PBG": t5.pbg or "???",
        "Allegiance": t5.allegiance or "",
        "Stars": t5.stars or "",
        "{Ix}": "" if t5.importance is None else f"{{ {t5.importance} }}",
        "(Ex)": f"({t5.economic})" if t5.economic else "",
        "[Cx]": f"[{t5.cultural}]" if t5.cultural else "",
        "Nobility": t5.nobility or "",
        "W": "" if t5.worlds is None else str(t5.worlds),
        "RU": "" if t5.resource_units is None else str(t5.resource_units),
    }


def abbreviation(region: Region) -> str:
    """Four letters: the atlas's own, or the first of the sector's name."""
    file = region.universe.file(region.sector)
    given = file.abbreviation if file and not (region.is_sector and region.own_name) else None
    return (
        given if given and re.fullmatch("[A-Za-z]{4}", given) else abbreviated(region.sector_name)
    )


def allegiance_names(polities: Iterable[Allegiance | None]) -> dict[str, str]:
    """What each code stands for. One with no name is left for TravellerMap to name."""
    names = {each.code: each.name for each in polities if each and each.name != each.code}
    return {NON_ALIGNED: "Non-aligned"} | dict(sorted(names.items()))


def provenance(region: Region, format: str) -> tuple[str, str]:
    """The seed, and the path that makes the file again."""
    universe, atlas = region.universe.settings, region.universe.origin.atlas
    routes = None if region.route_set is RouteSet.CHARTED else region.route_set
    path = Links(universe, options={"name": region.own_name, "routes": routes}).region(
        region.address, format
    )
    return (
        f"Spacelanes, generator version {universe.version}, seed: {universe.seed}",
        "Imported from a user's file" if atlas and not atlas.is_named else path,
    )
