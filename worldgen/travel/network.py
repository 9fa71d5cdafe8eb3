"""Throws the routes among many worlds at once.

A set of hexes is held as the bits of one integer, as chess programs hold a board. Moving a whole
set one step is then a shift, and each rule is applied to every hex in a single operation.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress, product
from operator import itemgetter
from typing import TYPE_CHECKING

from schema.addresses import Hex
from worldgen.dice import Source
from worldgen.travel.cells import hex_of, steps
from worldgen.worlds.tables import ROUTES

if TYPE_CHECKING:
    from worldgen.worlds.mainworld import Mainworld

LONGEST = 4
NEVER = 7
DISTANCE = steps(LONGEST)

# A pair's die is thrown at its lower end: the stream "routes" of a hex has one die for each of the
# 30 hexes within reach that come after it.
ONWARD = [step for step in DISTANCE if step > 0]

_CLASSES = "XABCDE"  # an empty hex has no routes, just as class X has none
_NO_DICE = bytes(len(ONWARD))
_MOVES = {step: (x, y - x // 2) for step in DISTANCE for x, y in [hex_of(step)]}
_SET_BITS = re.compile("1").finditer


@cache
def target(one: str, other: str, jump: int) -> int:
    """The number to meet on 1D for a route between two classes of starport."""
    row = ROUTES.get(min(one + other, other + one), ())
    return row[jump - 1] if jump <= len(row) else NEVER


# By jump: "1" or "0" for each byte that holds two classes and a die, as 42 × one + 7 × other + die.
_OUTCOMES = {
    jump: bytes(
        b"01"[die >= target(one, other, jump)]
        for one, other, die in product(_CLASSES, _CLASSES, range(7))
    ).ljust(256)
    for jump in range(1, LONGEST + 1)
}


class Network:
    """To tell whether a route is charted, it must have all worlds within four hexes of one end."""

    def __init__(self, source: Source, worlds: Sequence["Mainworld"]) -> None:
        hexes = [world.hex for world in worlds]
        slants = [y - x // 2 for x, y in hexes]
        left, top = min(hexes)[0], min(slants)
        # Spare bits end each column, so that no step leads from its foot to the next one's head.
        height = max(slants) - top + 1 + LONGEST
        self._size = (max(hexes)[0] - left + 1) * height
        self._shifts = {step: across * height + down for step, (across, down) in _MOVES.items()}
        bits = [
            (x - left) * height + slant - top for (x, _), slant in zip(hexes, slants, strict=True)
        ]
        self._hexes = dict(zip(bits, hexes, strict=True))
        self._routes: dict[int, int] = {}  # by step: the hexes from which a route takes it
        self._joined: dict[tuple[int, int, int], int] = {}

        classes, dice = bytearray(self._size), [_NO_DICE] * self._size
        thrown = source.many_faces("routes", hexes, len(ONWARD))
        for bit, world, faces in zip(bits, worlds, thrown, strict=True):
            classes[bit], dice[bit] = _CLASSES.index(world.starport), faces[: len(ONWARD)]
        self._throw(int.from_bytes(classes), b"".join(dice))

    def routes(self, ends: Iterable[Hex], uncharted: bool) -> list[tuple[Hex, Hex, int, bool]]:
        """Start, end, jump and whether it is charted, of each route with one of these ends."""
        wanted, marks = set(ends), bytearray(b"0" * self._size)
        for bit in compress(self._hexes, map(wanted.__contains__, self._hexes.values())):
            marks[bit] += 1
        inside, found = int(marks, 2), []
        for step in ONWARD:
            jump, shift = DISTANCE[step], self._shifts[step]
            if not (starts := self._routes[step] & (inside | inside << shift)):
                continue
            # A route is charted unless shorter ones join its ends in at most one parsec more.
            replaced = self._replaced(starts, step, jump + 1, jump - 1)
            found += [(at, at + shift, jump, True) for at in self._bits(starts ^ replaced)]
            if uncharted:
                found += [(at, at + shift, jump, False) for at in self._bits(replaced)]
        hexes = self._hexes
        return [
            (hexes[start], hexes[end], jump, charted) for start, end, jump, charted in sorted(found)
        ]

    def _throw(self, classes: int, dice: bytes) -> None:
        """Here each hex has a byte, not a bit: of its starport's class, or of one of its dice."""
        size, own = self._size, 42 * classes
        others, all_hexes = 7 * classes, (1 << 8 * self._size) - 1
        for at, step in enumerate(ONWARD):
            shift = self._shifts[step]
            cases = (
                own + (others << 8 * shift & all_hexes) + int.from_bytes(dice[at :: len(ONWARD)])
            )
            starts = int(cases.to_bytes(size).translate(_OUTCOMES[DISTANCE[step]]), 2)
            self._routes[step], self._routes[-step] = starts, starts >> shift

    def _replaced(self, starts: int, step: int, parsecs: int, longest: int) -> int:
        """What `_join` gives of some hexes. It looks no further than it must to tell of those."""
        routes, shifts, unsettled = self._routes, self._shifts, starts
        for first, rest, left in _first_legs(step, parsecs, longest):
            if leaving := routes[first] & unsettled:
                onward, shift = self._join(rest, left, longest), shifts[first]
                unsettled ^= leaving & (onward << shift if shift > 0 else onward >> -shift)
                if not unsettled:
                    break
        return starts ^ unsettled

    def _join(self, step: int, parsecs: int, longest: int) -> int:
        """The hexes from which routes up to the longest make this step within so many parsecs."""
        key = step, parsecs, longest
        if (joined := self._joined.get(key)) is None:
            routes, shifts = self._routes, self._shifts
            joined = routes[step] if DISTANCE[step] <= longest else 0
            for first, rest, left in _first_legs(*key):
                if routes[first] and (onward := self._join(rest, left, longest)):
                    shift = shifts[first]
                    joined |= routes[first] & (onward << shift if shift > 0 else onward >> -shift)
            self._joined[key] = joined
        return joined

    def _bits(self, hexes: int) -> Iterator[int]:
        return map(re.Match.start, _SET_BITS(f"{hexes:0{self._size}b}" if hexes else ""))


@cache
def _first_legs(step: int, parsecs: int, longest: int) -> list[tuple[int, int, int]]:
    """Each leg that can begin a way, with the rest of the step and the parsecs left for it.

    The longest come first, since they leave the least to search.
    """
    legs = [
        (first, step - first, parsecs - jump)
        for first, jump in DISTANCE.items()
        if jump <= longest and DISTANCE.get(step - first, NEVER) <= parsecs - jump
    ]
    return sorted(legs, key=itemgetter(2))
