"""SVG markup. All text and every attribute is escaped here."""

import re
from html import escape

from exporters.maps.geometry import Box, Point
from schema.text import UNPRINTABLE

_UNFIT_FOR_XML = re.compile(rf"[{UNPRINTABLE}\ud800-\udfff]")

Value = str | float | None


def element(name: str, /, *children: str, **attributes: Value) -> str:
    """`font_size` is written `font-size`, and `class_` `class`. None leaves an attribute out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes) if any(children) else ""


def path(outline: str, **attributes: Value) -> str:
    return element("path", d=outline, **attributes) if outline else ""


def rect(box: Box, **attributes: Value) -> str:
    return element("rect", x=box.left, y=box.top, width=box.width, height=box.height, **attributes)


def text(words: str, at: Point = 0, **attributes: Value) -> str:
    return element("text", safe(words), x=at.real or None, y=at.imag or None, **attributes)


def title(words: str) -> str:
    return element("title", safe(words))


def translate(point: Point) -> str:
    return f"translate({pair(point)})"


def pair(point: Point) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def safe(words: str) -> str:
    return escape(_UNFIT_FOR_XML.sub(" ", words))


def _value(value: str | float) -> str:
    return safe(value) if isinstance(value, str) else number(value)
