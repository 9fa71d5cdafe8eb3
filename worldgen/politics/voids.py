"""Which empty hexes lie within a polity's borders, so that these enclose its worlds and no more."""

from collections.abc import Callable
from itertools import combinations

from schema.addresses import Hex
from schema.polities import Allegiance
from worldgen.politics.outlines import DIRECTIONS
from worldgen.travel.cells import cell, hex_of
from worldgen.travel.routes import LaneFinder
from worldgen.worlds.universe import Mainworld

# Each set of sides of a hex, counted clockwise, in which some two do not touch.
_STRADDLING = frozenset(
    sides
    for count in range(2, 7)
    for sides in combinations(range(6), count)
    if any(second - first in (2, 3, 4) for first, second in combinations(sides, 2))
)
_SURROUNDED = 4


class Voids:
    def __init__(
        self,
        lanes: LaneFinder,
        polity_of: Callable[[Mainworld], Allegiance | None],
        claimant: Callable[[Hex], Allegiance | None] = lambda _: None,
    ) -> None:
        self._world_at, self._polity_of, self._claimant = lanes.world_at, polity_of, claimant

    def owner(self, empty: Hex) -> Allegiance | None:
        """Find the polity whose worlds it lies between, or else one with most hexes around."""
        here = cell(empty)
        polities: dict[str, Allegiance] = {}
        sides: dict[str, tuple[int, ...]] = {}
        voids = []
        for side, step in enumerate(DIRECTIONS):
            if not (world := self._world_at(here + step)):
                voids.append(hex_of(here + step))
            elif polity := self._polity_of(world):
                polities[polity.code] = polity
                sides[polity.code] = (*sides.get(polity.code, ()), side)
        if straddling := [code for code, own in sides.items() if own in _STRADDLING]:
            return polities[max(straddling, key=lambda code: len(sides[code]))]
        counts = {code: len(own) for code, own in sides.items()}
        # The claims on empty hexes are dearer to find, and so are left until they can matter.
        if len(voids) + max(counts.values(), default=0) < _SURROUNDED:
            return None
        for claimant in filter(None, map(self._claimant, voids)):
            code = claimant.code
            counts[code] = counts.get(code, 0) + 1
            polities.setdefault(code, claimant)
            if counts[code] == _SURROUNDED:
                return polities[code]
        return None
