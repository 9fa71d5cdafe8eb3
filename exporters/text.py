"""A document as plain text that pastes well into chat, aligned for a fixed-width font."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from operator import call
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
# Short words between single spaces, which can be wrapped far sooner than textwrap does it.
_SIMPLE = re.compile(r"\S{1,60}+(?: \S{1,60}+)*+")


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
    if not _SIMPLE.fullmatch(text):
        return fill(
            text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )
    lines, left = [], first + text
    while len(left) > WIDTH:
        cut = left.rindex(" ", 0, WIDTH + 1)
        lines.append(left[:cut])
        left = rest + left[cut + 1 :]
    return "\n".join([*lines, left])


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
        for line in zip_longest(*map(_lines, row, widths), fillvalue=""):
            yield _GAP.join(map(call, aligns, line, widths)).rstrip()


def _lines(cell: str, width: int) -> list[str]:
    return [cell] if len(cell) <= width and "\n" not in cell else wrap(cell, width)
