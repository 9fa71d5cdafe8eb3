"""Routes laid out on a chart, and the pens that draw them."""

from collections import defaultdict
from itertools import pairwise

from exporters.drawing.geometry import Trace
from exporters.drawing.picture import Group, Item, Pen, Shape
from exporters.maps.chart import Chart
from exporters.maps.curves import steer, whole
from exporters.maps.exits import Exit
from exporters.maps.frame import Frame
from exporters.maps.geometry import WORLD
from exporters.maps.palette import Palette, legible, mix
from schema.addresses import Hex
from schema.choices import Style
from schema.sector_files import Look
from worldgen.travel.network import Lane

# By jump length. Round ends add a stroke's width to each dash, and make a dot of 0.1.
_DASHES = ((), (11, 7), (12, 6, 0.1, 6), (0.1, 6))
_WIDTHS = (3.2, 2, 2, 2.8)
_LINK_WIDTH = 6
_LINK_DASHES: dict[str | None, tuple[float, ...]] = {"dashed": (16, 14), "dotted": (0.1, 12)}

UNCHARTED, CHARTED = 0.35, 1.0
BEHIND_LINKS = 0.45
_DISTANT = 0.7  # the strength of the longer routes on a sector, where the mains should stand out


def lane_pen(jump: int, strength: float, palette: Palette) -> Pen:
    """Choose a lane's pen, thinner and paler if weak. A jump above 4 is drawn as 4."""
    at = min(jump, len(_DASHES)) - 1
    colour = mix(palette.ground, palette.jumps[at], strength)
    return Pen(colour, round(_WIDTHS[at] * (0.45 + 0.55 * strength), 1), _DASHES[at])


def link_pen(look: Look, palette: Palette) -> Pen:
    """Choose a link's pen. In print all are black, and only their dashes differ."""
    is_coloured = look.colour and palette.style is Style.SCREEN
    colour = legible(look.colour) if look.colour and is_coloured else palette.link
    return Pen(colour, _LINK_WIDTH, _LINK_DASHES.get(look.style, ()))


def lane_strength(chart: Chart, lane: Lane) -> float:
    """Decide how strongly a lane is drawn. Lanes recede behind an atlas's links."""
    is_distant = len(chart.stops) > 1 or (chart.subsectors and lane.jump > 1)
    strength = (_DISTANT if is_distant else CHARTED) if lane.charted else UNCHARTED
    return strength * BEHIND_LINKS if chart.links else strength


def course_pen(palette: Palette) -> Pen:
    return Pen(palette.course, 5.5)


def draw_routes(chart: Chart, frame: Frame, exits: dict[Hex, Exit], palette: Palette) -> list[Item]:
    """Draw every route. With no frame, one that leaves the map runs on towards its world."""
    points = {hex: chart.at(hex) + WORLD for hex in chart.beyond}
    points |= {hex: at + WORLD for hex, at in chart.points.items()}
    points |= {hex: whole(exit.station.point) for hex, exit in exits.items()}
    worlds = {points[hex] for hex in chart.systems}

    def join(start: Hex, end: Hex) -> Trace:
        inner, outer = (end, start) if start in exits else (start, end)
        return steer(points[inner], points[outer], worlds, frame if chart.options.frame else None)

    lanes = defaultdict(list)
    for lane in chart.lanes:
        lanes[lane_strength(chart, lane), lane.jump].append(join(lane.start, lane.end))
    links = defaultdict(list)
    for link in chart.links:
        links[Look(link.colour, link.style)].append(join(link.start, link.end))
    course = [join(*sorted(leg)) for leg in pairwise(chart.stops) if leg[0] != leg[1]]
    weakest_first = [
        Shape(lanes[strength, jump], pen=lane_pen(jump, strength, palette))
        for strength, jump in sorted(lanes)
    ]
    return [
        Group(weakest_first, name="routes"),
        Group([Shape(links[look], pen=link_pen(look, palette)) for look in links], name="links"),
        Group([Shape(course, pen=course_pen(palette))], name="course"),
    ]
