"""The course of a route: straight if it can be, or bent around the worlds in its way."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import product
from math import fsum, hypot
from typing import NamedTuple

from exporters.drawing.geometry import Point, Trace
from exporters.maps.frame import Frame
from exporters.maps.geometry import centres_between

_BERTH = 52  # a route this far from a world is clear of its marks and its name
_HEART = 7j  # below a world, since a route should miss its name too
_REACH = 110  # from the straight line, beyond which no world is in any curve's way
_STIFFNESS = 0.035
_LONGEST = 800  # an atlas's link may be longer, and no one bend would clear all that it passes


class Bend(NamedTuple):
    """How far a curve's two handles stand to the side of the straight line."""

    first: int
    second: int

    @property
    def cost(self) -> float:
        """Any bend costs something, and a lopsided one or an S costs more than an arc."""
        first, second = self
        return 120 + _STIFFNESS * (first**2 + second**2 + (first - second) ** 2) if any(self) else 0


_OFFSETS = (0, 24, -24, 48, -48, 68, -68, 92, -92)
_BENDS = [Bend(*pair) for pair in product(_OFFSETS, repeat=2)]
_COSTS = [bend.cost for bend in _BENDS]


def steer(start: Point, end: Point, worlds: Container[Point], frame: Frame | None) -> Trace:
    """Find the gentlest curve from a hex that keeps off other worlds and in the frame.

    Routes between hexes come in few shapes, so most of the working is remembered.
    """
    span = end - start
    if abs(span) > _LONGEST:
        return Trace((start, end))
    obstacles = tuple([at for at in _beside(span) if start + at in worlds])
    if all(abs(((at + _HEART) / span).imag) * abs(span) >= _BERTH for at in obstacles):
        return Trace((start, end))
    for bend in _best_first(span, obstacles):
        if not any(bend):
            break
        one, two = handles = _handles(span, bend)
        # A curve lies between its ends and its handles, and the frame is convex.
        if (
            frame is None
            or (frame.holds(start + one) and frame.holds(start + two))
            or all(frame.holds(start + _along(span, handles, step / 12)) for step in range(1, 12))
        ):
            return Trace((start, start + one, start + two, end), curved=True)
    return Trace((start, end))


@lru_cache(maxsize=256)
def _beside(span: complex) -> list[Point]:
    """List the hexes in which a world could be in the way of a route from 0."""
    return [
        at
        for at in centres_between(0, span, _REACH)
        if at != span and 0 < (at / span).real < 1 and abs((at / span).imag * abs(span)) < _REACH
    ]


def _best_first(span: complex, obstacles: tuple[Point, ...]) -> list[Bend]:
    """Sort the bends by their own cost and the harm that they do to these worlds."""
    totals = list(map(fsum, zip(_COSTS, *(_harms(span, at) for at in obstacles), strict=True)))
    return [_BENDS[at] for at in sorted(range(len(_BENDS)), key=totals.__getitem__)]


@lru_cache(maxsize=256)
def _harms(span: complex, world: Point) -> Sequence[float]:
    """Score the harm of each bend to a world, by how near the curve's tangent passes it."""
    length, place = abs(span), (world + _HEART) / span
    t, aside = min(max(place.real, 0), 1), place.imag * length
    s = 1 - t
    # For each handle, its share of the curve's offset and of its slope.
    offset_1, offset_2 = 3 * s * s * t, 3 * s * t * t
    slope_1, slope_2 = 3 * s * (s - 2 * t) / length, 3 * t * (2 * s - t) / length
    gaps = (
        abs(aside - one * offset_1 - two * offset_2) / hypot(1, one * slope_1 + two * slope_2)
        for one, two in _BENDS
    )
    return [(_BERTH - gap) ** 3 / 6 if gap < _BERTH else 0 for gap in gaps]


def _handles(span: complex, bend: Bend) -> tuple[Point, Point]:
    """Return the two control points of a cubic Bézier curve that starts at 0."""
    aside = span / abs(span) * 1j
    return whole(span / 3 + aside * bend.first), whole(span * 2 / 3 + aside * bend.second)


def _along(span: complex, handles: tuple[Point, Point], t: float) -> Point:
    return 3 * t * (1 - t) * ((1 - t) * handles[0] + t * handles[1]) + t**3 * span


def whole(point: Point) -> Point:
    return complex(round(point.real), round(point.imag))
