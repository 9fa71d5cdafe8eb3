"""Finding the world that a user means, and choosing worlds by their characteristics."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from operator import attrgetter
from typing import Any

from schema.addresses import DEFAULT_SECTOR, Hex, WorldName
from schema.errors import Code, RefusalError, invalid
from schema.filters import UWP_DIGITS, Filters
from schema.text import fold
from worldgen.universe import Universe
from worldgen.worlds.mainworld import Mainworld

SUGGESTIONS = 5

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
    """In hex order from 0101@0,0."""
    xs, ys = DEFAULT_SECTOR.area
    return next(hex for x in xs for y in ys if universe.starport(hex := Hex(x, y)))


def locate(universe: Universe, wanted: Hex | WorldName) -> Hex:
    return wanted if isinstance(wanted, Hex) else universe.remember(_named, universe, wanted)


def select(universe: Universe, worlds: Iterable[Mainworld], filters: Filters) -> list[Mainworld]:
    """Those that pass, sorted. Worlds that tie keep the order in which they came."""
    codes = universe.rules.trade_codes.codes
    if not codes.issuperset(filters.trade_codes):
        raise invalid("trade", f"{universe.origin.rules} has only {', '.join(sorted(codes))}")
    ours, theirs = ("pirate", "corsair") if universe.rules.pirates else ("corsair", "pirate")
    if theirs in filters.bases:
        raise invalid("base", f"{universe.origin.rules} has no {theirs} bases: ask for {ours}")
    for test in _tests(filters):
        worlds = filter(test, worlds)
    chosen = list(worlds)
    for key in reversed(filters.sort):
        chosen.sort(key=_READ[key.lstrip("-")], reverse=key.startswith("-"))
    return chosen[: filters.limit]


def _tests(filters: Filters) -> Iterable[Test]:
    """The cheapest first, so that little is thrown for a world that fails."""
    if filters.starports:
        yield lambda world: world.starport in filters.starports
    for name, span in filters.ranges.items():
        yield _within(_READ[name], span)
    if codes := set(filters.trade_codes):
        yield lambda world: codes.issubset(world.trade_codes)
    if bases := set(filters.bases):
        yield lambda world: bases.issubset(world.base_names)
    if filters.part_of_name:
        yield lambda world: filters.part_of_name in fold(world.name)
    if filters.zones:
        yield lambda world: (world.zone or "G") in filters.zones
    if filters.allegiances:
        yield lambda world: fold(world.allegiance or "") in filters.allegiances


def _within(read: Callable[[Mainworld], int], span: range) -> Test:
    return lambda world: read(world) in span


def _named(universe: Universe, wanted: WorldName) -> Hex:
    """A name that the referee gave comes before a thrown one."""
    area, name = wanted.sector.area, fold(wanted.name)
    edits = universe.origin.edits.worlds
    renamed = [hex for hex, edit in edits.items() if edit.name and area.holds(hex)]
    by_name: dict[str, Mainworld] = {}
    for world in filter(None, map(universe.world_at, (*renamed, *area.hexes()))):
        if (folded := fold(world.name)) == name:
            return world.hex
        by_name[folded] = world

    alike = get_close_matches(name, by_name, SUGGESTIONS)
    holding = [other for other in by_name if name in other]
    near = [by_name[other].place for other in dict.fromkeys(alike + holding)][:SUGGESTIONS]
    advice = "For another sector, add it: Name@1,-2."
    if near:
        advice = f"Did you mean {', '.join(map(str, near))}?"
    detail = f"Sector {wanted.sector} has no world called {wanted.name!r}. {advice}"
    raise RefusalError(Code.UNKNOWN_NAME, detail, nearest=near)
