"""Polities: a wash of colour over their hexes, inside a border."""

from exporters.drawing.picture import Group, Pen, Shape
from exporters.maps.chart import Chart
from exporters.maps.geometry import outline
from exporters.maps.palette import Palette, legible, mix
from schema.choices import Style
from schema.polities import Allegiance

_WIDTH = 4.5


def polity_colour(polity: Allegiance, palette: Palette) -> str:
    return palette.faint if palette.style is Style.PRINT else legible(polity.colour)


def border_pen(colour: str, palette: Palette) -> Pen:
    return Pen(mix(palette.ground, colour, 0.8), _WIDTH)


def draw_polities(chart: Chart, palette: Palette) -> tuple[Group, Group]:
    """Draw the washes and the borders. A border keeps to its own side, so two can run together."""
    washes, borders = [], []
    for domain in chart.domains:
        colour = polity_colour(domain.polity, palette)
        shore = outline(map(chart.at, sorted(domain.hexes)), _WIDTH / 2 + 1)
        washes.append(Shape(shore, colour, opacity=0.11))
        borders.append(Shape(shore, pen=border_pen(colour, palette)))
    edge = outline(chart.points.values()) if chart.domains else []
    return Group(washes, clip=edge), Group(borders, clip=edge, name="borders")
