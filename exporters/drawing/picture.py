"""What a picture is made of. A colour is written #rgb or #rrggbb, and later items cover earlier."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from exporters.drawing.geometry import Box, Point, Trace


class Pen(NamedTuple):
    """It has round ends and corners, so it makes a dot of a dash of 0.1."""

    colour: str
    width: float = 1
    dashes: tuple[float, ...] = ()
    opacity: float = 1


class Shape(NamedTuple):
    """Where filled traces lie inside one another, every second one is a hole."""

    traces: Sequence[Trace]
    fill: str | None = None
    pen: Pen | None = None
    opacity: float = 1  # of the fill


class Font(NamedTuple):
    size: float
    colour: str
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"
    spacing: float = 0  # added between letters
    opacity: float = 1
    halo: str | None = None  # the colour of an outline that lifts the letters off a busy ground


class Label(NamedTuple):
    """One line of text, whoever wrote it."""

    words: str
    at: Point  # on the baseline
    font: Font
    width: float | None = None  # its letters are narrowed to this


class Photo(NamedTuple):
    """An RGB image, stretched over a box."""

    jpeg: bytes
    pixels: tuple[int, int]  # its width and height
    box: Box


class Stamp(NamedTuple):
    """A figure around point 0 that a picture repeats. Its name stands for it on any page."""

    name: str
    items: Sequence["Item"]
    at: Point = 0


class Group(NamedTuple):
    """Items that are clipped, scaled, turned clockwise by some degrees and moved, in that order."""

    items: Sequence["Item"]
    at: Point = 0
    scale: float = 1
    turn: float = 0
    stretch: float = 1  # a further scale, across only
    clip: Sequence[Trace] = ()
    # Only an SVG has the rest.
    title: str = ""  # a tooltip
    href: str = ""
    name: str = ""  # a class, for a page's style sheet
    silent: bool = False  # screen readers pass over it


Item = Shape | Label | Photo | Stamp | Group


class Picture(NamedTuple):
    """Point 0 is its top left corner. A unit is a pixel of an SVG, and a point of a PDF."""

    title: str
    width: float
    height: float
    ground: str
    items: Sequence[Item]
    exact: bool = False  # its PNG must have one pixel to a unit


def channels(colour: str) -> list[float]:
    """Return a colour's red, green and blue, from 0 to 1."""
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return [round(channel / 255, 4) for channel in bytes.fromhex(digits)]
