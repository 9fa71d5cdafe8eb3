"""The numbered hexes, and the lines between the sectors or subsectors that they make up."""

from collections.abc import Callable, Sequence

from exporters.drawing.geometry import Box, Trace, line
from exporters.drawing.picture import Font, Group, Label, Pen, Shape
from exporters.maps.chart import Chart
from exporters.maps.geometry import CORNERS, SIDES
from exporters.maps.palette import Palette
from schema.addresses import Hex

_NUMBER = -15 - 39j  # aside, where a route from the hex above misses it


def draw_lines(chart: Chart, palette: Palette) -> Shape:
    """Draw each side of a hex once, so that shared sides are no heavier than the rest."""
    inside, lines = set(chart.points.values()), []
    a, b, c, d = CORNERS[:4]
    for at in chart.points.values():
        lines.append(Trace((at + a, at + b, at + c, at + d)))
        lines += [
            line(at + one, at + two) for one, two, step in SIDES[3:] if at + step not in inside
        ]
    return Shape(lines, pen=Pen(palette.grid, 1.2))


def divisions(chart: Chart, region: Callable[[Hex], object]) -> list[Trace]:
    """Trace the sides that have a different region on either hand."""
    regions = {at: region(hex) for hex, at in chart.points.items()}
    return [
        line(at + one, at + other)
        for at, here in regions.items()
        for one, other, step in SIDES[:3]
        if regions.get(at + step, here) != here
    ]


def division_pen(palette: Palette) -> Pen:
    return Pen(palette.border, 2)


def draw_numbers(chart: Chart, taken: Sequence[Box], palette: Palette) -> Group:
    """But for those that would lie in a taken space."""
    font = Font(8.5, palette.faint)
    numbers = [Label(hex.number, at + _NUMBER, font) for hex, at in chart.points.items()]
    for left, top, right, bottom in (box.grown(10, 0) for box in taken):
        numbers = [
            n for n in numbers if not (top < n.at.imag < bottom + 7 and left < n.at.real < right)
        ]
    return Group(numbers, name="numbers", silent=True)
