"""The choices that a request has for its maps and printed files."""

from enum import StrEnum, auto


class Layer(StrEnum):
    """A part of a map that can be left out. `borders` brings allegiances with it, and `numbers`
    are those of the hexes."""

    ROUTES = auto()
    LINKS = auto()
    BORDERS = auto()
    ZONES = auto()
    NAMES = auto()
    UWPS = auto()
    NUMBERS = auto()


class Paper(StrEnum):
    """The size of a PDF's pages."""

    A4 = auto()
    LETTER = auto()


class Audience(StrEnum):
    """Whom a file is for. One for `players` holds no seed, atlas or link, and no secrets."""

    REFEREE = auto()
    PLAYERS = auto()
