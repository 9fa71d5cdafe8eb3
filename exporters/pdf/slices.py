"""Slices of a column of text, between which a page may break."""

from collections.abc import Sequence
from dataclasses import dataclass

from exporters.drawing.picture import Item

INK, GREY, RULE, SHADE = "#000", "#555", "#999", "#f0f0f0"


@dataclass(slots=True)
class Slice:
    height: float
    items: Sequence[Item] = ()  # from its top left corner; with none, it is a gap
    clings: bool = False  # to the next slice, as a heading does
    wants: float = 0  # the height that should be free where it begins
    header: Sequence["Slice"] = ()  # repeated above it at the top of a column
    bookmark: tuple[int, str] | None = None  # its depth and title
