"""The key to a map, in columns below it."""

from collections.abc import Collection
from typing import NamedTuple

from exporters.maps import grid, svg
from exporters.maps.palette import Palette
from exporters.maps.routes import Pen
from exporters.maps.symbols import Symbol, use, zone_pens

ALWAYS = (Symbol.WATER, Symbol.DRY, Symbol.BELT, Symbol.GAS_GIANT, Symbol.NAVAL, Symbol.SCOUT)

_WORLDS = (Symbol.WATER, Symbol.DRY, Symbol.BELT, Symbol.UNSURVEYED, Symbol.OMITTED)
_MARKS = (Symbol.GAS_GIANT, Symbol.NAVAL, Symbol.SCOUT, Symbol.OTHER_BASE)
_LINE, _SIZE = 24, 12.5
_NARROWEST = 150
_STROKE = "M-21 0h43"


class Entry(NamedTuple):
    sample: str  # drawn around point 0
    words: str


class Column(NamedTuple):
    heading: str
    sample_width: float
    entries: list[Entry]


def columns(
    symbols: Collection[Symbol], uncharted: bool, border: str | None, palette: Palette
) -> list[Column]:
    """The usual entries, and those of the rarer ones that this map needs."""

    def entries(wanted: tuple[Symbol, ...]) -> list[Entry]:
        return [Entry(use(each, palette), each.value) for each in wanted if each in symbols]

    zones = [
        Entry(svg.path("M-17 4A30 30 0 0 1 17 4", **pen), zone.value)
        for zone, pen in zone_pens(palette).items()
        if zone in symbols
    ]
    every = [
        Column("Worlds", 22, entries(_WORLDS)),
        Column("In system", 16, entries(_MARKS)),
        Column("Routes", 44, _routes(uncharted, palette)),
        Column("Travel zones", 36, zones),
        Column("In each hex", 52, _lettering(border, palette)),
    ]
    return [column for column in every if column.entries]


def draw_legend(columns: list[Column], width: float, palette: Palette) -> tuple[str, float]:
    """From point 0, with its height."""
    abreast = min(len(columns), int(width // _NARROWEST))
    pitch = (width - _NARROWEST - 50) / (abreast - 1)
    drawn, top = [], 0
    for first in range(0, len(columns), abreast):
        row = columns[first : first + abreast]
        drawn += [
            svg.group(_column(column, palette), transform=svg.translate(complex(at * pitch, top)))
            for at, column in enumerate(row)
        ]
        top += _LINE * (max(len(column.entries) for column in row) + 1)
    return svg.group(*drawn, font_size=_SIZE, fill=palette.muted, class_="legend"), top


def _routes(uncharted: bool, palette: Palette) -> list[Entry]:
    pens = {f"Jump-{jump}": Pen(True, jump) for jump in (1, 2, 3, 4)}
    if uncharted:
        pens["Uncharted"] = Pen(False, 2)
    return [Entry(pen.draw(_STROKE, palette), words) for words, pen in pens.items()]


def _lettering(border: str | None, palette: Palette) -> list[Entry]:
    def sample(words: str, size: float, colour: str, weight: int = 500) -> str:
        return svg.text(
            words,
            size * 0.36j,
            font_size=size,
            fill=colour,
            font_weight=weight,
            text_anchor="middle",
        )

    entries = [
        Entry(sample("A", 16, palette.ink), "Starport class"),
        Entry(sample("NAME", 13, palette.ink), "A billion people or more"),
        Entry(sample("B572666-9", 10, palette.muted, 400), "World profile (UWP)"),
    ]
    if border:
        entries.append(Entry(grid.draw_border("M-20 4l10-8h20l10 8", palette), border))
    return entries


def _column(column: Column, palette: Palette) -> str:
    heading = svg.text(
        column.heading.upper(),
        8j,
        font_size=10,
        font_weight=500,
        letter_spacing=1.8,
        fill=palette.accent,
    )
    half = column.sample_width / 2
    return heading + "".join(
        svg.group(
            entry.sample,
            svg.text(entry.words, complex(half + 10, 4.4)),
            transform=svg.translate(complex(half, 6 + row * _LINE)),
        )
        for row, entry in enumerate(column.entries, 1)
    )
