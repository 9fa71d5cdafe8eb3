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

Row = tuple[str, ...]


def write(document: Document) -> str:
    heading = "\n".join(filter(None, [document.title, fill(document.subtitle, WIDTH)]))
    return "\n\n".join([heading, *_blocks(document.blocks, "=")]) + "\n"


def _blocks(blocks: Iterable[Block], rule: str) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph(text, aloud):
                yield _indented(plain(text), "> " * aloud, "> " * aloud)
            case Facts(items) if items:
                yield "\n".join([_indented(f"{name}: {plain(text)}", "") for name, text in items])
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
    """Words between single spaces are wrapped here, many times sooner than textwrap does it."""
    if text and text.isprintable() and "  " not in f" {text} ":
        done, left = "", first + text
        while len(left) > WIDTH and (cut := left.rfind(" ", len(rest), WIDTH + 1)) > 0:
            done, left = f"{done}{left[:cut]}\n", rest + left[cut + 1 :]
        if len(left) <= WIDTH:  # or else a word is too long for a line
            return done + left
    return fill(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _table(table: Table) -> list[str]:
    """If it is too wide, its widest column wraps."""
    shown = table.shown()
    columns = [column.plain() for column in shown]
    needed = [max(map(len, column)) for column in columns]
    widths = _narrowed(needed)
    headings, *body = zip(*columns, strict=True)
    rows: Iterable[Row] = (headings, tuple("-" * width for width in widths), *body)
    if widths != needed or "\n" in "".join(map("".join, columns)):
        rows = (line for row in rows for line in _wrapped(row, widths))
    layout = _GAP.join(
        f"%{width if column.numeric else -width}s"
        for column, width in zip(shown, widths, strict=True)
    )
    return [(layout % row).rstrip() for row in rows]


def _narrowed(widths: list[int]) -> list[int]:
    excess = sum(widths) + len(_GAP) * (len(widths) - 1) - _TABLE_WIDTH
    if excess <= 0 or (widest := max(widths)) <= _NARROWEST_WRAP:
        return widths
    at = widths.index(widest)
    return [*widths[:at], max(widest - excess, _NARROWEST_WRAP), *widths[at + 1 :]]


def _wrapped(row: Row, widths: list[int]) -> Iterator[Row]:
    return zip_longest(*map(_lines, row, widths), fillvalue="")


def _lines(cell: str, width: int) -> list[str]:
    return [cell] if len(cell) <= width and "\n" not in cell else wrap(cell, width)
