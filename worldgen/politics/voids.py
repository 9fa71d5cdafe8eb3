"""Which empty hexes lie within a polity's borders, so that these enclose its worlds and no more."""

from itertools import combinations

from schema.addresses import Hex
from schema.polities import Allegiance
from worldgen.politics.outlines import DIRECTIONS
from worldgen.politics.seats import Seats
from worldgen.travel.cells import cell, hex_of

# Each set of sides of a hex, counted clockwise, in which some two do not touch.
_STRADDLING = frozenset(
    sides
    for count in range(2, 7)
    for sides in combinations(range(6), count)
    if any(second - first in (2, 3, 4) for first, second in combinations(sides, 2))
)
_SURROUNDED = 4


class Voids:
    def __init__(self, seats: Seats) -> None:
        self._seats = seats
        self._claimants: dict[int, Allegiance | None] = {}

    def owner(self, empty: Hex) -> Allegiance | None:
        """The polity whose worlds it lies between, or else one with most of the hexes around."""
        here, worlds = cell(empty), self._seats.lanes.worlds
        polities: dict[str, Allegiance] = {}
        sides: dict[str, tuple[int, ...]] = {}
        voids = []
        for side, step in enumerate(DIRECTIONS):
            if not (world := worlds[here + step]):
                voids.append(here + step)
            elif polity := world.polity:
                polities[polity.code] = polity
                sides[polity.code] = (*sides.get(polity.code, ()), side)
        if straddling := [code for code in sides if sides[code] in _STRADDLING]:
            return polities[max(straddling, key=lambda code: len(sides[code]))]
        # The claims on empty hexes are dearer to find, and so are left until they can matter.
        if len(voids) + max(map(len, sides.values()), default=0) < _SURROUNDED:
            return None
        held = [polities[code] for code in sides for _ in sides[code]]
        held += filter(None, map(self._claimant, voids))
        codes = [polity.code for polity in held]
        return next((each for each in held if codes.count(each.code) >= _SURROUNDED), None)

    def _claimant(self, here: int) -> Allegiance | None:
        if here not in self._claimants:
            self._claimants[here] = self._seats.claimant(hex_of(here))
        return self._claimants[here]
