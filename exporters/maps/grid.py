"""The numbered hexes, and the borders and names of the regions that they make up."""

from collections.abc import Callable

from exporters.maps import svg
from exporters.maps.chart import Chart
from exporters.maps.geometry import sides
from exporters.maps.lettering import Setting, fit
from exporters.maps.palette import Palette
from exporters.maps.systems import Backing
from schema.addresses import Hex

HEXAGON = "M60 0 30 52H-30L-60 0-30-52H30z"

_NUMBER, _NUMBER_SIZE, _NUMBER_WIDTH = -35.5j, 9.5, 22
_SUBSECTOR_SETTINGS = (
    Setting(104, 640),
    Setting(84, 640),
    Setting(84, 640, lines=2),
    Setting(60, 640, lines=3),
)


def draw_lines(chart: Chart, palette: Palette) -> str:
    """Each side once, so that shared sides are no heavier than the rest."""
    inside, lines = set(chart.hexes), []
    for hex in chart.hexes:
        x, y = hex
        at, above = chart.at(hex), y - 1 + x % 2
        lines.append(f"M{svg.pair(at - 60)}l30 52h60l30-52")
        if Hex(x - 1, above) not in inside:
            lines.append(f"M{svg.pair(at - 60)}l30-52")
        if Hex(x, y - 1) not in inside:
            lines.append(f"M{svg.pair(at - 30 - 52j)}h60")
        if Hex(x + 1, above) not in inside:
            lines.append(f"M{svg.pair(at + 60)}l-30-52")
    return svg.path("".join(lines), fill="none", stroke=palette.grid, stroke_width=1.2)


def borders(chart: Chart, region: Callable[[Hex], object]) -> str:
    """The outline of the sides that have a different region on either hand."""
    regions = {hex: region(hex) for hex in chart.hexes}
    return "".join(
        f"M{svg.pair(chart.at(hex) + one)}l{svg.pair(other - one)}"
        for hex, here in regions.items()
        for beyond, one, other in sides(hex)
        if regions.get(beyond, here) != here
    )


def draw_border(outline: str, palette: Palette) -> str:
    return svg.path(
        outline, fill="none", stroke=palette.border, stroke_width=3, stroke_linecap="round"
    )


def number_backings(chart: Chart) -> list[Backing]:
    return [Backing(chart.at(hex) + _NUMBER, _NUMBER_WIDTH, _NUMBER_SIZE) for hex in chart.hexes]


def draw_numbers(chart: Chart, palette: Palette) -> str:
    return svg.group(
        *(svg.text(hex.number, chart.at(hex) + _NUMBER) for hex in chart.hexes),
        font_size=_NUMBER_SIZE,
        fill=palette.faint,
        aria_hidden="true",
    )


def draw_subsector_names(chart: Chart, palette: Palette) -> str:
    """Large and pale, like a country's on a map of its towns."""
    names = []
    for address, name in chart.subsectors.items():
        hexes = address.area.hexes()
        middle = (chart.at(hexes[0]) + chart.at(hexes[-1])) / 2
        lettering = fit(name.upper(), _SUBSECTOR_SETTINGS)
        rise = (len(lettering.lines) / 2 - 0.85) * lettering.setting.size
        names.append(lettering.draw(middle - rise * 1j))
    return svg.group(*names, fill=palette.muted, fill_opacity=0.17, font_weight=500)


def draw_focus(chart: Chart, palette: Palette) -> str:
    if chart.focus is None:
        return ""
    return svg.path(
        HEXAGON,
        transform=svg.translate(chart.at(chart.focus)),
        fill="none",
        stroke=palette.ink,
        stroke_width=2,
        stroke_linejoin="round",
        class_="centre",
    )
