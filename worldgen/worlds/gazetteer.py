"""Finding the world or the region that a user means by an address or a name."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import product
from typing import TypeVar

from schema.addresses import (
    LETTERS,
    NUMBER_PATTERN,
    Hex,
    RegionAddress,
    RegionName,
    SectorAddress,
    SubsectorAddress,
    WorldName,
    is_numbered,
)
from schema.atlases import Atlas
from schema.errors import Code, RefusalError
from schema.limits import LONGEST_JUMP, SECTORS_SEARCHED
from schema.text import fold_name
from schema.worlds import Place
from worldgen.core.memo import memoise
from worldgen.worlds.universe import Universe

Address = TypeVar("Address", Hex, SectorAddress, SubsectorAddress)

SUGGESTIONS = 5
MOST_LISTED = 20


@memoise
def find_world(universe: Universe, wanted: WorldName, near: Hex | None) -> Hex:
    """Seek a name with no sector in the atlas, and then in the sectors that `_searched` lists."""
    name, sector = _split(universe, wanted.name) if wanted.sector is None else wanted
    if sector and re.fullmatch(NUMBER_PATTERN, name):
        return Hex.parse(name, sector)

    if atlas := universe.spec.atlas:
        found = _given_the_name(universe, atlas, name, sector)
        if found := [hex for hex in found if near and hex.sector == near.sector] or found:
            return _only(name, {hex: universe.override_at(hex).name or name for hex in found})
    if sector:
        return _among_all(universe, name, [sector], f"Sector {sector}")
    sectors = _searched(universe, name, near) if near else [universe.home]
    where = f"The space around {near}" if near else f"Sector {universe.home}"
    return _among_all(universe, name, sectors, "The atlas" if atlas else where)


def _searched(universe: Universe, name: str, near: Hex) -> list[SectorAddress]:
    """List any sector that has the name within one jump, then home, then the nine around a hex.

    Names recur in other sectors, and a page lists the worlds within a jump.
    """
    folded, close = fold_name(name), universe.worlds([near, *near.around(LONGEST_JUMP)])
    namesakes = [world.hex.sector for world in close if fold_name(world.name) == folded]
    nine = (near.sector.beside(*step) for step in product((-1, 0, 1), repeat=2))
    around = sorted(filter(None, nine), key=lambda each: near.distance(nearest_in(each, near)))
    return [*dict.fromkeys([*namesakes, universe.home, *around])]


def nearest_in(sector: SectorAddress, hex: Hex) -> Hex:
    """Give the hex of a sector that is nearest to another, by column and by row."""
    xs, ys = sector.area
    return Hex(min(max(hex.x, xs[0]), xs[-1]), min(max(hex.y, ys[0]), ys[-1]))


def region_called(universe: Universe, wanted: RegionAddress | RegionName) -> RegionAddress:
    if not isinstance(wanted, RegionName):
        return wanted
    if wanted.is_sector:
        return _sector_named(universe, wanted.name) or _home_called(universe, wanted)
    name, sector = _split(universe, wanted.name) if wanted.sector is None else wanted[:2]
    if len(name) == 1 and name.upper() in LETTERS:
        return SubsectorAddress(sector or universe.home, name.upper())

    atlas, folded = universe.spec.atlas, fold_name(name)
    nearest = sector or universe.home
    filed = _mentioning(atlas, name) if atlas and not sector else [nearest]
    found = {
        at: given
        for at, given in universe.spec.edits.names.items()
        if isinstance(at, SubsectorAddress) and sector in (None, at.sector)
        if fold_name(given) == folded
    } or {
        SubsectorAddress(each, letter): given
        for each in filed
        if (file := universe.file(each))
        for letter, given in file.subsector_names.items()
        if fold_name(given) == folded
    }
    names = {each: universe.name_of(each) for each in nearest.subsectors()}
    if found := found or {at: other for at, other in names.items() if fold_name(other) == folded}:
        return _only(name, found)
    where = "The atlas" if atlas and not sector else f"Sector {nearest}"
    raise _unknown(f"{where} has no subsector", name, _places(names), "Give a letter from A to P.")


def sector_called(atlas: Atlas | None, name: str) -> SectorAddress | None:
    """Find an atlas's sector by a name or an abbreviation."""
    if atlas and (found := atlas.by_name.get(fold_name(name.strip()))):
        return _only(name, {at: atlas.contents[at].name or name for at in found})
    return None


