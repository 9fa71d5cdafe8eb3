"""The records of interstellar states, their borders, and travel zones."""

from dataclasses import dataclass
from enum import StrEnum

from schema.places import Place


class PolityKind(StrEnum):
    """How a polity is held together. It follows from its capital's government."""

    EMPIRE = "empire"
    REPUBLIC = "republic"
    FEDERATION = "federation"
    LEAGUE = "league"
    CORPORATE = "corporate"
    TECHNOCRACY = "technocracy"
    BUREAUCRACY = "bureaucracy"
    DICTATORSHIP = "dictatorship"
    THEOCRACY = "theocracy"


class Stance(StrEnum):
    """How two polities stand to each other. It is the same on both sides."""

    WAR = "war"
    HOSTILE = "hostile"
    WARY = "wary"
    NEUTRAL = "neutral"
    TRADING = "trading"
    ALLIED = "allied"


@dataclass
class Relation:
    """A neighbouring polity, and the stance towards it."""

    code: str
    """The neighbour's."""
    name: str
    """The neighbour's."""
    capital: Place
    stance: Stance


@dataclass
class Allegiance:
    """The polity that a world belongs to."""

    code: str
    """As sector files write it. A thrown one has two letters, and is unique in each sector that
    the polity touches."""
    name: str
    """The code again, where an atlas or an edit gives a code and no name."""
    kind: PolityKind | None
    """Null unless the polity was thrown."""
    capital: Place | None
    """Null unless the polity was thrown. It may lie in another sector."""
    colour: str
    """The colour of its border, like `#c0392b`. Editorial."""


@dataclass
class Polity(Allegiance):
    """An interstellar state."""

    relations: list[Relation]
    """With all its neighbours, in this region or not. Empty unless the polity was thrown."""


@dataclass
class Border:
    """The outline of one piece of a polity, as TravellerMap's metadata has it."""

    allegiance: str
    """The polity's code."""
    path: list[str]
    """The piece's outermost hexes, clockwise from the top of its leftmost column and back to the
    start. They are numbered in the region's sector, and run one hex past the region where the
    polity does: into columns 00 and 33 and rows 00 and 41 at the sector's edge."""
    label_position: str | None
    """The hex for the polity's name, on its largest piece only. Editorial."""


class ZoneCause(StrEnum):
    """What in a world's UWP earned it a travel zone."""

    ATMOSPHERE = "atmosphere"
    ANARCHY = "anarchy"
    WAR = "war"
    DICTATOR = "dictator"
    LAWLESSNESS = "lawlessness"
    REPRESSION = "repression"


@dataclass
class ZoneReason:
    """Why travellers are warned off a world."""

    cause: ZoneCause
    label: str
    """A phrase to follow "Amber zone:" or "Red zone:". Editorial."""
