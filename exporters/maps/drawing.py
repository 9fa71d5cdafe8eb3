"""A whole map: the heading, the framed hexes and the legend, one above another on a page."""

from math import ceil
from operator import attrgetter

from exporters.maps import exits, grid, legend, margins, svg
from exporters.maps.chart import Chart, chart_of
from exporters.maps.field import Link, draw_field
from exporters.maps.geometry import Box
from exporters.maps.lettering import FONTS
from exporters.maps.palette import PALETTES
from exporters.maps.routes import Network, lay_routes
from exporters.maps.symbols import Symbol, define
from schema.sheets import JumpSheet, RegionSheet

_MARGIN = 36
_NARROWEST = 720
_PLAIN_WIDTH = 1050  # on a wider page, the heading and the legend grow in proportion
_DIRECTION_SIZE = 12


def draw_map(sheet: RegionSheet | JumpSheet, link: Link | None = None) -> str:
    """An `<svg>` element, for a file or a page. `link` turns a world's address into an href."""
    chart, palette = chart_of(sheet), PALETTES[sheet.style]
    network = lay_routes(chart)
    symbols = _symbols(chart, network)
    borders, border_name = _borders(chart)
    uncharted = not all(pen.charted for pen in network.outlines)

    labelled = network.frame.box.grown(exits.GAP + exits.WIDEST, exits.GAP + exits.TALLEST)
    scale = max(1, round(labelled.width / _PLAIN_WIDTH, 1))
    compass = labelled.grown(10 * scale, 8 * scale)
    margin = _MARGIN * scale
    width = ceil(max(compass.width + 2 * margin, _NARROWEST))
    measure = width / scale - 2 * _MARGIN
    top = margin + (margins.HEADING_HEIGHT + 30) * scale
    foot = top + compass.height + 30 * scale
    columns = legend.columns(symbols, uncharted, border_name, palette)
    key, key_height = legend.draw_legend(columns, measure, palette)
    height = ceil(foot + (20 + key_height) * scale + margin * 0.7)

    def scaled(y: float, *children: str) -> str:
        place = svg.translate(complex(margin, y))
        return svg.group(*children, transform=f"{place} scale({svg.number(scale)})")

    return svg.element(
        "svg",
        svg.title(str(chart.heading)),
        define(symbols, palette),
        svg.rect(Box(0, 0, width, height), fill=palette.page),
        scaled(margin, margins.draw_heading(chart.heading, chart.letter, measure, palette)),
        svg.group(
            draw_field(chart, network, borders, palette, link),
            margins.draw_directions(compass, _DIRECTION_SIZE * scale, palette),
            transform=svg.translate(
                complex(round(width / 2 - compass.middle.real), round(top - compass.top))
            ),
        ),
        scaled(foot, margins.rule(0, measure, palette.grid)),
        scaled(foot + 20 * scale, key),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="group" if link else "img",  # an image's children are hidden from screen readers
        font_family=FONTS,
        text_rendering="geometricPrecision",
    )


def _symbols(chart: Chart, network: Network) -> list[Symbol]:
    used = {symbol for system in chart.systems.values() for symbol in system.symbols}
    if network.omitted:
        used.add(Symbol.OMITTED)
    return [symbol for symbol in Symbol if symbol in used or symbol in legend.ALWAYS]


def _borders(chart: Chart) -> tuple[str, str | None]:
    """Their outline, and what they divide."""
    region, name = ("letter", "Subsector") if chart.subsectors else ("sector", "Sector")
    outline = grid.borders(chart, attrgetter(region))
    return outline, f"{name} border" if outline else None
