"""A document as plain text that pastes well into chat, aligned for a fixed-width font."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from textwrap import fill, wrap

from exporters.documents import (
    Block,
    Bullets,
    Document,
    Facts,
    Paragraph,
    Secret,
    Section,
    Table,
    plain,
)

WIDTH = 72
_TABLE_WIDTH = 100
_NARROWEST_WRAP = 32
_GAP = "  "


def write(document: Document) -> str:
    heading = "\n".join(filter(None, [document.title, fill(document.subtitle, WIDTH)]))
    return "\n\n".join([heading, *_blocks(document.blocks, "=")]) + "\n"


def _blocks(blocks: Iterable[Block], rule: str) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph(text, aloud):
                yield _indented(plain(text), "> " * aloud, "> " * aloud)
            case Facts(items) if items:
                yield "\n".join(_indented(f"{name}: {plain(text)}", "") for name, text in items)
            case Bullets(items) if items:
                yield "\n".join(_indented(plain(text), "- ") for text in items)
            case Table(rows=rows) if rows:
                yield "\n".join(_table(block))
            case Section(title, inner):
                yield f"{plain(title)}\n{rule * min(len(plain(title)), WIDTH)}"
                yield from _blocks(inner, "-")
            case Secret(inner):
                yield from _blocks(inner, rule)


def _indented(text: str, first: str, rest: str = "  ") -> str:
    return fill(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _table(table: Table) -> Iterator[str]:
    """If it is too wide, its widest column wraps."""
    shown = table.shown()
    columns = [[column.heading, *map(plain, column.cells)] for column in shown]
    widths = [max(map(len, column)) for column in columns]
    excess = sum(widths) + len(_GAP) * (len(widths) - 1) - _TABLE_WIDTH
    if excess > 0 and (widest := max(widths)) > _NARROWEST_WRAP:
        widths[widths.index(widest)] = max(widest - excess, _NARROWEST_WRAP)
    aligns = [str.rjust if column.numeric else str.ljust for column in shown]

    headings, *rows = zip(*columns, strict=True)
    for row in (headings, ["-" * width for width in widths], *rows):
        cells = (_lines(cell, width) for cell, width in zip(row, widths, strict=True))
        for line in zip_longest(*cells, fillvalue=""):
            fitted = zip(aligns, line, widths, strict=True)
            yield _GAP.join(align(cell, width) for align, cell, width in fitted).rstrip()


def _lines(cell: str, width: int) -> list[str]:
    return [cell] if len(cell) <= width and "\n" not in cell else wrap(cell, width)
