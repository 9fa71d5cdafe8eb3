"""Finding the world that a user means, and choosing worlds by their characteristics."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from operator import attrgetter
from typing import Any

from schema.addresses import DEFAULT_SECTOR, BareHex, Hex, RegionAddress, WorldName
from schema.errors import RefusalError, invalid
from schema.filters import UWP_DIGITS, Filters
from schema.text import fold, fold_loosely, fold_name
from worldgen.core.found import Found
from worldgen.politics.politics import allegiance_of
from worldgen.politics.zones import zone_of
from worldgen.worlds.gazetteer import find_world
from worldgen.worlds.players import PlayersUniverse
from worldgen.worlds.universe import Mainworld, Universe

Test = Callable[[Mainworld], object]

# How to read each thing that a filter or a sort key names.
_READ: dict[str, Callable[[Mainworld], Any]] = {
    "hex": attrgetter("hex"),
    "name": lambda world: fold(world.name),
    "starport": attrgetter("starport"),
    **{digit: attrgetter(f"uwp.{digit}") for digit in UWP_DIGITS},
    "temperature": attrgetter("climate.temperature.value"),
    "gas_giants": attrgetter("pbg.gas_giants"),
    "belts": attrgetter("pbg.belts"),
}


def first_world(universe: Universe) -> Hex:
    """Find the first world in hex order from 0101@0,0, or in an atlas from its first hex."""
    xs, ys = area = first_region(universe).area
    world = next(filter(None, map(universe.world_at, area.pairs())), None)
    return world.hex if world else Hex(xs[0], ys[0])


def first_region(universe: Universe) -> RegionAddress:
    """Sector 0,0; or what an atlas covers of its home sector, or else of its first."""
    atlas = universe.spec.atlas
    file = atlas and (universe.file(atlas.home) or universe.file(next(iter(atlas.contents))))
    return file.region if file else DEFAULT_SECTOR


def locate(universe: Universe, wanted: Hex | WorldName, near: Hex | None = None) -> Hex:
    """Find the hex that a user means.

    An atlas moves a bare hex too, so all must pass through here.
    """
    if isinstance(wanted, Hex):
        return wanted.inside(universe.home) if isinstance(wanted, BareHex) else wanted
    if isinstance(universe, PlayersUniverse):
        with suppress(RefusalError):  # the referee's would suggest the names of secret worlds
            return locate(universe.referee, wanted, near)
    return find_world(universe, wanted, near)


def select(universe: Universe, worlds: Iterable[Mainworld], filters: Filters) -> Found[Mainworld]:
    """Filter and sort worlds. Worlds that tie keep the order in which they came."""
    codes = universe.rules.trade_codes.codes
    if not codes.issuperset(filters.trade_codes):
        raise invalid("trade", f"{universe.spec.rules} has only {', '.join(sorted(codes))}")
    ours, theirs = ("pirate", "corsair") if universe.rules.pirates else ("corsair", "pirate")
    if theirs in filters.bases:
        raise invalid("base", f"{universe.spec.rules} has no {theirs} bases: ask for {ours}")
    for test in _tests(filters):
        worlds = filter(test, worlds)
    chosen = list(worlds)
    for key in reversed(filters.sort):
        chosen.sort(key=_READ[key.lstrip("-")], reverse=key.startswith("-"))
    return Found(chosen[: filters.limit], len(chosen))


def _tests(filters: Filters) -> Iterable[Test]:
    """Yield the filters' tests, the cheapest first, to throw little for a world that fails."""
    if filters.starports:
        yield lambda world: world.starport in filters.starports
    for name, span in filters.ranges.items():
        yield _within(_READ[name], span)
    if codes := set(filters.trade_codes):
        yield lambda world: codes.issubset(world.trade_codes)
    if bases := set(filters.bases):
        yield lambda world: bases.issubset(world.base_names)
    if filters.part_of_name:
        folded = fold_loosely if fold_loosely(filters.part_of_name) else fold_name
        part = folded(filters.part_of_name)
        yield lambda world: part in folded(world.name)
    if filters.zones:
        yield lambda world: (zone_of(world) or "G") in filters.zones
    if filters.allegiances:
        yield lambda world: fold(allegiance_of(world) or "") in filters.allegiances


def _within(read: Callable[[Mainworld], int], span: range) -> Test:
    return lambda world: read(world) in span
