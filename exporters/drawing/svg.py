"""A picture as SVG, with no script or style, so that it can stand inline in a strict page."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from zlib import crc32

from exporters.drawing.geometry import Point, Trace
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Photo, Picture, Shape
from schema.text import UNPRINTABLE

FONTS = "Roboto, Helvetica, Arial, sans-serif"

_UNFIT_FOR_XML = re.compile(rf"[{UNPRINTABLE}\ud800-\udfff]")


def to_svg(picture: Picture) -> str:
    """Write a picture as an `<svg>` element, for a file or a page."""
    writer = _SvgWriter(picture.ground)
    body = writer.items(picture.items)
    width, height = _number(picture.width), _number(picture.height)
    role = "group" if writer.linked else "img"  # an image's children are hidden from screen readers
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="{role}" font-family="{FONTS}" text-anchor="middle"'
        ' text-rendering="geometricPrecision" fill-rule="evenodd" stroke-linecap="round"'
        f' stroke-linejoin="round"><title>{_safe(picture.title)}</title>'
        f"<defs>{''.join(writer.definitions.values())}</defs>"
        f'<rect width="{width}" height="{height}" fill="{picture.ground}"/>{body}</svg>'
    )


class _SvgWriter:
    def __init__(self, ground: str) -> None:
        self.ground = ground
        self.definitions: dict[str, str] = {}
        self.linked = False

    def items(self, items: Iterable[Item]) -> str:
        return "".join(map(self._item, items))

    def _item(self, item: Item) -> str:
        if isinstance(item, Label):
            return _label(item)
        if isinstance(item, Group):
            return self._group(item)
        if isinstance(item, Shape):
            return _shape(item)
        if isinstance(item, Photo):
            return _photo(item)
        name, items, at = item
        if name not in self.definitions:
            self.definitions[name] = f'<g id="{name}">{self.items(items)}</g>'
        return f'<use href="#{name}"{_place(at)}/>'

    def _group(self, group: Group) -> str:
        moves = f"translate({_pair(group.at)})" if group.at else ""
        moves += f" rotate({_number(group.turn)})" if group.turn else ""
        if group.scale != 1 or group.stretch != 1:
            moves += f" scale({group.scale * group.stretch:.6g} {group.scale:.6g})"
        attributes = f' transform="{moves.lstrip()}"' if moves else ""
        if group.clip:
            path = f'<path d="{_outline(group.clip)}"/>'
            name = f"clip-{crc32((self.ground + path).encode()):08x}"  # a page may have both styles
            self.definitions[name] = f'<clipPath id="{name}" clip-rule="evenodd">{path}</clipPath>'
            attributes += f' clip-path="url(#{name})"'
        attributes += f' class="{group.name}"' if group.name else ""
        attributes += ' aria-hidden="true"' if group.silent else ""
        title = _safe(group.title)
        content = (f"<title>{title}</title>" if title else "") + self.items(group.items)
        if group.href:
            self.linked = True
            return f'<a href="{_safe(group.href)}" aria-label="{title}"{attributes}>{content}</a>'
        return f"<g{attributes}>{content}</g>" if content else ""


def _shape(shape: Shape) -> str:
    traces, fill, pen, opacity = shape
    paint = _pen(pen) if pen else "" if fill else ' pointer-events="all"'  # a link's target
    paint += f' fill-opacity="{opacity:g}"' if opacity != 1 else ""
    return f'<path d="{_outline(traces)}" fill="{fill or "none"}"{paint}/>' if traces else ""


def _label(label: Label) -> str:
    words, at, font, width = label
    held = f' textLength="{_number(width)}" lengthAdjust="spacingAndGlyphs"' if width else ""
    return f"<text{_place(at)}{_font(font)}{held}>{_safe(words)}</text>"


def _photo(photo: Photo) -> str:
    box = photo.box
    return (
        f'<image{_place(complex(box.left, box.top))} width="{_number(box.width)}"'
        f' height="{_number(box.height)}" preserveAspectRatio="none"'
        f' href="data:image/jpeg;base64,{b64encode(photo.jpeg).decode()}"/>'
    )


@lru_cache(maxsize=256)  # a map takes a third longer without it
def _font(font: Font) -> str:
    return _attributes(
        font_size=_number(font.size),
        fill=font.colour,
        font_weight=font.bold and "500",
        text_anchor=font.anchor != "middle" and font.anchor,
        letter_spacing=font.spacing and _number(font.spacing),
        fill_opacity=font.opacity != 1 and f"{font.opacity:g}",
        stroke=font.halo,
        stroke_width=font.halo and _number(font.size / 4),
        paint_order=font.halo and "stroke",
    )


def _pen(pen: Pen) -> str:
    return _attributes(
        stroke=pen.colour,
        stroke_width=_number(pen.width),
        stroke_dasharray=" ".join(map(_number, pen.dashes)),
        stroke_opacity=pen.opacity != 1 and f"{pen.opacity:g}",
    )


def _attributes(**values: object) -> str:
    return "".join(f' {key.replace("_", "-")}="{value}"' for key, value in values.items() if value)


def _outline(traces: Iterable[Trace]) -> str:
    return "".join(
        f"M{_pair(points[0])}{'C' if curved else 'L'}{' '.join(map(_pair, points[1:]))}"
        f"{'z' if closed else ''}"
        for points, curved, closed in traces
    )


def _place(at: Point) -> str:
    x = f' x="{_number(at.real)}"' if at.real else ""
    return f'{x} y="{_number(at.imag)}"' if at.imag else x


def _pair(point: Point) -> str:
    return f"{_number(point.real)} {_number(point.imag)}"


@lru_cache(maxsize=4096)  # a map repeats few coordinates many times
def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def _safe(words: str) -> str:
    return escape(_UNFIT_FOR_XML.sub(" ", words))
