"""Pictures, each made once and then written as SVG, as PDF or as PNG."""

from exporters.drawing.geometry import (
    Box,
    Point,
    Trace,
    arc,
    circle,
    curve,
    ellipse,
    line,
    polygon,
    rectangle,
)
from exporters.drawing.lettering import Lettering, Typesetting, fit, measure
from exporters.drawing.picture import (
    Emblem,
    Font,
    Glow,
    Group,
    Item,
    Label,
    Pen,
    Photo,
    Picture,
    Shape,
    Stamp,
    channels,
)
from exporters.drawing.png import to_png
from exporters.drawing.svg import to_svg

__all__ = [
    "Box",
    "Emblem",
    "Font",
    "Glow",
    "Group",
    "Item",
    "Label",
    "Lettering",
    "Pen",
    "Photo",
    "Picture",
    "Point",
    "Shape",
    "Stamp",
    "Trace",
    "Typesetting",
    "arc",
    "channels",
    "circle",
    "curve",
    "ellipse",
    "fit",
    "line",
    "measure",
    "polygon",
    "rectangle",
    "to_png",
    "to_svg",
]
