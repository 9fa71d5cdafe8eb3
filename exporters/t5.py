"""What the T5 files share: a world's cells, and the lines that say where a file came from."""

import re
from collections.abc import Iterable

from schema.atlases import abbreviated
from schema.bases import exported_letters
from schema.choices import RouteSet
from schema.links import Links, write_query
from schema.polities import Allegiance
from worldgen.regions.region import Region
from worldgen.regions.t5 import Unsurveyed, t5_of
from worldgen.worlds.allegiances import NON_ALIGNED
from worldgen.worlds.universe import Mainworld

_TOO_LONG = ("atlas", "edit")  # for the heading of a file that has no short URL


def cells(world: Mainworld | Unsurveyed, nothing: str = "") -> dict[str, str]:
    """Write a world's cells, by their names in the tab-delimited format and in the other's order.

    `nothing` stands for no nobles, no base or no zone.
    """
    t5 = t5_of(world)
    return {
        "Hex": world.hex.number,
        "Name": world.name or "",
        "UWP": str(world.uwp),
        "Remarks": " ".join(t5.remarks or ()),
        "{Ix}": "" if t5.importance is None else f"{{ {t5.importance} }}",
        "(Ex)": "" if t5.economic is None else f"({t5.economic})",
        "[Cx]": "" if t5.cultural is None else f"[{t5.cultural}]",
        "Nobility": t5.nobility or nothing,
        "Bases": (t5.bases and exported_letters(t5.bases)) or nothing,
        "Zone": t5.zone or nothing,
        "PBG": t5.pbg or "???",
        "W": "" if t5.worlds is None else f"{t5.worlds}",
        "Allegiance": t5.allegiance or "",
        "Stars": t5.stars or "",
    }


def abbreviation(region: Region) -> str:
    """Return four letters: the atlas's own, or the first of the sector's name."""
    file = region.universe.file(region.sector)
    given = file.abbreviation if file and not (region.is_sector and region.own_name) else None
    return (
        given if given and re.fullmatch("[A-Za-z]{4}", given) else abbreviated(region.sector_name)
    )


def allegiance_names(polities: Iterable[Allegiance | None]) -> dict[str, str]:
    """Name each code. One with no name is left for TravellerMap to name."""
    names = {each.code: each.name for each in polities if each and each.name != each.code}
    return {NON_ALIGNED: "Non-aligned"} | dict(sorted(names.items()))


def provenance(region: Region, format: str) -> tuple[str, str]:
    """Write the seed, and the path that makes the file again."""
    universe, atlas = region.universe.settings, region.universe.spec.atlas
    routes = None if region.route_set is RouteSet.CHARTED else region.route_set
    path = Links(universe, options={"name": region.own_name, "routes": routes}).region(
        region.address, format
    )
    if atlas and not atlas.is_named:
        named = {name: it for name, it in Links(universe).carried.items() if name not in _TOO_LONG}
        path = "Imported from a user's file" + write_query(named).replace("?", ", with ", 1)
    return (
        f"Spacelanes, generator version {universe.version}, seed: {universe.seed}",
        path,
    )
