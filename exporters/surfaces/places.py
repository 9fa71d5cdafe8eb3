"""The marks and names of settlements, starports, ruins and states, placed so that none collide."""

from cmath import rect
from collections.abc import Iterator
from math import pi
from typing import NamedTuple

from exporters.drawing.geometry import Box, Point, circle, line, rectangle, spokes, star
from exporters.drawing.lettering import measure
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Shape
from schema.surfaces import SettlementKind
from schema.text import capitals

INK, SHADOW, GOLD = "#ffffff", "#10141c", "#ffd166"
SEA_INK, LAND_INK = "#b8e2ff", "#f7ecd0"
STARPORT, RUIN = "starport", "ruin"
RADII = dict(zip(SettlementKind, (3, 3.5, 4.2, 5.2, 6.2, 7.2), strict=True))
CITIES = (SettlementKind.CITY, SettlementKind.METROPOLIS, SettlementKind.MEGACITY)
MARK = 16  # the side of the square that a mark keeps clear
_OUTLINE = Pen(SHADOW, 1.4)
_BEARINGS = (0, 4, 6, 2, 7, 1, 5, 3)  # in eighths of a turn from the east, the best first


class Marked(NamedTuple):
    name: str
    kind: str  # a settlement's, or STARPORT or RUIN
    at: Point
    note: str  # for a tooltip


def mark(kind: str, at: Point) -> list[Item]:
    if kind == STARPORT:
        return [Shape([star(at, 5, 9, 3.8)], GOLD, _OUTLINE)]
    if kind == RUIN:
        return [Shape([circle(at + 4.5 * way, 3) for way in spokes(3)], INK, _OUTLINE)]
    radius = RADII[SettlementKind(kind)]
    if kind not in CITIES:
        return [Shape([circle(at, radius)], INK, _OUTLINE)]
    square = Box.around(at, 2 * radius, 2 * radius)
    outer = rectangle(square, 1.5) if kind == SettlementKind.MEGACITY else circle(at, radius)
    return [Shape([outer], INK, _OUTLINE), Shape([circle(at, radius - 3.2)], SHADOW)]


class Labeller:
    """Gives each name the nearest free room within a frame."""

    def __init__(self, frame: Box, places: list[Marked]) -> None:
        self._frame, self._places = frame, places
        self.taken = [Box.around(place.at, MARK, MARK) for place in places]

    def places(self) -> list[Item]:
        """Draw the places' marks and names. The first is the chief place."""
        return [self._place(place, chief=not n) for n, place in enumerate(self._places)]

    def _place(self, place: Marked, chief: bool) -> Item:
        font = Font(17 if chief else 14, GOLD if place.kind == STARPORT else INK, True, halo=SHADOW)
        box, far = self._room(place.at, measure(place.name, font.size), font.size, MARK / 2 + 1)
        leader = [Shape([line(place.at, box.nearest(place.at))], pen=Pen(INK, 1))] if far else []
        items = [*leader, *mark(place.kind, place.at), _label(place.name, box, font)]
        return Group(items, title=place.note)

    def state(self, name: str, at: Point, colour: str) -> Item:
        return self._area(capitals(name), at, Font(14, colour, True, spacing=2, halo=SHADOW))

    def expanse(self, name: str, at: Point, is_water: bool) -> Item:
        font = Font(15, SEA_INK if is_water else LAND_INK, spacing=1.2, halo=SHADOW)
        return self._area(name, at, font)

    def _area(self, words: str, at: Point, font: Font) -> Item:
        width = measure(words, font.size) + font.spacing * len(words)
        return _label(words, self._room(at, width, font.size, 0)[0], font)

    def _room(self, at: Point, width: float, height: float, gap: float) -> tuple[Box, bool]:
        """Take a free box beside a point, or on it with no gap, and tell if it is far away."""
        boxes = _boxes_near(at, width + 4, height + 4, gap)
        found = next(found for found in boxes if self._is_free(found[0]))
        self.taken.append(found[0])
        return found

    def _is_free(self, box: Box) -> bool:
        frame = self._frame
        across = frame.left <= box.left and box.right <= frame.right
        down = frame.top <= box.top and box.bottom <= frame.bottom
        return across and down and not any(map(box.overlaps, self.taken))


def _boxes_near(at: Point, width: float, height: float, gap: float) -> Iterator[tuple[Box, bool]]:
    """Yield boxes in widening rings round a point, which reach across the whole map."""
    if not gap:
        yield Box.around(at, width, height), False
    for ring in range(60):
        for eighth in _BEARINGS:
            way = rect(1, eighth * pi / 4)
            clear = complex(round(way.real) * width, round(way.imag) * height) / 2
            yield Box.around(at + way * (gap + 12 * ring) + clear, width, height), ring > 0


def _label(words: str, box: Box, font: Font) -> Label:
    return Label(words, box.middle + 0.35j * font.size, font)
