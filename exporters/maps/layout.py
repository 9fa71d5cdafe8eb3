"""A whole map: a heading, the framed hexes and a legend, or for a tabletop the hexes alone."""

from math import ceil, sqrt
from operator import attrgetter

from exporters.drawing.geometry import Box, rectangle
from exporters.drawing.picture import Group, Item, Pen, Picture, Shape
from exporters.maps import grid, margins
from exporters.maps.chart import Chart
from exporters.maps.exits import GAP, TALLEST, WIDEST, place_exits
from exporters.maps.field import Href, draw_field
from exporters.maps.geometry import HALF_HEIGHT, HALF_WIDTH, ROW, extent
from exporters.maps.legend import draw_legend
from exporters.maps.palette import PALETTES, Palette

TABLETOP_HEX = 100  # pixels high, unless the request says

_MARGIN = 36
_NARROWEST = 728
_PLAIN_WIDTH = 1400  # on a wider page, the heading and the legend grow in proportion
_DIRECTION_SIZE = 12
_REGULAR = ROW / sqrt(3) / HALF_WIDTH  # a true hexagon is this much wider than ours


def draw_map(chart: Chart, href: Href | None = None) -> Picture:
    """Draw a chart. With `href`, its hexes are links."""
    options, palette = chart.options, PALETTES[chart.options.style]
    frame, exits = place_exits(chart.beyond if options.frame else {}, chart.hexes[0], chart.frame)
    region, division = ("letter", "Subsector") if chart.subsectors else ("sector", "Sector")
    divisions = grid.divisions(chart, attrgetter(region))
    field = draw_field(chart, frame, exits, divisions, palette, href)
    if not options.frame:
        return _sized(_bare(chart, field, palette), options.hex_size or TABLETOP_HEX)
    field.insert(
        0, Shape([rectangle(frame.box, frame.radius)], palette.ground, Pen(palette.border))
    )
    picture = _framed(chart, field, frame.box, division if divisions else None, palette)
    return _sized(picture, options.hex_size) if options.hex_size else picture


def _framed(
    chart: Chart, field: list[Item], box: Box, division: str | None, palette: Palette
) -> Picture:
    labelled = box.grown(GAP, GAP)
    if chart.beyond:
        labelled = labelled.grown(WIDEST, TALLEST)
    scale = max(1, round(labelled.width / _PLAIN_WIDTH, 1))
    compass = labelled.grown(10 * scale, 8 * scale)
    margin = _MARGIN * scale
    width = ceil(max(compass.width + 2 * margin, _NARROWEST))
    measure = width / scale - 2 * _MARGIN
    top = margin + (margins.HEADING_HEIGHT + 30) * scale
    foot = top + compass.height + 30 * scale
    legend, legend_height = draw_legend(chart, division, measure, palette)
    notes, notes_height = margins.draw_notes(chart, measure, palette)
    below: list[Item] = [
        margins.rule(0, measure, palette.grid),
        legend._replace(at=20j),
        notes._replace(at=(20 + legend_height) * 1j),
    ]
    items = [
        Group(margins.draw_heading(chart, measure, palette), complex(margin, margin), scale),
        Group(
            [*field, *margins.draw_directions(compass, _DIRECTION_SIZE * scale, palette)],
            complex(round(width / 2 - compass.middle.real), round(top - compass.top)),
        ),
        Group(below, complex(margin, foot), scale),
    ]
    height = ceil(foot + (20 + legend_height + notes_height) * scale + margin * 0.5)
    return Picture(str(chart.heading), width, height, palette.page, items)


def _bare(chart: Chart, field: list[Item], palette: Palette) -> Picture:
    """Crop a map with no frame, so that a hex of the grid fills the top left corner."""
    box = extent(chart.points.values())
    if (box.top + HALF_HEIGHT) % ROW:  # point 0 is in the first column
        box = box._replace(top=box.top - HALF_HEIGHT)
    hexes = Group(field, complex(-box.left * _REGULAR, -box.top), stretch=_REGULAR)
    return Picture(str(chart.heading), box.width * _REGULAR, box.height, palette.ground, [hexes])


def _sized(picture: Picture, hex_size: int) -> Picture:
    scale = hex_size / ROW
    width, height = (ceil(round(side * scale, 6)) for side in (picture.width, picture.height))
    items = [Group(picture.items, scale=scale)]
    return picture._replace(width=width, height=height, items=items, exact=True)
