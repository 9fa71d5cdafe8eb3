"""Where polities may arise, and which of them do.

Each sector deals a reach to eight of its subsectors, its sites. That takes no look at any world, so
a hex knows at once which few subsectors can have a say in its allegiance.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

from schema.addresses import (
    SUBSECTOR_COLUMNS,
    SUBSECTOR_ROWS,
    Area,
    Hex,
    SectorAddress,
    SubsectorAddress,
)
from schema.polities import Allegiance, PolityKind
from worldgen.core.digits import by_digit
from worldgen.core.lazy import lazy
from worldgen.core.memo import memoise
from worldgen.core.roller import Roller
from worldgen.editions.tables import CAPTIVE
from worldgen.politics.claims import DRAGS, LONGEST_REACH, Claim
from worldgen.politics.colours import COLOURS
from worldgen.politics.names import hand_of, throw_name, throw_word
from worldgen.travel.cells import cell, spot
from worldgen.travel.routes import LaneFinder
from worldgen.worlds.universe import Mainworld, Universe

# Each quarter of a sector gets one reach of each row, in parsecs.
QUARTERS = ("ABEF", "CDGH", "IJMN", "KLOP")
GREAT_REACHES = (LONGEST_REACH, 11, 9, 7)
LESSER_REACHES = (6, 5, 4, 3)

# What a capital must have.
CAPITAL_PORTS, LEAST_POPULATION, LEAST_TECH = ("A", "B"), 7, 9

# By the capital's government.
KINDS = by_digit(
    [
        ("0,7", (PolityKind.LEAGUE, PolityKind.FEDERATION)),
        ("1", (PolityKind.CORPORATE,)),
        ("2,4", (PolityKind.REPUBLIC, PolityKind.FEDERATION)),
        ("3,C", (PolityKind.EMPIRE, PolityKind.EMPIRE, PolityKind.CORPORATE)),
        ("5", (PolityKind.TECHNOCRACY,)),
        ("8", (PolityKind.REPUBLIC, PolityKind.FEDERATION, PolityKind.LEAGUE)),
        ("9", (PolityKind.BUREAUCRACY, PolityKind.REPUBLIC, PolityKind.CORPORATE)),
        ("A-B", (PolityKind.EMPIRE, PolityKind.DICTATORSHIP)),
        ("D-E", (PolityKind.THEOCRACY,)),
        ("F+", (PolityKind.DICTATORSHIP,)),
    ]
)

_TILE_COLUMNS, _TILE_ROWS = SUBSECTOR_COLUMNS // 2, SUBSECTOR_ROWS // 2

Box = tuple[int, int, int, int]  # an area's first and last x, then its first and last y


class CapitalSite:
    """A subsector whose strongest world may be a capital. Each part is thrown when first read."""

    def __init__(self, sites: "CapitalSites", subsector: SubsectorAddress, reach: int) -> None:
        self.sites, self.reach, self.area = sites, reach, subsector.area
        self.box = box_of(self.area)
        xs, ys = self.area
        # Subsectors are counted across and down the whole plane.
        self.position = xs.start // SUBSECTOR_COLUMNS, ys.start // SUBSECTOR_ROWS
        self.rank = reach, self.position

    def roller(self, purpose: str) -> Roller:
        return Roller(self.sites.universe.streams, purpose, self.position)

    @lazy
    def capital(self) -> Mainworld | None:
        self.sites.before_survey()
        worlds = self.sites.universe.worlds(self.area.pairs())
        fit = (each for each in worlds if each.starport in CAPITAL_PORTS and self._qualifies(each))
        return max(fit, key=_strength, default=None)

    @lazy
    def claim(self) -> Claim | None:
        if self.capital is None:
            return None
        drags = self.roller("drags").sample(DRAGS, len(DRAGS))
        return Claim(self.sites.lanes, self.capital.hex, self.reach, drags)

    @lazy
    def heart(self) -> Area:
        """Its capital's hex, or all its area if it has none."""
        return spot(self.capital.hex) if self.capital else self.area

    def claims(self, hex: Hex) -> bool:
        return self.claim is not None and self.claim.runs_to(hex)

    @lazy
    def polity(self) -> Allegiance | None:
        """None if it has no capital, or the claim of a higher site runs to that."""
        if (capital := self.capital) is None:
            return None
        rivals = self.sites.near(self.heart)
        if any(rival.rank > self.rank and rival.claims(capital.hex) for rival in rivals):
            return None
        (code, word), (across, down) = self.code_and_word, self.position
        roller = self.roller("form of polity")
        kind = roller.choose(KINDS[capital.uwp.government])
        name = throw_name(roller, word, kind, self.reach in GREAT_REACHES)
        return Allegiance(code, name, kind, capital.place, COLOURS[down % 3][across % 4])

    @lazy
    def code_and_word(self) -> tuple[str, str]:
        """They depend on no world, so a polity keeps them through any edit."""
        roller, hand = self.roller("name of polity"), list(self._hand)
        while True:
            code, word = throw_word(roller, hand)
            hand.remove(code)
            if not hand or not self._is_taken(code, word):
                return code, word

    def has_code(self, code: str) -> bool:
        """Tell whether it has a code.

        Its `hand` is tried first, which needs no look into an atlas.
        """
        return code in self._hand and code == self.code_and_word[0]

    @lazy
    def _hand(self) -> list[str]:
        return hand_of(self.sites.universe.streams, *self.position)

    def _is_taken(self, code: str, word: str) -> bool:
        """Tell whether an atlas gives the code to another polity.

        It may be an export of this one.
        """
        files = map(self.sites.universe.file, self.area.grown(self.reach).sectors())
        return any(word not in file.allegiances.get(code, word) for file in files if file)

    def _qualifies(self, world: Mainworld) -> bool:
        if world.population < LEAST_POPULATION:  # most fail here, before the rest is thrown
            return False
        uwp, given = world.uwp, world.override.t5.allegiance
        return (
            uwp.tech >= LEAST_TECH
            and uwp.government != CAPTIVE
            and (given is None or self.has_code(given))
        )


