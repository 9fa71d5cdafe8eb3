"""The titles that files give their columns."""

import re
from collections.abc import Sequence

from exporters.views.world_tables import WORLD_COLUMNS

# In lower case, without spaces or signs. Of two titles for one field, the earlier holds.
TITLES = {
    "hex": "hex hexnbr hexnumber hexno hexlocation hexcode loc location",
    "name": "name worldname planetname systemname world mainworld planet system",
    "uwp": "uwp upp uwpcode uppcode universalworldprofile worldprofile profile",
    "climate": "climate climatecode",
    "remarks": "remarks remark",
    "trade_codes": "tradecodes tradecode tradeclassifications codes",
    "comments": "comments comment",
    "note": "note notes",
    "importance": "ix importance importanceix",
    "economic": "ex economic economicex",
    "cultural": "cx cultural culturalcx",
    "resource_units": "ru resourceunits",
    "nobility": "nobility nobz n",
    "bases": "bases base b",
    "zone": "zone travelzone tz z",
    "pbg": "pbg",
    "worlds": "worlds w",
    "allegiance": "allegiance alleg al a",
    "stars": "stars stellar stellardata star",
    "gas_giants": "gasgiants gasgiant gg",
    "naval_base": "navalbase naval navybase navy",
    "scout_base": "scoutbase scout scouts",
    "military_base": "militarybase military",
    "pirate_base": "piratebase pirate pirates corsairbase corsair",
    "starport": "starport starportclass port",
    "size": "size siz",
    "atmosphere": "atmosphere atmos atmo atm",
    "hydrographics": "hydrographics hydrography hydrosphere hydro hyd",
    "population": "population pop",
    "government": "government govt gov",
    "law": "lawlevel law ll",
    "tech": "techlevel technologylevel technologicallevel tech tl",
    "address": "address",
    "sector": "sector",
    "abbreviation": "sectorabbreviation",
    "sector_x": "sectorx",
    "sector_y": "sectory",
    "sector_name": "sectorname",
    "subsector_name": "subsectorname",
}
# A table may have a column for each of these in place of the UWP.
DIGITS = (
    *("starport", "size", "atmosphere", "hydrographics", "population", "government", "law"),
    "tech",
)
_MEANINGS = {
    title: (field, rank)
    for field, titles in TITLES.items()
    for rank, title in enumerate(titles.split())
}
_SIGNS = re.compile("[^a-z0-9]+")
_DERIVED = {_SIGNS.sub("", title) for title in (*WORLD_COLUMNS, "distance", "ss")}
_UWP_TITLE = re.compile("u[wp]p|profile|port")

LONGEST_HEADER = 10_000

Columns = dict[str, int]  # each field's place among the cells of a row


def may_be_header(line: str) -> bool:
    """A quick test, which every header passes."""
    if not len("Hex,UWP") <= len(line) <= LONGEST_HEADER:
        return False
    line = line.lower()
    return ("hex" in line or "loc" in line) and bool(_UWP_TITLE.search(line))


def find_columns(titles: Sequence[str]) -> Columns:
    """The columns that we take, from left to right."""
    best: dict[str, tuple[int, int]] = {}
    for place, title in enumerate(titles):
        # A title may explain itself: Hex (column, row).
        if title and (meaning := _meaning(title) or _meaning(title.partition("(")[0])):
            field, rank = meaning
            if field not in best or rank < best[field][1]:
                best.pop(field, None)
                best[field] = place, rank
    alias = {} if "remarks" in best else {"trade_codes": "remarks"}
    return {alias.get(field, field): place for field, (place, _) in best.items()}


def unknown_titles(titles: Sequence[str]) -> list[str]:
    """Those of columns that are not read, and that do not follow from the ones that are."""
    taken = find_columns(titles).values()
    return [
        title
        for place, title in enumerate(titles)
        if place not in taken and title.strip() and _SIGNS.sub("", title.lower()) not in _DERIVED
    ]


def _meaning(title: str) -> tuple[str, int] | None:
    return _MEANINGS.get(_SIGNS.sub("", title.lower()))


def is_header(columns: Columns) -> bool:
    return "hex" in columns and ("uwp" in columns or all(digit in columns for digit in DIGITS))
