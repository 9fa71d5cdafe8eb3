"""The views that any operation with a map has, and what they cost."""

from collections.abc import Callable

from exporters.drawing.png import to_png
from exporters.drawing.svg import to_svg
from exporters.maps import Chart, MapOptions, draw_map
from schema.parameters import Arguments
from service.operations.files import HEX_SIZE, map_options
from service.operations.operation import Cost, Result, S, V, View, universe_of

_SVG_HEX, _PNG_HEX = 250, 1200
_USUAL_HEX_SIZE = 156  # in a PNG
_PNG_EDIT = 3000  # long names crowd the exits, so that the frame and the picture grow


def map_views(
    chart: Callable[[Result[S, V], MapOptions], Chart], hexes: Cost[S]
) -> dict[str, View[S, V]]:
    """Make the SVG and PNG views of a map of so many `hexes`. They read files.MAP."""

    def asked(result: Result[S, V]) -> Chart:
        return chart(result, map_options(result.args))

    def svg(result: Result[S, V]) -> str:
        return to_svg(draw_map(asked(result)))

    def png(result: Result[S, V]) -> bytes:
        return to_png(draw_map(asked(result).paintable()))

    def svg_cost(subject: S, args: Arguments) -> int:
        return _SVG_HEX * hexes(subject, args)

    def png_cost(subject: S, args: Arguments) -> int:
        size = max(args.get(HEX_SIZE) or 0, _USUAL_HEX_SIZE)
        pixels = _PNG_HEX * hexes(subject, args) * size**2 // _USUAL_HEX_SIZE**2
        edits = _PNG_EDIT * len(universe_of(subject).spec.edits.worlds)
        return svg_cost(subject, args) + pixels + edits

    return {
        "svg": View(svg, svg_cost, player_safe=True),
        "png": View(png, png_cost, player_safe=True),
    }
