"""The course of a route: straight if it can be, or bent around the worlds in its way."""

from collections import defaultdict
from collections.abc import Container
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from exporters.maps import svg
from exporters.maps.frame import Frame
from exporters.maps.geometry import Point, nearest_centre

_BERTH = 50  # a route this far from a world is clear of its marks and its name
_STRIDE = 12  # between the points at which a course is tried
_STIFFNESS = 0.035


class Bend(NamedTuple):
    """How far a curve's two handles stand to the side of the straight line."""

    first: int
    second: int

    @property
    def cost(self) -> float:
        """Any bend costs something, and a lopsided one or an S costs more than an arc."""
        if self == (0, 0):
            return 0
        first, second = self
        return 120 + _STIFFNESS * (first**2 + second**2 + (first - second) ** 2)


_OFFSETS = (0, 24, -24, 48, -48, 70, -70, 96, -96)
_BENDS = sorted((Bend(*pair) for pair in product(_OFFSETS, repeat=2)), key=lambda bend: bend.cost)
_COSTS = [(bend, bend.cost) for bend in _BENDS]


class Curve(NamedTuple):
    """A cubic Bézier."""

    start: Point
    end: Point
    bend: Bend

    @property
    def handles(self) -> tuple[Point, Point]:
        span = self.end - self.start
        aside = span / abs(span) * 1j
        return (
            self.start + span * 0.28 + aside * self.bend.first,
            self.end - span * 0.28 + aside * self.bend.second,
        )

    @property
    def outline(self) -> str:
        if self.bend == (0, 0):
            return f"M{_whole(self.start)} {_whole(self.end)}"
        return f"M{_whole(self.start)}C{' '.join(map(_whole, (*self.handles, self.end)))}"

    def points(self) -> list[Point]:
        """Along it, without its ends."""
        start, end, (first, second) = self.start, self.end, self.handles
        count = int(abs(end - start) / _STRIDE) + 2
        return [
            s * s * (s * start + 3 * t * first) + t * t * (3 * s * second + t * end)
            for s, t in ((1 - step / count, step / count) for step in range(1, count))
        ]


def steer(start: Point, end: Point, worlds: Container[Point], frame: Frame) -> Curve:
    """The gentlest curve from the centre of a hex that keeps away from other worlds."""
    best, least = Curve(start, end, _BENDS[0]), float("inf")
    for bend, cost in _COSTS:
        if cost >= least:
            break
        cost += sum(harm for at, harm in _brushes(end - start, bend) if start + at in worlds)
        if cost < least:
            curve = Curve(start, end, bend)
            if bend == (0, 0) or all(map(frame.holds, curve.points())):
                best, least = curve, cost
    return best


@lru_cache(maxsize=8192)
def _brushes(span: complex, bend: Bend) -> tuple[tuple[Point, float], ...]:
    """The hexes that a curve from 0 cuts into, with the harm to a world in each.

    Routes between hexes come in few shapes, so most answers are remembered.
    """
    depths: defaultdict[Point, float] = defaultdict(float)
    for point in Curve(0, span, bend).points():
        at = nearest_centre(point)
        depths[at] = max(depths[at], _BERTH - abs(point - at))
    return tuple((at, depth**3 / 6) for at, depth in depths.items() if at not in (0, span))


def _whole(point: Point) -> str:
    return svg.pair(complex(round(point.real), round(point.imag)))
