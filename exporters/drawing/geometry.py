"""Points, boxes and outlines. A point is a complex number: x is real, and y runs down."""

from cmath import exp
from collections.abc import Iterable, Sequence
from math import ceil, pi, radians, tan
from typing import NamedTuple, Self

Point = complex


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

    def nearest(self, point: Point) -> Point:
        """Return the point of the box that is nearest to another."""
        left, top, right, bottom = self
        return complex(min(max(point.real, left), right), min(max(point.imag, top), bottom))

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Trace(NamedTuple):
    """An unbroken outline. After a curved one's start come two handles and an end for each part."""

    points: Sequence[Point]
    curved: bool = False
    closed: bool = False


def line(*points: Point) -> Trace:
    return Trace(points)


def polygon(points: Iterable[Point]) -> Trace:
    return Trace(tuple(points), closed=True)


def spokes(count: int) -> list[Point]:
    """Return so many directions, clockwise from the top."""
    return [-1j * exp(2j * pi * number / count) for number in range(count)]


def star(centre: Point, points: int, outer: float, inner: float) -> Trace:
    ways = enumerate(spokes(2 * points))
    return polygon(centre + way * (inner if at % 2 else outer) for at, way in ways)


def arc(centre: Point, radius: float, start: float, end: float) -> Trace:
    """Trace an arc. The angles are in degrees, clockwise from three o'clock."""
    parts = max(1, ceil(abs(end - start) / 90))
    sweep = radians(end - start) / parts
    handle = 4j / 3 * tan(sweep / 4)
    ends = [radius * exp((radians(start) + part * sweep) * 1j) for part in range(parts + 1)]
    points = ends[:1]
    for spoke in ends[1:]:
        points += [points[-1] * (1 + handle), spoke * (1 - handle), spoke]
    return Trace([centre + point for point in points], curved=True)


_ROUND = arc(0, 1, 0, 360).points


def circle(centre: Point, radius: float) -> Trace:
    return ellipse(centre, radius, radius)


def ellipse(centre: Point, across: float, down: float) -> Trace:
    """Trace an ellipse whose radii are `across` and `down`."""
    points = [centre + complex(at.real * across, at.imag * down) for at in _ROUND]
    return Trace(points, curved=True, closed=True)


def rectangle(box: Box, radius: float = 0) -> Trace:
    """Trace a box, with its corners rounded by `radius`."""
    left, top, right, bottom = box.grown(-radius, -radius)
    hubs = [complex(right, bottom), complex(left, bottom), complex(left, top), complex(right, top)]
    if not radius:
        return polygon(hubs)
    points: list[Point] = []
    for quarter, hub in enumerate(hubs):
        corner = arc(hub, radius, 90 * quarter, 90 * quarter + 90).points
        points += [points[-1], corner[0], *corner] if points else corner
    return Trace(points, curved=True, closed=True)
