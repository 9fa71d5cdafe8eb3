"""Hexes numbered so that a step in a given direction always adds the same amount.

That makes looking around a world a matter of integer sums.
"""

from schema.addresses import Area, Hex, hex_at

COLUMN = 1 << 20  # more than the plane's height
_HALF = COLUMN // 2


def cell(hex: Hex) -> int:
    """Number a hex, so that numbers sort as hexes do."""
    x = hex.x
    return x * COLUMN + hex.y - x // 2


def hex_of(number: int) -> Hex:
    """Return the hex that has a number."""
    x = (number + _HALF) // COLUMN
    return hex_at((x, number - x * COLUMN + x // 2))


def steps(parsecs: int) -> dict[int, int]:
    """Tabulate the distance of every step of up to so many parsecs, in hex order."""
    centre = Hex(0, 0)
    return {cell(hex): centre.distance(hex) for hex in centre.within(parsecs) if hex != centre}


def spot(hex: Hex) -> Area:
    """Return the area of one hex."""
    return Area(range(hex.x, hex.x + 1), range(hex.y, hex.y + 1))
