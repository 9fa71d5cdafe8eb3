"""Pictures, each made once and then written as SVG, as PDF or as PNG."""

from exporters.drawing.geometry import (
    Box,
    Point,
    Trace,
    arc,
    circle,
    ellipse,
    line,
    polygon,
    rectangle,
    spokes,
    star,
)
from exporters.drawing.lettering import Lettering, Typesetting, fit, measure, squeezed
from exporters.drawing.picture import (
    Font,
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
    "Font",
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
    "ellipse",
    "fit",
    "line",
    "measure",
    "polygon",
    "rectangle",
    "spokes",
    "squeezed",
    "star",
    "to_png",
    "to_svg",
]
