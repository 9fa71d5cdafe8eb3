"""Spacelanes: which pairs of worlds have one, and which of those are charted.

Hexes are numbered here so that a step in a given direction always adds the same amount, which
makes looking around a world a matter of integer sums.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from schema.addresses import Hex
from worldgen.survey import Survey
from worldgen.worlds.tables import PORTS, ROUTES

LONGEST = 4
NEVER = 7

_COLUMN = 1 << 20  # more than the plane's height


def cell(hex: Hex) -> int:
    """The hex's number. Numbers sort as hexes do."""
    return hex.x * _COLUMN + hex.y - hex.x // 2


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


class Network:
    """The routes thrown among some hexes.

    To tell whether a route is charted, it must cover all within four hexes of one of its ends.
    """

    def __init__(self, survey: Survey, hexes: Iterable[Hex]) -> None:
        self.hexes: dict[int, Hex] = {}
        self.links: defaultdict[int, dict[int, int]] = defaultdict(dict)  # to each cell, its jump
        starports = {}
        for hex in hexes:
            if starport := survey.starport(hex):
                here = cell(hex)
                self.hexes[here], starports[here] = hex, starport

        links = self.links
        for here, starport in starports.items():
            faces = survey.source.faces("routes", self.hexes[here], len(_ONWARD))
            for at, step, jump, targets in _CHANCES[starport]:
                if (there := here + step) in starports and faces[at] >= targets[starports[there]]:
                    links[here][there] = links[there][here] = jump

    def touching(self, hexes: Iterable[Hex]) -> Iterator[tuple[Hex, Hex, int, bool]]:
        """Start, end, jump and whether charted, of each route with an end among these."""
        cells = {cell(hex) for hex in hexes}
        routes = {
            (here, there, jump) if here < there else (there, here, jump)
            for here in cells & self.links.keys()
            for there, jump in self.links[here].items()
        }
        for start, end, jump in sorted(routes):
            yield self.hexes[start], self.hexes[end], jump, self.is_charted(start, end, jump)

    def is_charted(self, start: int, end: int, jump: int) -> bool:
        """Unless shorter routes join the same ends in at most one parsec more."""
        return jump == 1 or not self._joins(start, end, jump + 1, jump)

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
