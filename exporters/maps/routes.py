"""Routes laid out on a chart, and the pens that draw them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from exporters.maps import svg
from exporters.maps.chart import Chart
from exporters.maps.curves import steer
from exporters.maps.exits import Exit, place_exits
from exporters.maps.frame import Frame
from exporters.maps.palette import Palette
from schema.addresses import Hex

# By jump length. Round caps add a stroke's width to each dash, and make a dot of 0.1.
_DASHES = (None, "11 7", "12 6 .1 6", ".1 6")
# Jump-1 is the broadest, so that it is not taken for dashes where it runs behind lettering.
_WIDTHS = (3.4, 2.2, 2.2, 3)


class Pen(NamedTuple):
    charted: bool
    jump: int

    def draw(self, outline: str, palette: Palette) -> str:
        at = self.jump - 1
        return svg.path(
            outline,
            fill="none",
            stroke=palette.jumps[at],
            stroke_width=_WIDTHS[at] * (1 if self.charted else 0.6),
            stroke_opacity=None if self.charted else 0.45,
            stroke_dasharray=_DASHES[at],
            stroke_linecap="round",
        )


@dataclass
class Network:
    frame: Frame
    outlines: dict[Pen, list[str]]
    exits: dict[Hex, Exit]
    omitted: dict[Hex, str]  # ends of routes that are on the map, but not among its worlds

    def draw(self, palette: Palette) -> str:
        return svg.group(
            *(pen.draw("".join(each), palette) for pen, each in sorted(self.outlines.items())),
            class_="routes",
        )

    def retrace(self, palette: Palette) -> str:
        """Jump-1 again, faintly. Straight down it is mostly behind text, and would look dashed."""
        outline = "".join(self.outlines.get(Pen(charted=True, jump=1), ()))
        return svg.path(
            outline,
            fill="none",
            stroke=palette.jumps[0],
            stroke_width=_WIDTHS[0],
            stroke_opacity=0.22,
        )


def lay_routes(chart: Chart) -> Network:
    points = {hex: chart.at(hex) for hex in chart.hexes}
    names = {end.address: end.name for route in chart.routes for end in (route.start, route.end)}
    hexes = {address: Hex.parse(address) for address in names}
    routes = [
        (Pen(route.charted, route.jump), start, end)
        for route in chart.routes
        for start, end in [(hexes[route.start.address], hexes[route.end.address])]
        if start in chart.systems or end in chart.systems
    ]
    others = sorted({hex for _, *ends in routes for hex in ends} - chart.systems.keys())
    omitted = {hex: names[str(hex)] for hex in others if hex in points}
    beyond = {hex: names[str(hex)] for hex in others if hex not in points}
    frame, exits = place_exits(beyond, chart.origin, chart.frame)

    worlds = {points[hex] for hex in (*chart.systems, *omitted)}
    points |= {hex: exit.station.point for hex, exit in exits.items()}
    outlines = defaultdict(list)
    for pen, start, end in routes:
        inner, outer = (end, start) if start in exits else (start, end)
        outlines[pen].append(steer(points[inner], points[outer], worlds, frame))
    return Network(frame, outlines, exits, omitted)
