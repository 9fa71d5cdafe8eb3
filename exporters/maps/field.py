"""All that lies inside the frame or stands on it, layer upon layer."""

from collections.abc import Callable, Iterable

from exporters.maps import grid, svg
from exporters.maps.chart import Chart
from exporters.maps.exits import Exit
from exporters.maps.lettering import Lettering, Setting, fit
from exporters.maps.palette import Palette
from exporters.maps.routes import Network
from exporters.maps.symbols import Symbol, use
from exporters.maps.systems import UWP_SIZE, Backing, System
from schema.addresses import Hex

Link = Callable[[str], str]

_OMITTED_NAME = 22j


def draw_field(
    chart: Chart, network: Network, borders: str, palette: Palette, link: Link | None
) -> str:
    frame = network.frame
    omitted = {hex: fit(name, [Setting(10.5, 86)]) for hex, name in network.omitted.items()}
    return svg.group(
        svg.rect(frame.box, rx=frame.radius, fill=palette.ground, stroke=palette.border),
        grid.draw_lines(chart, palette),
        grid.draw_border(borders, palette),
        network.draw(palette),
        _veil(_backings(chart, omitted), palette),
        network.retrace(palette),
        grid.draw_focus(chart, palette),
        grid.draw_subsector_names(chart, palette),
        grid.draw_numbers(chart, palette),
        svg.group(
            *(_system(system, chart, palette, link) for system in chart.systems.values()),
            *(_omitted(hex, name, chart, palette) for hex, name in omitted.items()),
            *(
                _exit(exit, palette, None if chart.closed else link)
                for exit in network.exits.values()
            ),
            font_size=UWP_SIZE,
            font_weight=500,
            fill=palette.ink,
        ),
        text_anchor="middle",
    )


def _backings(chart: Chart, omitted: dict[Hex, Lettering]) -> Iterable[Backing]:
    yield from grid.number_backings(chart)
    for hex, system in chart.systems.items():
        yield from system.backings(chart.at(hex))
    for hex, name in omitted.items():
        yield Backing(chart.at(hex) + _OMITTED_NAME, name.width, name.setting.size)


def _veil(backings: Iterable[Backing], palette: Palette) -> str:
    """A stroke of ground behind each line of text, through which a route shows faintly.

    It is all one path, so that it is no thicker where two lines' strokes overlap.
    """
    strokes = []
    for baseline, width, size in backings:
        length = max(round(width) - 8, 1)
        strokes.append(f"M{baseline.real - length / 2:g} {baseline.imag - size / 3:.0f}h{length}")
    return svg.path(
        "".join(strokes),
        stroke=palette.ground,
        stroke_width=15,
        stroke_opacity=0.74,
        stroke_linecap="round",
    )


def _system(system: System, chart: Chart, palette: Palette, link: Link | None) -> str:
    place = svg.translate(chart.at(system.hex))
    if link and system.surveyed:
        target = svg.path(grid.HEXAGON, fill="none", pointer_events="all")
        drawn = svg.group(target, system.draw(palette), transform=place)
        return _anchor(link(str(system.hex)), system.summary, drawn)
    return svg.group(svg.title(system.summary), system.draw(palette), transform=place)


def _omitted(hex: Hex, name: Lettering, chart: Chart, palette: Palette) -> str:
    return svg.group(
        use(Symbol.OMITTED, palette),
        name.draw(_OMITTED_NAME, fill=palette.faint),
        transform=svg.translate(chart.at(hex)),
    )


def _exit(exit: Exit, palette: Palette, link: Link | None) -> str:
    hex = exit.label.hex
    summary = f"{exit.label.name}, hex {hex}, off the map"
    if link:
        target = svg.rect(exit.box.grown(4, 2), fill="none", pointer_events="all")
        return _anchor(link(str(hex)), summary, target + exit.draw(palette))
    return svg.group(svg.title(summary), exit.draw(palette))


def _anchor(href: str, summary: str, drawn: str) -> str:
    return svg.element(
        "a", svg.title(summary), drawn, href=href, class_="world", aria_label=summary
    )
