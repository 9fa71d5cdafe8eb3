"""The map's symbols, each around point 0."""

from enum import Enum
from functools import cache

from exporters.drawing.geometry import (
    Box,
    Point,
    arc,
    circle,
    ellipse,
    line,
    polygon,
    rectangle,
    spokes,
    star,
)
from exporters.drawing.picture import Group, Item, Pen, Shape, Stamp
from exporters.maps.palette import PALETTES, Palette
from schema.choices import Style

DISC = 11


class Symbol(Enum):
    """With its words in the legend."""

    WATER = "Water"
    GARDEN = "Garden"
    ICE = "Ice"
    DESERT = "Desert"
    AIRLESS = "Airless rock"
    HOSTILE = "Hostile air"
    BELT = "Asteroid belt"
    UNSURVEYED = "Unsurveyed"
    OMITTED = "Filtered out"
    UNKNOWN = "Unknown"
    GAS_GIANT = "Gas giant"
    NAVAL = "Naval base"
    SCOUT = "Scout base"
    OTHER_BASE = "Other base"
    NOTE = "Has a note"
    AMBER = "Amber zone"
    RED = "Red zone"
    UNABSORBED = "Unabsorbed"
    FORBIDDEN = "Forbidden"
    BLUE = "Blue zone"
    OTHER_ZONE = "Other zone"


BASES = {"naval": Symbol.NAVAL, "scout": Symbol.SCOUT}
ZONES = {
    "A": Symbol.AMBER,
    "R": Symbol.RED,
    "U": Symbol.UNABSORBED,
    "F": Symbol.FORBIDDEN,
    "B": Symbol.BLUE,
}

_ZONE_ARC = arc(0, 20, 148, 392)  # open at the foot, for the UWP
_ROCKS = (2.3, 1.4, 1.9, 1.3, 2.4, 1.5, 2, 1.3, 1.8)  # their radii, around the belt


def stamp(symbol: Symbol, palette: Palette, at: Point = 0) -> Stamp:
    """Place a symbol. Its name includes the style, since a page may have a map in each."""
    return Stamp(f"{palette.style}-{symbol.name.lower()}", _figures(palette.style)[symbol], at)


def letter_colour(disc: Symbol, palette: Palette) -> str:
    """Choose the colour of the starport's letter, which stands on the world's disc."""
    if disc is Symbol.ICE:
        return "#000" if palette.style is Style.PRINT else palette.ground
    return palette.ground if disc in (Symbol.GARDEN, Symbol.WATER, Symbol.HOSTILE) else palette.ink


def zone_pens(palette: Palette) -> dict[Symbol, Pen]:
    return {
        Symbol.AMBER: Pen(palette.amber, 2, (4.5, 4.5)),
        Symbol.RED: Pen(palette.red, 3.6),
        Symbol.UNABSORBED: Pen(palette.amber, 1.6, (8, 4, 0.1, 4)),
        Symbol.FORBIDDEN: Pen(palette.red, 3.6, (9, 6)),
        Symbol.BLUE: Pen(palette.blue, 3, (0.1, 5)),
        Symbol.OTHER_ZONE: Pen(palette.muted, 1),
    }


@cache
def _figures(style: Style) -> dict[Symbol, list[Item]]:
    palette = PALETTES[style]
    figures = _worlds(palette) | _marks(palette)
    return figures | {
        zone: [Shape([_ZONE_ARC], pen=pen)] for zone, pen in zone_pens(palette).items()
    }


def _worlds(palette: Palette) -> dict[Symbol, list[Item]]:
    """Draw the worlds' discs. A solid one has water or poison, and a hollow one is dry."""
    halo = Shape([circle(0, DISC + 4)], palette.ground)
    disc, rim = [circle(0, DISC)], [circle(0, DISC - 0.8)]
    rocks = [circle(way * DISC, size) for way, size in zip(spokes(9), _ROCKS, strict=True)]
    figures: dict[Symbol, list[Item]] = {
        Symbol.GARDEN: [
            Shape([circle(0, DISC - 1)], palette.garden),
            Shape([circle(0, DISC + 2)], pen=Pen(palette.garden, 1.3)),
        ],
        Symbol.WATER: [Shape(disc, palette.water)],
        Symbol.ICE: [Shape([star(0, 3, DISC + 1.5, DISC + 1.5)], palette.ice)],
        Symbol.DESERT: [Shape(rim, pen=Pen(palette.dry, 2.8))],
        Symbol.AIRLESS: [Shape(disc, pen=Pen(palette.faint, 1))],
        Symbol.HOSTILE: [Shape([star(0, 10, DISC + 2.8, DISC - 1.2)], palette.hostile)],
        Symbol.BELT: [Shape(rocks, palette.dry)],
        Symbol.UNSURVEYED: [Shape(disc, pen=Pen(palette.muted, 1, (2, 3.3)))],
    }
    dot: list[Item] = [Shape([circle(0, 9)], palette.ground), Shape([circle(0, 5)], palette.faint)]
    return {symbol: [halo, *items] for symbol, items in figures.items()} | {
        Symbol.OMITTED: dot,
        Symbol.UNKNOWN: dot,
    }


def _marks(palette: Palette) -> dict[Symbol, list[Item]]:
    ring = Group([Shape([ellipse(0, 7.5, 2)], pen=Pen(palette.muted))], turn=-22)
    leaf = [
        rectangle(Box(-4, -5, 4, 5)),
        line(-1.8 - 1.6j, 1.8 - 1.6j),
        line(-1.8 + 1.6j, 1.8 + 1.6j),
    ]
    return {
        Symbol.GAS_GIANT: [Shape([circle(0, 3.8)], palette.muted), ring],
        Symbol.NAVAL: [Shape([star(0, 5, 6.5, 2.7)], palette.ink)],
        Symbol.SCOUT: [Shape([polygon((-5.5j, 5.5 + 4.2j, -5.5 + 4.2j))], palette.ink)],
        Symbol.OTHER_BASE: [Shape([star(0, 2, 5.5, 5.5)], palette.ink)],
        Symbol.NOTE: [Shape(leaf, pen=Pen(palette.accent))],
    }
