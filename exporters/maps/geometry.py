"""Where hexes lie on the page."""

from collections.abc import Iterable, Iterator
from math import ceil

from exporters.drawing.geometry import Box, Point, Trace, polygon
from schema.addresses import Hex

# 52 is within a tenth of a percent of 30√3, and keeps every corner on whole numbers.
HALF_WIDTH, HALF_HEIGHT = 60, 52
COLUMN, ROW = 90, 104

# Clockwise from the trailing corner.
CORNERS = (60 + 0j, 30 + 52j, -30 + 52j, -60 + 0j, -30 - 52j, 30 - 52j)
HEXAGON = polygon(CORNERS)

WORLD = -9j  # a world stands above the centre of its hex, to leave room for its name


def centre(hex: Hex, origin: Hex) -> Point:
    """Return the centre of a hex, measured from that of another."""
    drop = (hex.x % 2 - origin.x % 2) * HALF_HEIGHT
    return complex((hex.x - origin.x) * COLUMN, (hex.y - origin.y) * ROW + drop)


def centres_between(one: Point, other: Point, margin: float) -> Iterator[Point]:
    """Yield the centres of the hexes in and around the box that two points span. 0 is a centre."""
    left, right = sorted((one.real, other.real))
    top, bottom = sorted((one.imag, other.imag))
    for column in range(ceil((left - margin) / COLUMN), ceil((right + margin) / COLUMN)):
        drop = column % 2 * HALF_HEIGHT
        for row in range(ceil((top - margin - drop) / ROW), ceil((bottom + margin - drop) / ROW)):
            yield complex(column * COLUMN, row * ROW + drop)


def extent(centres: Iterable[Point]) -> Box:
    """Return the box that just holds some hexes."""
    xs, ys = zip(*((at.real, at.imag) for at in centres), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys)).grown(HALF_WIDTH, HALF_HEIGHT)


# Each side of a hex: its two corners, and the step to the centre of the hex across it.
SIDES = [
    (one, other, one + other) for one, other in zip(CORNERS, CORNERS[1:] + CORNERS[:1], strict=True)
]


def outline(centres: Iterable[Point], inset: float = 0) -> list[Trace]:
    """Trace the edges of some hexes, holes included, at an inset."""
    inside = dict.fromkeys(centres)
    onward = {
        at + one: at + other
        for at in inside
        for one, other, step in SIDES
        if at + step not in inside
    }
    loops = []
    while onward:
        loop = list(onward.popitem())
        while loop[-1] in onward:
            loop.append(onward.pop(loop[-1]))
        # Each corner moves at right angles to the line between its neighbours.
        before, corners, after = loop[-2:-1] + loop[:-2], loop[:-1], loop[1:]
        loops.append(
            polygon(
                corner + (end - start) * 1j * inset / COLUMN
                for start, corner, end in zip(before, corners, after, strict=True)
            )
        )
    return loops