def _sector_named(universe: Universe, name: str) -> SectorAddress | None:
    """Find a sector by the name that an edit gives it, or else by its atlas's."""
    found = {
        at: given
        for at, given in universe.spec.edits.names.items()
        if isinstance(at, SectorAddress) and fold_name(given) == fold_name(name.strip())
    }
    return _only(name, found) if found else sector_called(universe.spec.atlas, name)


def _split(universe: Universe, text: str) -> tuple[str, SectorAddress | None]:
    """Split a sector off a name only if it exists, since a name may hold an @ of its own."""
    name, at, rest = text.rpartition("@")
    if at and (sector := sector_called(universe.spec.atlas, rest)):
        return name.strip(), sector
    if at and is_numbered(text):
        return name, _home_called(universe, RegionName(rest, None, is_sector=True))
    return text, None


def _home_called(universe: Universe, wanted: RegionName) -> SectorAddress:
    """Find the home sector by name. The plane's other thrown names cannot be searched."""
    atlas, own = universe.spec.atlas, universe.name_of(universe.home)
    if fold_name(own) == fold_name(wanted.name):
        return universe.home
    named = {at: sector.name for at, sector in (atlas.contents if atlas else {}).items()}
    places = _places({at: name for at, name in named.items() if name})
    raise _unknown("There is no sector", wanted.name, places, "Give it as x,y, like 1,-2.")


def _mentioning(atlas: Atlas, name: str) -> list[SectorAddress]:
    sectors = atlas.mentioning(fold_name(name))
    if len(sectors) > SECTORS_SEARCHED:
        places = _places({at: atlas.contents[at].name or str(at) for at in sectors[:MOST_LISTED]})
        detail = f"{name!r} stands in the files of {len(sectors)} sectors. Add one: {name}@1,-2."
        raise RefusalError(Code.AMBIGUOUS_NAME, detail, nearest=places)
    return sectors


def _given_the_name(
    universe: Universe, atlas: Atlas, name: str, sector: SectorAddress | None
) -> list[Hex]:
    """Find the hexes that an edit, or else a file, gives this name."""
    folded, edits = fold_name(name), universe.spec.edits.worlds

    def called(hexes: Iterable[Hex]) -> list[Hex]:
        named = ((hex, universe.override_at(hex).name) for hex in hexes)
        return [hex for hex, given in named if given and fold_name(given) == folded]

    renamed = (hex for hex, edit in edits.items() if edit.name and sector in (None, hex.sector))
    if found := called(renamed):
        return found
    files = map(universe.file, [sector] if sector else _mentioning(atlas, name))
    return called(hex for file in files if file for hex in file.worlds)


def _among_all(universe: Universe, name: str, sectors: list[SectorAddress], where: str) -> Hex:
    """Find a name in some sectors. One that the referee gave comes before a thrown one."""
    folded, edits = fold_name(name), universe.spec.edits.worlds
    others = []
    for sector in sectors:
        if sector != sectors[0]:
            universe.before_seeking_further()
        renamed = [hex for hex, edit in edits.items() if edit.name and hex.sector == sector]
        for world in filter(None, map(universe.world_at, (*renamed, *sector.area.hexes()))):
            if fold_name(world.name) == folded:
                return world.hex
            others.append(world.place)
    raise _unknown(f"{where} has no world", name, others, "For another sector, add it: Name@1,-2.")


def _only(name: str, found: Mapping[Address, str]) -> Address:
    if len(found) == 1:
        return next(iter(found))
    places = _places(found)
    listed = ", ".join(map(str, places[:MOST_LISTED])) + (", …" if places[MOST_LISTED:] else "")
    detail = f"{len(places)} places are called {name!r}: {listed}. Give the address of one."
    raise RefusalError(Code.AMBIGUOUS_NAME, detail, nearest=places[:MOST_LISTED])


def _places(names: Mapping[Address, str]) -> list[Place]:
    return [Place(str(address), name) for address, name in names.items()]


def _unknown(lack: str, name: str, places: list[Place], advice: str) -> RefusalError:
    folded, by_name = fold_name(name), {fold_name(place.name): place for place in places}
    alike = get_close_matches(folded, by_name, SUGGESTIONS)
    holding = [other for other in by_name if folded in other]
    near = [by_name[other] for other in dict.fromkeys(alike + holding)][:SUGGESTIONS]
    if near:
        advice = f"Did you mean {', '.join(map(str, near))}?"
    return RefusalError(Code.UNKNOWN_NAME, f"{lack} called {name!r}. {advice}", nearest=near)
