"""The names of subsectors and polities, each across an empty hex where it covers no world."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from exporters.drawing.geometry import Box, Point
from exporters.drawing.lettering import Lettering, Typesetting, fit, measure
from exporters.drawing.picture import Font, Label
from exporters.maps.chart import Chart
from exporters.maps.geometry import COLUMN, ROW, centres_between
from exporters.maps.palette import Palette
from exporters.maps.polities import polity_colour
from schema.addresses import Hex
from schema.maps import Layer
from schema.text import capitals

# A strip through an empty hex is free up to the worlds two columns away, and so on for each
# further empty hex in its row.
_STRIP, _FURTHER, _RISE = 260, 2 * COLUMN, 3j

# The type's size, the lines and the empty hexes to try in turn.
_ON_SECTOR = ((30, 1, 1), (30, 1, 2), (25, 1, 1), (25, 1, 2), (20, 1, 1), (16, 2, 1))
_ON_SMALLER = ((17, 1, 1), (17, 1, 2), (13, 2, 1))
_MOST_STACKED = 3  # words


class Caption(NamedTuple):
    lettering: Lettering
    middle: Point
    colour: str

    @property
    def box(self) -> Box:
        lettering = self.lettering
        height = lettering.setting.size * len(lettering.lines)
        return Box.around(self.middle, lettering.width + 8, height + 4)

    def lies_within(self, centres: Container[Point]) -> bool:
        """Tell whether its top and bottom edges keep to the hexes that have these centres."""
        box = self.box
        xs = (box.left, box.right, *range(int(box.left), int(box.right), COLUMN // 3))
        points = (complex(x, y) for x in xs for y in (box.top, box.bottom))
        return all(_nearest_centre(point) in centres for point in points)

    def draw(self) -> list[Label]:
        first = complex(self.middle.real, self.box.top + 2 + self.lettering.setting.size * 0.85)
        return self.lettering.draw(first, Font(0, self.colour, bold=True))


class _Wish(NamedTuple):
    words: str
    colour: str
    hexes: Iterable[Hex]  # those that it may stand on
    best: Point
    bounds: Iterable[Hex]  # those that it may run into


def place_captions(chart: Chart, palette: Palette) -> list[Caption]:
    """Place the names of polities and subsectors. One with no room is left to the legend."""
    captions: list[Caption] = []
    for words, colour, hexes, wanted, bounds in _wishes(chart, palette):
        own = {chart.at(hex) for hex in bounds}
        empty = [
            chart.points[hex] for hex in hexes if hex in chart.points and hex not in chart.systems
        ]
        empty.sort(key=lambda at: abs(at - wanted))
        for lettering, middle in _strips(
            words, empty, _ON_SECTOR if chart.subsectors else _ON_SMALLER
        ):
            caption = Caption(lettering, middle - _RISE, colour)
            box = caption.box
            framed = all(chart.frame.holds(complex(x, middle.imag)) for x in (box.left, box.right))
            crowded = any(box.grown(20, 60).overlaps(other.box) for other in captions)
            if framed and not crowded and caption.lies_within(own):
                captions.append(caption)
                break
    return captions


def _strips(
    words: str, empty: list[Point], ways: tuple[tuple[int, int, int], ...]
) -> Iterator[tuple[Lettering, Point]]:
    """Yield each way to set the words and each place for it, the best first."""
    free = set(empty)
    for size, lines, hexes in ways:
        further = _FURTHER * (hexes - 1)
        if lines > 1 or measure(words, size) <= _STRIP + further:
            lettering = fit(words, [Typesetting(size, _STRIP + further, lines)])
            yield from ((lettering, at + further / 2) for at in empty if at + further in free)
    stack, (size, _, _) = words.split(), ways[-1]  # a word to a line, for a narrow polity
    if 1 < len(stack) <= _MOST_STACKED:
        widest = max(measure(word, size) for word in stack)
        lettering = fit(words, [Typesetting(size, min(widest + 1, _STRIP), len(stack))])
        yield from ((lettering, at) for at in empty)


def _nearest_centre(point: Point) -> Point:
    return min(centres_between(point, point, ROW), key=lambda centre: abs(centre - point))


def _wishes(chart: Chart, palette: Palette) -> Iterator[_Wish]:
    if Layer.NAMES not in chart.options.layers:
        return
    for address, name in chart.subsectors.items():
        hexes = address.area.hexes()
        top = chart.at(hexes[0]) + complex(3.5 * COLUMN, ROW)
        yield _Wish(name, palette.muted, hexes[10:-10], top, hexes)
    for polity, members, label_at, _ in chart.domains:
        if label_at:
            name = polity.code if polity.name == polity.code else capitals(polity.name)
            colour = polity_colour(polity, palette)
            yield _Wish(name, colour, sorted(members), chart.at(label_at), members)
