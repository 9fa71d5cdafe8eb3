"""The parameters of maps and PDFs, and what a request's arguments make of them."""

from exporters.maps import MapOptions
from exporters.maps.layout import TABLETOP_HEX
from schema.choices import Style
from schema.maps import Layer, Paper
from schema.options import STYLE, Parameters
from schema.parameters import FLAG, Arguments, Parameter, list_of, one_of, whole

LAYERS = Parameter(
    "layers", list_of(one_of(Layer)), "For maps: what to draw besides the worlds. By default, all."
)
FRAME = Parameter(
    "frame",
    FLAG,
    "For maps: `false` leaves the hexes alone, with no margin, to line up on a virtual tabletop.",
    default=True,
)
HEX_SIZE = Parameter(
    "hex_size",
    whole(20, 400),
    f"For maps: a hex's height in pixels. With no frame it is {TABLETOP_HEX} by default.",
)
PAPER = Parameter("paper", one_of(Paper), "For a PDF: the size of its pages.", default=Paper.A4)
MAP: Parameters = (STYLE, LAYERS, FRAME, HEX_SIZE)


def on_paper(args: Arguments) -> Arguments:
    """Default to the print style, for a picture in a PDF."""
    return Arguments.of([STYLE], [(STYLE.name, Style.PRINT)]) | args


def map_options(args: Arguments) -> MapOptions:
    layers = frozenset(args.get(LAYERS) or Layer)
    return MapOptions(args[STYLE], layers, args[FRAME], args.get(HEX_SIZE))
