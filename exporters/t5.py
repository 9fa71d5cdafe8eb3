"""What the T5 files share: a world's cells, and the lines that say where a file came from."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from schema.atlases import abbreviated
from schema.bases import exported_letters
from schema.choices import RouteSet
from schema.links import Links
from schema.polities import Allegiance
from worldgen.region import Region, Unsurveyed
from worldgen.worlds.mainworld import Mainworld
from worldgen.worlds.t5 import NON_ALIGNED

# Where a world has each column's value, and how that becomes text if it is none already.
_COLUMNS: dict[str, tuple[str, Callable[[Any], str] | None]] = {
    "SS": ("hex.letter", None),
    "Hex": ("hex.number", None),
    "Name": ("name", None),
    "UWP": ("uwp", str),
    "Bases": ("t5.bases", lru_cache(exported_letters)),
    "Remarks": ("t5.remarks", " ".join),
    "Zone": ("t5.zone", None),
    "PBG": ("t5.pbg", None),
    "Allegiance": ("t5.allegiance", None),
    "Stars": ("t5.stars", None),
    "{Ix}": ("t5.importance", lru_cache("{{ {} }}".format)),
    "(Ex)": ("t5.economic", "({})".format),
    "[Cx]": ("t5.cultural", "[{}]".format),
    "Nobility": ("t5.nobility", None),
    "W": ("t5.worlds", str),
    "RU": ("t5.resource_units", str),
}
_UNKNOWN = {"PBG": "???"}


def column(name: str, worlds: Sequence[Mainworld | Unsurveyed], nothing: str = "") -> list[str]:
    """The cells of a column, by its name in the tab-delimited format."""
    path, write = _COLUMNS[name]
    nothing = _UNKNOWN.get(name, nothing)
    values = map(attrgetter(path), worlds)
    if write is None:
        return [value or nothing for value in values]
    return [nothing if value is None else write(value) or nothing for value in values]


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
