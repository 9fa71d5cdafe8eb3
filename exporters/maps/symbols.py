"""The map's symbols. Each is defined once, around point 0, and used wherever it stands."""

from collections.abc import Iterable
from enum import Enum

from exporters.maps import svg
from exporters.maps.geometry import Point
from exporters.maps.palette import Palette

DISC = 9.5
HALO = 13  # where routes stop


class Symbol(Enum):
    """With its words in the legend."""

    WATER = "Water present"
    DRY = "No water"
    BELT = "Asteroid belt"
    UNSURVEYED = "Unsurveyed"
    OMITTED = "Filtered out"
    GAS_GIANT = "Gas giant"
    NAVAL = "Naval base"
    SCOUT = "Scout base"
    OTHER_BASE = "Other base"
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

_STAR = "M0-6.5 1.6-2.1 6.2-2 2.5.9 3.8 5.3 0 2.7-3.8 5.3-2.5.9-6.2-2-1.6-2.1z"
_TRIANGLE = "M0-5.5 5.5 4.2H-5.5z"
_DIAMOND = "M0-5.5 5.5 0 0 5.5-5.5 0z"
_ZONE_ARC = "M-47 10A48 48 0 1 1 47 10"  # open at the foot, for the name
_ROCKS = (
    (-6.5, -4.5, 2.3),
    (0.5, -7.5, 1.6),
    (6.5, -4, 2),
    (0, -0.5, 2.6),
    (-7.5, 3, 1.5),
    (7, 3.5, 1.5),
    (-2.5, 7, 2),
    (3.5, 7.5, 1.2),
)


def use(symbol: Symbol, palette: Palette, at: Point = 0) -> str:
    return svg.element("use", href=f"#{_id(symbol, palette)}", x=at.real or None, y=at.imag or None)


def define(symbols: Iterable[Symbol], palette: Palette) -> str:
    shapes = _discs(palette) | _marks(palette)
    shapes |= {zone: svg.path(_ZONE_ARC, **pen) for zone, pen in zone_pens(palette).items()}
    return svg.element(
        "defs", *(svg.group(shapes[symbol], id=_id(symbol, palette)) for symbol in symbols)
    )


def zone_pens(palette: Palette) -> dict[Symbol, dict[str, svg.Value]]:
    pens = {
        Symbol.AMBER: (palette.amber, 1.6, "5 3.5"),
        Symbol.RED: (palette.red, 3, None),
        Symbol.UNABSORBED: (palette.amber, 1.6, "9 3 2 3"),
        Symbol.FORBIDDEN: (palette.red, 3.5, "11 3"),
        Symbol.BLUE: (palette.blue, 4, "1.2 3"),
        Symbol.OTHER_ZONE: (palette.muted, 1, None),
    }
    return {
        zone: {"fill": "none", "stroke": colour, "stroke_width": width, "stroke_dasharray": dashes}
        for zone, (colour, width, dashes) in pens.items()
    }


def _id(symbol: Symbol, palette: Palette) -> str:
    """A page may hold a map in each style."""
    return f"{palette.style}-{symbol.name.lower()}"


def _discs(palette: Palette) -> dict[Symbol, str]:
    halo = _circle(HALO, fill=palette.ground)
    rocks = (_circle(radius, cx=x, cy=y, fill=palette.dry) for x, y, radius in _ROCKS)
    return {
        Symbol.WATER: halo + _circle(DISC, fill=palette.water),
        Symbol.DRY: halo + _circle(DISC - 1, fill="none", stroke=palette.dry, stroke_width=2),
        Symbol.BELT: halo + "".join(rocks),
        Symbol.UNSURVEYED: halo
        + _circle(DISC - 0.5, fill="none", stroke=palette.muted, stroke_dasharray="2.2 2.5")
        + svg.text("?", 4.2j, font_size=12, fill=palette.muted, text_anchor="middle"),
        Symbol.OMITTED: _circle(8, fill=palette.ground) + _circle(4, fill=palette.faint),
    }


def _marks(palette: Palette) -> dict[Symbol, str]:
    halo = _circle(8, fill=palette.ground)
    ring = svg.element(
        "ellipse", rx=7.5, ry=2, transform="rotate(-22)", fill="none", stroke=palette.muted
    )
    return {
        Symbol.GAS_GIANT: halo + _circle(3.9, fill=palette.muted) + ring,
        Symbol.NAVAL: halo + svg.path(_STAR, fill=palette.ink),
        Symbol.SCOUT: halo + svg.path(_TRIANGLE, fill=palette.ink),
        Symbol.OTHER_BASE: halo + svg.path(_DIAMOND, fill=palette.ink),
    }


def _circle(radius: float, **attributes: svg.Value) -> str:
    return svg.element("circle", r=radius, **attributes)
