"""The names of subsectors and polities, each across an empty hex where it covers no world."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from exporters.drawing import Box, Font, Label, Lettering, Point, Typesetting, fit, measure
from exporters.maps.chart import Chart
from exporters.maps.geometry import COLUMN, ROW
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


class Caption(NamedTuple):
    lettering: Lettering
    middle: Point
    colour: str

    @property
    def box(self) -> Box:
        lettering = self.lettering
        height = lettering.setting.size * len(lettering.lines)
        return Box.around(self.middle, lettering.width + 8, height + 4)

    def draw(self) -> list[Label]:
        first = complex(self.middle.real, self.box.top + 2 + self.lettering.setting.size * 0.85)
        return self.lettering.draw(first, Font(0, self.colour, bold=True))


def place_captions(chart: Chart, palette: Palette) -> list[Caption]:
    """A name with no room is left to the legend."""
    captions: list[Caption] = []
    for words, colour, hexes, wanted in _wishes(chart, palette):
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
            if framed and not any(box.grown(20, 60).overlaps(other.box) for other in captions):
                captions.append(caption)
                break
    return captions


def _strips(
    words: str, empty: list[Point], ways: tuple[tuple[int, int, int], ...]
) -> Iterator[tuple[Lettering, Point]]:
    """Each way to set the words and each place for it, the best first."""
    free = set(empty)
    for size, lines, hexes in ways:
        further = _FURTHER * (hexes - 1)
        if lines > 1 or measure(words, size) <= _STRIP + further:
            lettering = fit(words, [Typesetting(size, _STRIP + further, lines)])
            yield from ((lettering, at + further / 2) for at in empty if at + further in free)


def _wishes(chart: Chart, palette: Palette) -> Iterator[tuple[str, str, Iterable[Hex], Point]]:
    """Each name and its colour, the hexes that it may take, and the best place for it."""
    if Layer.NAMES not in chart.options.layers:
        return
    for address, name in chart.subsectors.items():
        hexes = address.area.hexes()
        yield name, palette.muted, hexes[10:-10], chart.at(hexes[0]) + complex(3.5 * COLUMN, ROW)
    for polity, members, label_at in chart.domains:
        if label_at:
            name = polity.code if polity.name == polity.code else capitals(polity.name)
            yield name, polity_colour(polity, palette), sorted(members), chart.at(label_at)
