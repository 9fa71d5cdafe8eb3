"""All that lies inside the frame or stands on it, layer upon layer."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from exporters.drawing.geometry import Box, Trace, polygon, rectangle
from exporters.drawing.lettering import measure
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Shape
from exporters.maps import grid
from exporters.maps.captions import place_captions
from exporters.maps.chart import Chart
from exporters.maps.exits import Exit
from exporters.maps.frame import Frame
from exporters.maps.geometry import HEXAGON
from exporters.maps.palette import Palette
from exporters.maps.polities import draw_polities
from exporters.maps.routes import draw_routes
from exporters.maps.symbols import Symbol
from schema.addresses import Hex
from schema.maps import Layer

Href = Callable[[Hex], str]  # a hex's page, or "" if it has none

_TARGET = Shape([HEXAGON])
_BADGE = 16 - 45j


def draw_field(
    chart: Chart,
    frame: Frame,
    exits: dict[Hex, Exit],
    divisions: Sequence[Trace],
    palette: Palette,
    href: Href | None,
) -> list[Item]:
    systems, lettered = _systems(chart, palette, href)
    captions = place_captions(chart, palette)
    washes, borders = draw_polities(chart, palette)
    # Lettering is cut out of the lines. Each set of holes is apart, since two holes make a solid.
    whole = rectangle(frame.box.grown(20, 20))
    taken = [caption.box for caption in captions]
    edges = Shape(divisions, pen=grid.division_pen(palette))
    routes = draw_routes(chart, frame, exits, palette)
    lines = Group([edges, borders, _centres(chart, palette), *routes], clip=[whole, *lettered])
    numbered = Layer.NUMBERS in chart.options.layers
    return [
        grid.draw_lines(chart, palette),
        washes,
        Group([lines], clip=[whole, *map(rectangle, taken)]) if taken else lines,
        *([grid.draw_numbers(chart, taken, palette)] if numbered else []),
        Group([label for caption in captions for label in caption.draw()], name="captions"),
        *systems,
        *_badges(chart, palette),
        *(_exit(exit, palette, href) for exit in exits.values()),
        *(_empty_hexes(chart, href) if href else []),
    ]


def _systems(chart: Chart, palette: Palette, href: Href | None) -> tuple[list[Item], list[Trace]]:
    """Draw the star systems, and return the outlines of their lettering too."""
    places = (domain.polity.capital for domain in chart.domains)
    capitals = {Hex.parse(place.address) for place in places if place}
    drawn: list[Item] = []
    lettered = []
    for hex, system in chart.systems.items():
        at = chart.points[hex]
        items, outline = system.draw(palette, hex in capitals)
        link = href(hex) if href and system.disc is not Symbol.UNSURVEYED else ""
        items = [_TARGET, *items] if link else items
        drawn.append(Group(items, at, title=system.summary, href=link, name="world"))
        if outline:
            lettered.append(polygon([at + corner for corner in outline.points]))
    return drawn, lettered


def _empty_hexes(chart: Chart, href: Href) -> Iterator[Group]:
    for hex, at in chart.points.items():
        if hex not in chart.systems and (link := href(hex)):
            yield Group([_TARGET], at, title=f"Empty hex {hex.number}", href=link, name="empty")


def _exit(exit: Exit, palette: Palette, href: Href | None) -> Group:
    hex = exit.label.hex
    summary = ", ".join(filter(None, [exit.label.name, f"hex {hex}", "off the map"]))
    link = href(hex) if href else ""
    target = [Shape([rectangle(exit.box.grown(4, 2))])] if link else []
    return Group([*target, *exit.draw(palette)], title=summary, href=link, name="exit")


def _centres(chart: Chart, palette: Palette) -> Group:
    """Mark the hex in the middle of a jump map, or those at a journey's ends."""
    ends = dict.fromkeys([*chart.stops[:1], *chart.stops[-1:]])
    hexagon = Shape([HEXAGON], pen=Pen(palette.ink, 2))
    return Group([Group([hexagon], chart.points[hex], name="centre") for hex in ends])


def _badges(chart: Chart, palette: Palette) -> Iterator[Group]:
    """Label each stop with the numbers of the jumps that end there."""
    jumps = defaultdict(list)
    for number, hex in enumerate(chart.stops[1:], 1):
        jumps[hex].append(str(number))
    for hex, numbers in jumps.items():
        words = ", ".join(numbers if len(numbers) < 4 else [*numbers[:2], "…"])
        box = Box.around(0, measure(words, 12) + 10, 16)
        label = Label(words, 4.3j, Font(12, palette.ground, bold=True))
        at = chart.points[hex] + _BADGE + box.width / 2 - 8
        yield Group([Shape([rectangle(box, 8)], palette.course), label], at, name="stop")
