"""The colours, pens and symbols of the SVG maps, in forms that the scripts can draw with."""

import json
from dataclasses import asdict

from markupsafe import Markup

from exporters.drawing.geometry import line
from exporters.drawing.picture import Item, Pen, Picture, Shape
from exporters.drawing.svg import to_svg
from exporters.maps import geometry
from exporters.maps.palette import DARKEST, SCREEN
from exporters.maps.routes import BEHIND_LINKS, CHARTED, UNCHARTED, lane_pen, link_pen
from exporters.maps.symbols import BASES, ZONES, Symbol, letter_colour, stamp, zone_pens
from exporters.maps.systems import PLACES
from schema.addresses import (
    EDGE,
    SECTOR_COLUMNS,
    SECTOR_ROWS,
    SUBSECTOR_COLUMNS,
    SUBSECTOR_ROWS,
)
from schema.sector_files import LINE_STYLES, Look
from worldgen.travel.network import LONGEST

_CELL = 48  # the side of a symbol's square
_JUMPS = range(1, LONGEST + 1)
_UNUSED = (Symbol.OMITTED, Symbol.UNKNOWN)
_SYMBOLS = [symbol for symbol in Symbol if symbol not in _UNUSED]

# From afar, a world or a zone is a dot or a ring of this colour.
_COLOURS = {
    Symbol.WATER: SCREEN.water,
    Symbol.GARDEN: SCREEN.garden,
    Symbol.ICE: SCREEN.ice,
    Symbol.DESERT: SCREEN.dry,
    Symbol.BELT: SCREEN.dry,
    Symbol.HOSTILE: SCREEN.hostile,
    **{zone: pen.colour for zone, pen in zone_pens(SCREEN).items()},
}


def sheet() -> str:
    """Draw every symbol, in a row."""
    stamps = [
        stamp(symbol, SCREEN, complex(at + 0.5, 0.5) * _CELL) for at, symbol in enumerate(_SYMBOLS)
    ]
    return to_svg(Picture("Symbols", _CELL * len(stamps), _CELL, "none", stamps))


def module() -> str:
    constants = {
        "PALETTE": asdict(SCREEN),
        "COLUMN": geometry.COLUMN,
        "ROW": geometry.ROW,
        "CORNERS": [_point(corner) for corner in geometry.CORNERS],
        "WORLD": _point(geometry.WORLD),
        "SECTOR": {"columns": SECTOR_COLUMNS, "rows": SECTOR_ROWS},
        "SUBSECTOR": {"columns": SUBSECTOR_COLUMNS, "rows": SUBSECTOR_ROWS},
        "EDGE": EDGE,
        "CELL": _CELL,
        "SYMBOLS": {_name(symbol): _symbol(symbol) for symbol in _SYMBOLS},
        "BASES": {base: _name(symbol) for base, symbol in BASES.items()},
        "ZONES": {letter: _name(symbol) for letter, symbol in ZONES.items()},
        "CHARTED_PENS": [lane_pen(jump, CHARTED, SCREEN)._asdict() for jump in _JUMPS],
        "UNCHARTED_PENS": [lane_pen(jump, UNCHARTED, SCREEN)._asdict() for jump in _JUMPS],
        "LINK_PENS": {it: link_pen(Look(style=it), SCREEN)._asdict() for it in LINE_STYLES},
        "BEHIND_LINKS": BEHIND_LINKS,
        "DARKEST": DARKEST,
    }
    return "".join(f"export const {name} = {json.dumps(it)};\n" for name, it in constants.items())


def legend() -> list[tuple[Markup, str]]:
    """Draw a small picture of each symbol and line, with its words."""
    middle = complex(_CELL, _CELL) / 2
    pens: dict[str, Pen] = {f"Jump-{jump}": lane_pen(jump, CHARTED, SCREEN) for jump in _JUMPS}
    pens["Atlas's route"] = link_pen(Look(), SCREEN)
    figures: dict[str, Item] = {each.value: stamp(each, SCREEN, middle) for each in _SYMBOLS}
    figures |= {words: Shape([line(middle - 19, middle + 19)], pen=pens[words]) for words in pens}
    return [
        (Markup(to_svg(Picture(words, _CELL, _CELL, "none", [figure]))), words)
        for words, figure in figures.items()
    ]


def _symbol(symbol: Symbol) -> dict[str, object]:
    return {
        "cell": _SYMBOLS.index(symbol),
        "label": symbol.value,
        "at": _point(PLACES.get(symbol, geometry.WORLD)),
        "colour": _COLOURS.get(symbol, SCREEN.faint),
        "letter": letter_colour(symbol, SCREEN),
    }


def _name(symbol: Symbol) -> str:
    """Name a symbol. That of a world is named by its `kind`."""
    return symbol.name.lower()


def _point(point: complex) -> dict[str, float]:
    return {"x": point.real, "y": point.imag}
