"""Where hexes lie on the page. A point is a complex number: x is real, and y runs down."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple, Self

from schema.addresses import Hex

Point = complex

# 52 is within a tenth of a percent of 30√3, and keeps every corner on whole numbers.
HALF_WIDTH, HALF_HEIGHT = 60, 52
COLUMN, ROW = 90, 104

# Clockwise from the trailing corner.
CORNERS = (60 + 0j, 30 + 52j, -30 + 52j, -60 + 0j, -30 - 52j, 30 - 52j)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: Point, width: float, height: float) -> Self:
        x, y = middle.real, middle.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


def centre(hex: Hex, origin: Hex) -> Point:
    """The centre of a hex, measured from that of another."""
    drop = (hex.x % 2 - origin.x % 2) * HALF_HEIGHT
    return complex((hex.x - origin.x) * COLUMN, (hex.y - origin.y) * ROW + drop)


def centres_between(one: Point, other: Point, margin: float) -> Iterator[Point]:
    """Of the hexes in and around the box that two points span, where 0 is some hex's centre."""
    left, right = sorted((one.real, other.real))
    top, bottom = sorted((one.imag, other.imag))
    for column in range(ceil((left - margin) / COLUMN), ceil((right + margin) / COLUMN)):
        drop = column % 2 * HALF_HEIGHT
        for row in range(ceil((top - margin - drop) / ROW), ceil((bottom + margin - drop) / ROW)):
            yield complex(column * COLUMN, row * ROW + drop)


def sides(hex: Hex) -> Iterator[tuple[Hex, Point, Point]]:
    """The three lower sides of a hex: the neighbour across each, and its two corners."""
    x, y = hex
    beyond = (Hex(x + 1, y + x % 2), Hex(x, y + 1), Hex(x - 1, y + x % 2))
    return zip(beyond, CORNERS, CORNERS[1:], strict=False)
