"""The key to a map, in columns below it."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from exporters.drawing.geometry import arc, line
from exporters.drawing.lettering import Typesetting, fit, squeezed
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Shape
from exporters.maps.chart import Chart
from exporters.maps.grid import division_pen
from exporters.maps.palette import Palette
from exporters.maps.polities import border_pen, polity_colour
from exporters.maps.routes import BEHIND_LINKS, CHARTED, UNCHARTED, course_pen, lane_pen, link_pen
from exporters.maps.symbols import Symbol, stamp, zone_pens
from schema.maps import Layer
from schema.sector_files import Look

_SYMBOLS = list(Symbol)
_WORLDS = _SYMBOLS[: _SYMBOLS.index(Symbol.GAS_GIANT)]
_MARKS = _SYMBOLS[len(_WORLDS) : _SYMBOLS.index(Symbol.AMBER)]
_ALWAYS = {*_WORLDS[: _WORLDS.index(Symbol.UNSURVEYED)], *_MARKS[:3]}

_LINE, _ROWS, _PITCH = 24, 4, 156
_MOST_POLITIES, _MOST_LINK_PENS = 20, 4
_STROKE = line(-16, 16)
_ZIGZAG = line(-16 + 4j, -8 - 4j, 8 - 4j, 16 + 4j)


class _Key(NamedTuple):
    sample: Item  # around point 0
    words: str


class _Topic(NamedTuple):
    heading: str
    sample_width: float
    keys: list[_Key]


def draw_legend(
    chart: Chart, division: str | None, width: float, palette: Palette
) -> tuple[Group, float]:
    """Draw the usual keys and any rarer ones that are needed, from point 0. Return the height."""
    abreast = int(width // _PITCH)
    usual = [each for topic in _topics(chart, division, palette) for each in _split(topic, _ROWS)]
    rows = [usual[first : first + abreast] for first in range(0, len(usual), abreast)]
    if polities := _polities(chart, palette):
        rows.append(_split(_Topic("Polities", 36, polities), ceil(len(polities) / len(rows[0]))))
    pitch = width / len(rows[0])
    drawn, top = [], 0
    for row in rows:
        drawn += [
            Group(list(_column(column, pitch, palette)), complex(at * pitch, top))
            for at, column in enumerate(row)
        ]
        top += _LINE * (max(len(column.keys) for column in row) + 1) + 8
    return Group(drawn, name="legend"), top


def _split(topic: _Topic, rows: int) -> list[_Topic]:
    """Split a topic into columns. One key too many does not get a column to itself."""
    heading, sample_width, keys = topic
    if len(keys) % rows == 1 and rows >= _ROWS:
        rows += 1
    starts = range(0, len(keys), rows)
    return [_Topic("" if at else heading, sample_width, keys[at : at + rows]) for at in starts]


def _topics(chart: Chart, division: str | None, palette: Palette) -> list[_Topic]:
    used = _ALWAYS.union(*(system.symbols for system in chart.systems.values()))

    def keys(symbols: list[Symbol], scale: float) -> list[_Key]:
        wanted = (each for each in symbols if each in used)
        return [_Key(Group([stamp(each, palette)], scale=scale), each.value) for each in wanted]

    zones = [
        _Key(Shape([arc(6j, 11, 190, 350)], pen=pen), zone.value)
        for zone, pen in zone_pens(palette).items()
        if zone in used
    ]
    return [
        _Topic("Worlds", 20, keys(_WORLDS, 0.75)),
        _Topic("In system", 16, keys(_MARKS, 1)),
        _Topic("Travel zones", 24, zones),
        _Topic(
            "Routes",
            36,
            [_Key(Shape([_STROKE], pen=pen), words) for words, pen in _pens(chart, palette)],
        ),
        _Topic("In each hex", 46, _lettering(chart, division, palette)),
    ]


def _pens(chart: Chart, palette: Palette) -> Iterator[tuple[str, Pen]]:
    if len(chart.stops) > 1:
        yield "The journey", course_pen(palette)
    yield from _link_pens(chart, palette)
    behind = BEHIND_LINKS if chart.links else 1
    if chart.lanes:
        for jump in (1, 2, 3, 4):
            yield f"Jump-{jump}", lane_pen(jump, CHARTED * behind, palette)
    if not all(lane.charted for lane in chart.lanes):
        yield "Uncharted", lane_pen(2, UNCHARTED * behind, palette)


def _link_pens(chart: Chart, palette: Palette) -> Iterator[tuple[str, Pen]]:
    """Name the commonest pens of links, each by the kind or allegiance that all its links share."""
    looks = defaultdict(list)
    for link in chart.links:
        looks[link_pen(Look(link.colour, link.style), palette)].append(link.kind or link.allegiance)
    for pen, names in sorted(looks.items(), key=lambda each: -len(each[1]))[:_MOST_LINK_PENS]:
        yield f"{names[0]} link" if names[0] and len(set(names)) == 1 else "Link", pen


def _lettering(chart: Chart, division: str | None, palette: Palette) -> list[_Key]:
    def key(sample: str, font: Font, words: str) -> _Key:
        return _Key(Label(sample, font.size * 0.36j, font), words)

    layers = chart.options.layers
    keys = [key("A", Font(14, palette.ink, bold=True), "Starport class")]
    if Layer.UWPS in layers:
        keys.append(key("B572666-9", Font(9.5, palette.muted), "World profile"))
    if Layer.NAMES in layers:
        keys.append(key("NAME", Font(13, palette.ink, bold=True), "A billion people"))
        if palette.accent != palette.ink and any(each.polity.capital for each in chart.domains):
            keys.append(key("Name", Font(13, palette.accent, bold=True), "Capital"))
    if division:
        keys.append(_Key(Shape([_ZIGZAG], pen=division_pen(palette)), f"{division} edge"))
    return keys


def _polities(chart: Chart, palette: Palette) -> list[_Key]:
    """List the polities, largest first, each with the code that stands beside its worlds."""
    domains = sorted(chart.domains, key=lambda domain: -len(domain.hexes))[:_MOST_POLITIES]
    keys = []
    for polity in (domain.polity for domain in domains):
        colour = polity_colour(polity, palette)
        code = squeezed(polity.code, 1j, Font(10, palette.muted), 32)
        border = Shape([line(-14 + 7j, 14 + 7j)], pen=border_pen(colour, palette))
        keys.append(_Key(Group([*code, border]), polity.name))
    return keys


def _column(topic: _Topic, width: float, palette: Palette) -> Iterator[Item]:
    if topic.heading:
        yield Label(topic.heading.upper(), 8j, Font(10, palette.accent, True, "start", spacing=1.8))
    left = topic.sample_width + 9
    room = width - left - 6
    for row, (sample, words) in enumerate(topic.keys, 1):
        middle = (6 + row * _LINE) * 1j
        lettering = fit(
            words, [Typesetting(12.5, room), Typesetting(11, room), Typesetting(10, room, 2)]
        )
        yield Group([sample], topic.sample_width / 2 + middle)
        rise = 5j * (len(lettering.lines) - 1)
        yield from lettering.draw(
            left + middle + 4.2j - rise, Font(0, palette.muted, anchor="start")
        )
