"""The names of subsectors and polities, each across an empty hex where it covers no world."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from exporters.drawing import Box, Font, Label, Lettering, Point, Setting, fit
from exporters.maps.chart import Chart
from exporters.maps.geometry import COLUMN, ROW
from exporters.maps.palette import Palette
from exporters.maps.polities import polity_colour
from schema.addresses import Hex
from schema.maps import Layer
from schema.text import capitals

# Beside an empty hex, a strip is free between the worlds of the next two columns.
_STRIP, _LOW = 260, 3j
_LARGE = (Setting(30, _STRIP), Setting(26, _STRIP), Setting(22, _STRIP), Setting(16, _STRIP, 2))
_SMALL = (Setting(17, _STRIP), Setting(14, _STRIP), Setting(12, _STRIP, 2))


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
        lettering = fit(words, _LARGE if chart.subsectors else _SMALL)
        empty = [
            chart.points[hex] for hex in hexes if hex in chart.points and hex not in chart.systems
        ]
        for at in sorted(empty, key=lambda at: abs(at - wanted)):
            caption = Caption(lettering, at + _LOW, colour)
            box = caption.box
            framed = all(chart.frame.holds(complex(x, at.imag)) for x in (box.left, box.right))
            if framed and not any(box.grown(20, 20).overlaps(other.box) for other in captions):
                captions.append(caption)
                break
    return captions


def _wishes(chart: Chart, palette: Palette) -> Iterator[tuple[str, str, Iterable[Hex], Point]]:
    """Each name and its colour, the hexes that it may take, and the best place for it."""
    if Layer.NAMES not in chart.options.layers:
        return
    for address, name in chart.subsectors.items():
        hexes = address.area.hexes()
        yield name, palette.muted, hexes[10:-10], chart.at(hexes[0]) + complex(3.5 * COLUMN, ROW)
    for domain in chart.domains:
        if domain.label_at:
            colour = polity_colour(domain.polity, palette)
            yield (
                capitals(domain.polity.name),
                colour,
                sorted(domain.hexes),
                chart.at(domain.label_at),
            )
