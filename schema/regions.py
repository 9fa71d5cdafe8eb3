"""The records of sectors and subsectors, and of travel between their worlds."""

from dataclasses import dataclass

from schema.atlases import AtlasLink
from schema.polities import Border, Polity
from schema.worlds import Place, UnsurveyedWorld, World


@dataclass
class Route:
    """A spacelane, on which travellers can book passage both ways."""

    start: Place
    """The end with the lower x, then y."""
    end: Place
    jump: int
    """Its length in parsecs, 1 to 4. A lane that an edit adds may have up to 6."""
    charted: bool
    """False when shorter routes join the same ends in at most one parsec more."""


@dataclass
class Adjacent:
    """The addresses of the four regions around one. Null past the edge of the plane, in an
    import, and outside an atlas that has nothing beyond it."""

    coreward: str | None
    """Above it on a map."""
    rimward: str | None
    """Below it on a map."""
    spinward: str | None
    """To its left on a map."""
    trailing: str | None
    """To its right on a map."""


@dataclass
class RegionRecord:
    """What sectors and subsectors both have."""

    address: str
    """In full, like `0,0` or `A@0,0`."""
    name: str
    """As thrown, or as the request or an atlas gives it."""
    worlds: list[World]
    """In hex order."""
    routes: list[Route]
    """Every route with an end here."""
    adjacent: Adjacent
    unsurveyed: list[UnsurveyedWorld]
    """Only an import or an atlas has any."""
    links: list[AtlasLink]
    """The routes that an atlas's files draw, with an end here."""
    polities: list[Polity]
    """Those with a world or a hex here, by code. Empty without `politics` or given allegiances."""
    borders: list[Border]
    """Those of its polities."""


@dataclass
class Subsector(RegionRecord):
    """8 by 10 hexes."""


@dataclass
class Sector(RegionRecord):
    """32 by 40 hexes."""

    subsectors: list[Place]
    """All sixteen, A to P."""


@dataclass
class Neighbour:
    """A world near another."""

    distance: int
    """In parsecs."""
    world: World
