"""Spacelanes: which pairs of worlds have one, and which of those are charted.

Hexes are numbered here so that a step in a given direction always adds the same amount, which
makes looking around a world a matter of integer sums.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from schema.addresses import Area, Hex
from schema.choices import RouteSet
from schema.regions import Route
from worldgen.worlds.tables import PORTS, ROUTES

if TYPE_CHECKING:
    from worldgen.universe import Universe

LONGEST = 4
NEVER = 7

_COLUMN = 1 << 20  # more than the plane's height


class Lane(NamedTuple):
    """A route between two hexes, of which the start is the lower."""

    start: Hex
    end: Hex
    jump: int
    charted: bool


_lane: Callable[[tuple[Hex, Hex, int, bool]], Lane] = partial(tuple.__new__, Lane)  # for speed


def lanes_in(universe: "Universe", area: Area, which: RouteSet) -> list[Lane]:
    """The lanes with an end in an area."""
    return Network(universe, area.grown(LONGEST).hexes()).touching(area.hexes(), which)


def lanes_around(universe: "Universe", hex: Hex, jump: int, which: RouteSet) -> list[Lane]:
    """The lanes with an end within a jump of a hex. Jump 0 gives those of the hex itself."""
    return Network(universe, hex.within(jump + LONGEST)).touching(hex.within(jump), which)


def routes_of(universe: "Universe", lanes: Iterable[Lane]) -> list[Route]:
    """The records of some lanes."""
    world = universe.world
    return [
        Route(world(start).place, world(end).place, jump, charted)
        for start, end, jump, charted in lanes
    ]


def cell(hex: Hex) -> int:
    """The hex's number. Numbers sort as hexes do."""
    return hex.x * _COLUMN + hex.y - hex.x // 2


def hex_of(number: int) -> Hex:
    """The hex that has a number."""
    x, slant = divmod(number + _COLUMN // 2, _COLUMN)
    return Hex(x, slant - _COLUMN // 2 + x // 2)


def steps(parsecs: int) -> dict[int, int]:
    """The distance of every step of up to so many parsecs, in hex order."""
    centre = Hex(0, 0)
    return {cell(hex): centre.distance(hex) for hex in centre.within(parsecs) if hex != centre}


def _targets(starport: str, jump: int) -> dict[str, int]:
    rows = {other: ROUTES.get(min(starport + other, other + starport), ()) for other in PORTS}
    return {other: row[jump - 1] if jump <= len(row) else NEVER for other, row in rows.items()}


_DISTANCE = steps(LONGEST)

# A pair's die is thrown at its lower end: the stream "routes" of a hex has one die for each of the
# 30 hexes within reach that come after it. For each starport, the ones that can matter.
_ONWARD = [(step, jump) for step, jump in _DISTANCE.items() if step > 0]
_CHANCES = {
    starport: [
        (at, step, jump, targets)
        for at, (step, jump) in enumerate(_ONWARD)
        if min((targets := _targets(starport, jump)).values()) < NEVER
    ]
    for starport in PORTS
}
_CHANCE_BY_STEP = {
    starport: {step: (at, targets) for at, step, _, targets in chances}
    for starport, chances in _CHANCES.items()
}


class LaneFinder:
    """Tells of one pair of hexes at a time, by their numbers, whether a route was thrown."""

    def __init__(self, universe: "Universe") -> None:
        self._universe = universe
        self._starports: dict[int, str | None] = {}
        self._faces: dict[int, bytes] = {}

    def starport(self, here: int) -> str | None:
        if here not in self._starports:
            self._starports[here] = self._universe.starport(hex_of(here))
        return self._starports[here]

    def joins(self, one: int, other: int) -> bool:
        start, end = (one, other) if one < other else (other, one)
        first, last = self.starport(start), self.starport(end)
        if not (first and last and (chance := _CHANCE_BY_STEP[first].get(end - start))):
            return False
        if start not in self._faces:
            self._faces[start] = self._universe.source.faces("routes", hex_of(start), len(_ONWARD))
        at, targets = chance
        return self._faces[start][at] >= targets[last]


class Network:
    """The routes thrown among some hexes.

    To tell whether a route is charted, it must cover all within four hexes of one of its ends.
    """

    def __init__(self, universe: "Universe", hexes: Iterable[Hex]) -> None:
        worlds = {cell(world.hex): world for world in universe.worlds(hexes)}
        starports = {here: world.starport for here, world in worlds.items()}
        self.hexes = {here: world.hex for here, world in worlds.items()}
        self.links: defaultdict[int, dict[int, int]] = defaultdict(dict)  # to each cell, its jump
        self._adjoining: defaultdict[int, set[int]] = defaultdict(set)  # the links of jump 1

        links, adjoining, throw = self.links, self._adjoining, universe.source.faces
        for here, world in worlds.items():
            if not (chances := _CHANCES[world.starport]):
                continue
            faces, from_here = throw("routes", world.hex, len(_ONWARD)), links[here]
            for at, step, jump, targets in chances:
                if (there := here + step) in starports and faces[at] >= targets[starports[there]]:
                    from_here[there] = links[there][here] = jump
                    if jump == 1:
                        adjoining[here].add(there)
                        adjoining[there].add(here)

        self.edited: defaultdict[int, dict[int, int]] = defaultdict(dict)  # jump 0 removes a lane
        for ends, added in universe.origin.edits.lanes.items():
            start, end = map(cell, ends)
            self.edited[start][end] = self.edited[end][start] = added * ends[0].distance(ends[1])
            self.hexes |= {start: ends[0], end: ends[1]}

    def touching(self, hexes: Iterable[Hex], which: RouteSet) -> list[Lane]:
        """The lanes with an end among these hexes, by start and then end."""
        wanted, at, every = set(hexes), self.hexes, which is RouteSet.ALL
        inside = {here for here, hex in at.items() if hex in wanted}
        found = [
            (start, end, jump, charted)
            for start in at
            for end, jump in self.lanes_from(start).items()
            if end > start and (start in inside or end in inside)
            if (charted := jump == 1 or self.is_charted(start, end, jump)) or every
        ]
        found.sort()
        return [_lane((at[start], at[end], jump, charted)) for start, end, jump, charted in found]

    def lanes_from(self, here: int) -> dict[int, int]:
        """The jump to each cell that a lane leads to. An edit moves no lane but its own."""
        if here not in self.edited:
            return self.links[here]
        return {
            there: jump for there, jump in (self.links[here] | self.edited[here]).items() if jump
        }

    def is_charted(self, start: int, end: int, jump: int) -> bool:
        """Unless shorter routes join the same ends in at most one parsec more."""
        if jump == 1 or (start in self.edited and end in self.edited[start]):
            return True
        if jump > 2:
            return not self._joins(start, end, jump + 1, jump)
        # The commonest case, in a quicker way: two or three routes of jump 1.
        adjoining = self._adjoining
        first, last = adjoining[start], adjoining[end]
        return last.isdisjoint(first.union(*map(adjoining.__getitem__, first)))

    def _joins(self, here: int, end: int, parsecs: int, limit: int) -> bool:
        """Whether two or more routes, each shorter than the limit, do it in so many parsecs."""
        first, last = self.links[here], self.links[end]
        for via in first.keys() & last.keys():
            if first[via] < limit > last[via] and first[via] + last[via] <= parsecs:
                return True
        if parsecs > 2:
            for via, jump in first.items():
                if jump < limit and (left := parsecs - jump) >= 2:
                    near = _DISTANCE.get(end - via, NEVER) <= left
                    if near and self._joins(via, end, left, limit):
                        return True
        return False