class CapitalSites:
    """All the sites of a universe."""

    def __init__(self, universe: Universe) -> None:
        self.universe = universe
        self.lanes = LaneFinder(universe)
        self.before_survey: Callable[[], None] = lambda: None  # for a caller that counts work
        self.memo: dict[Hashable, Any] = {}

    def claimant(self, hex: Hex) -> Allegiance | None:
        """Find the polity whose claim stretches least to reach a hex, if any does."""
        here, claims = cell(hex), []
        corner = hex.x - hex.x % _TILE_COLUMNS, hex.y - (hex.y - 1) % _TILE_ROWS
        for claim, site in self._claims_on_tile(*corner):
            if (stretch := claim.stretch(here)) is not None:
                claims.append((stretch, site.rank, claim, site))
        claims.sort()
        for _, _, claim, site in claims:
            if claim.affords(here) and site.polity:
                return site.polity
        return None

    def near(self, area: Area, margin: int = 0) -> Iterator[CapitalSite]:
        """Yield the sites whose reach may come within so many parsecs of an area."""
        box = box_of(area)
        for sector in area.grown(LONGEST_REACH + margin).sectors():
            for site in self._deal(sector):
                if gap(site.box, box) <= site.reach + margin:
                    yield site

    @memoise
    def _claims_on_tile(self, x: int, y: int) -> list[tuple[Claim, CapitalSite]]:
        """Find the claims near the hexes of a tile, by its corner. A subsector has four tiles."""
        tile = x, x + _TILE_COLUMNS - 1, y, y + _TILE_ROWS - 1
        return [
            (claim, site)
            for site in self._around(Hex(x, y).sector)
            if gap(site.box, tile) <= site.reach
            if (claim := site.claim) and gap(box_of(site.heart), tile) <= site.reach
        ]

    @memoise
    def _around(self, sector: SectorAddress) -> list[CapitalSite]:
        return list(self.near(sector.area))

    @memoise
    def _deal(self, sector: SectorAddress) -> list[CapitalSite]:
        roller, sites = Roller(self.universe.streams, "seats", sector), []
        great, lesser = (roller.sample(row, len(row)) for row in (GREAT_REACHES, LESSER_REACHES))
        # The great sites have the same corner of each quarter, which spreads them over the sector.
        corner = roller.below(4)
        for quarter, *reaches in zip(QUARTERS, great, lesser, strict=True):
            letters = quarter[corner], roller.choose(quarter.replace(quarter[corner], ""))
            for letter, reach in zip(letters, reaches, strict=True):
                sites.append(CapitalSite(self, SubsectorAddress(sector, letter), reach))
        return sites


def box_of(area: Area) -> Box:
    return area.xs[0], area.xs[-1], area.ys[0], area.ys[-1]


def gap(one: Box, other: Box) -> int:
    """Return a lower bound on the parsecs between any hex of one box and any of the other."""
    (left, right, top, bottom), (first, last, highest, lowest) = one, other
    across = left - last if left > last else first - right if first > right else 0
    down = top - lowest if top > lowest else highest - bottom if highest > bottom else 0
    return across if across > (slant := down + across // 2) else slant


def _strength(world: Mainworld) -> int:
    uwp = world.uwp
    return 2 * uwp.population + uwp.tech + (3 if uwp.starport == "A" else 0)
