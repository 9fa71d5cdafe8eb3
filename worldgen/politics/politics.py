"""Whom each world and hex belongs to: the user's word where there is one, or else the dice's."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from schema.addresses import Hex, SectorAddress
from schema.polities import Allegiance, Relation
from worldgen.politics.outlines import DIRECTIONS, enclosed, nearest_to_middle, pieces
from worldgen.politics.relations import relations_of
from worldgen.politics.seats import COLORS, Seat, Seats
from worldgen.travel.cells import cell, hex_of
from worldgen.worlds.t5 import NON_ALIGNED

if TYPE_CHECKING:
    from worldgen.universe import Universe
    from worldgen.worlds.mainworld import Mainworld

# How files write that a world belongs to nobody, besides T5's four letters that start with Na.
_UNALIGNED = frozenset({NON_ALIGNED, "NA", "na", "Xx", "XX", "XXXX", "--", "----", "??", "????"})
# A captive lies up to two parsecs beyond the reach that takes in its holder.
_CAPTIVES_MARGIN = 2
_PALETTE = [color for row in COLORS for color in row]


class Domain(NamedTuple):
    """The hexes of an area that lie within one polity's borders, empty ones too."""

    polity: Allegiance
    hexes: frozenset[Hex]
    label_at: Hex | None


class _Side(NamedTuple):
    """A hex beside an empty one."""

    code: str
    polity: Allegiance | None
    is_world: bool


class Politics:
    """Without the option `politics`, it knows only what an atlas and the edits give."""

    def __init__(self, universe: "Universe") -> None:
        self._universe, self._thrown = universe, universe.origin.politics
        self.seats = Seats(universe)
        self.has_borders = self._thrown or universe.origin.atlas is not None
        self._sides: dict[int, _Side] = {}

    def polity(self, world: "Mainworld") -> Allegiance | None:
        """A captive world follows its holder, unless its own allegiance is given."""
        if world.given.t5.allegiance is None:
            if not self._thrown:
                return None
            world = world.holder or world
        if (code := world.given.t5.allegiance) is None:
            return self.seats.claimant(world.hex)
        return self.coded(code, world.hex.sector)

    def coded(self, code: str, sector: SectorAddress) -> Allegiance | None:
        """The polity that a code stands for in a sector."""
        return self._universe.remember(self._find, code, sector)

    def relations(self, world: "Mainworld") -> list[Relation]:
        """Those of the polity that a world belongs to."""
        return self.relations_of(world.polity, world.hex.sector) if world.polity else []

    def relations_of(self, polity: Allegiance, sector: SectorAddress) -> list[Relation]:
        """Those of a polity that touches a sector."""
        seat = self._seat(polity.code, sector) if polity.kind else None
        return self._universe.remember(relations_of, seat) if seat else []

    def territories(self, hexes: Iterable[Hex]) -> list[Domain]:
        """The polities' shares of some hexes, by code."""
        if not self.has_borders:
            return []
        polities: dict[tuple[str, str], Allegiance] = {}
        shares = defaultdict(set)
        for hex in hexes:
            if polity := self.owner(hex):
                # Far apart, two thrown polities may have one code.
                key = polity.code, polity.capital.address if polity.capital else ""
                polities.setdefault(key, polity)
                shares[key].add(hex)
        return [self._domain(polities[key], frozenset(shares[key])) for key in sorted(shares)]

    def owner(self, hex: Hex) -> Allegiance | None:
        """The polity within whose borders a hex lies. An atlas's borders stand as it draws them."""
        universe = self._universe
        world = universe.world_at(hex)
        drawn = universe.remember(self._drawn, hex.sector) if universe.origin.atlas else None
        if drawn:
            edit = universe.origin.edits.worlds.get(hex)
            if world and edit and edit.t5.allegiance is not None:
                return world.polity
            if hex in drawn:
                return drawn[hex]
        if not self._thrown:
            return None
        polity = world.polity if world else self._surrounder(hex)
        return None if drawn and polity and not polity.kind else polity

    def _domain(self, polity: Allegiance, hexes: frozenset[Hex]) -> Domain:
        """Its name goes where an atlas puts it, or else on an empty hex amid its largest piece."""
        if atlas := self._universe.origin.atlas:
            for sector in sorted({hex.sector for hex in hexes}):
                for border in atlas.borders(sector):
                    if border.allegiance == polity.code and border.label_at in hexes:
                        return Domain(polity, hexes, border.label_at)
        piece = max(pieces(hexes), key=len)
        empty = {hex for hex in piece if not self._universe.starport(hex)}
        return Domain(polity, hexes, nearest_to_middle(empty or piece, piece))

    def _surrounder(self, empty: Hex) -> Allegiance | None:
        """The polity that has four of the hexes around, or two worlds there that do not touch."""
        here, sides = cell(empty), self._sides
        around = [sides.get(here + step) or self._side(here + step) for step in DIRECTIONS]
        codes = [side.code for side in around]
        if codes.count(codes[0]) == len(codes):
            return around[0].polity
        for code in sorted(filter(None, dict.fromkeys(codes)), key=codes.count, reverse=True):
            if codes.count(code) >= 4 or _lies_between(around, code):
                return around[codes.index(code)].polity
        return None

    def _side(self, here: int) -> _Side:
        world = self._universe.world_at(hex := hex_of(here))
        polity = world.polity if world else self.seats.claimant(hex)
        side = self._sides[here] = _Side(polity.code if polity else "", polity, world is not None)
        return side

    def _seat(self, code: str, sector: SectorAddress) -> Seat | None:
        seats = self.seats.near(sector.area, _CAPTIVES_MARGIN) if self._thrown else ()
        return next((seat for seat in seats if seat.code_and_word[0] == code), None)

    def _find(self, code: str, sector: SectorAddress) -> Allegiance | None:
        if not code or code in _UNALIGNED or (len(code) == 4 and code.startswith(NON_ALIGNED)):
            return None
        if (seat := self._seat(code, sector)) and seat.polity:
            return seat.polity
        name = color = None
        if atlas := self._universe.origin.atlas:
            name = atlas.allegiance_name(code, sector)
            for border in atlas.borders(sector):
                if border.allegiance == code:
                    name, color = name or border.label, color or border.color
        color = color or _PALETTE[crc32(code.encode()) % len(_PALETTE)]
        return Allegiance(code, name or code, None, None, color)

    def _drawn(self, sector: SectorAddress) -> dict[Hex, Allegiance | None]:
        """The hexes within an atlas's borders. A small piece may lie within a large one."""
        atlas = self._universe.origin.atlas
        borders = atlas.borders(sector) if atlas else ()
        filled = [(enclosed(each.path), each.allegiance) for each in borders if each.allegiance]
        filled.sort(key=lambda piece: -len(piece[0]))
        return {hex: self.coded(code, sector) for hexes, code in filled for hex in hexes}


def _lies_between(around: list[_Side], code: str) -> bool:
    worlds = [n for n, side in enumerate(around) if side.code == code and side.is_world]
    return any(second - first in (2, 3, 4) for first, second in combinations(worlds, 2))
