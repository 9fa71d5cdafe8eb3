"""A document as plain text that pastes well into chat, aligned for a fixed-width font."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from textwrap import TextWrapper, fill, wrap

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
_BREAKS = "\t\n\v\f\r"  # which textwrap turns into spaces


def write(document: Document) -> str:
    heading = "\n".join(filter(None, [document.title, fill(document.subtitle, WIDTH)]))
    return "\n\n".join([heading, *_blocks(document.blocks, "=")]) + "\n"


def _blocks(blocks: Iterable[Block], rule: str) -> Iterator[str]:
    for block in blocks:
        match block:
            case Paragraph(text, aloud):
                yield _filled([plain(text)], "> " * aloud, "> " * aloud)
            case Facts():
                yield _filled([f"{name}: {plain(text)}" for name, text in block.items], "")
            case Bullets():
                yield _filled([*map(plain, block.items)], "- ")
            case Table():
                yield "\n".join(_table(block))
            case Section():
                yield f"{block.title}\n{rule * min(len(block.title), WIDTH)}"
                yield from _blocks(block.blocks, "-")
            case Secret():
                yield from _blocks(block.blocks, rule)


def _filled(texts: list[str], first: str, rest: str = "  ") -> str:
    """Wrap each text, with one indent for its first line and another for the rest."""
    if (cut := _cut_at_spaces(texts, first, rest)) is not None:
        return cut
    wrapper = TextWrapper(WIDTH, first, rest, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, texts))


def _cut_at_spaces(texts: list[str], first: str, rest: str) -> str | None:
    """Wrap as textwrap does, many times sooner. Return None if the texts need its finer rules."""
    pieces = [first]  # each line, after what begins it
    next_line, next_text = f"\n{rest}", f"\n{first}"
    first_room, rest_room = WIDTH - len(first), WIDTH - len(rest)
    for text in texts:
        room = first_room
        while len(text) > room:
            if (cut := text.rfind(" ", 0, room + 1)) < 0:
                return None
            pieces.append(text[:cut])
            pieces.append(next_line)
            text, room = text[cut + 1 :], rest_room
        pieces.append(text)
        pieces.append(next_text)
    lines = pieces[1::2]
    has_breaks = any(map("".join(texts).__contains__, _BREAKS))
    if has_breaks or not all(lines) or lines != [*map(str.strip, lines)]:
        return None
    return "".join(pieces[:-1])


def _table(table: Table) -> Iterable[str]:
    """Write a table. If it is too wide, its widest column wraps."""
    pads = [str.rjust if column.numeric else str.ljust for column in table.columns]
    columns = [column.plain() for column in table.columns]
    # In a long table most cells repeat, so each that differs is measured and padded only once.
    distinct = [{*column} for column in columns]
    needed = [max({*map(len, cells)}) for cells in distinct]
    widths = _narrowed(needed)
    for column, cells, width in zip(columns, distinct, widths, strict=True):
        column.insert(1, rule := "-" * width)
        cells.add(rule)
    if widths != needed or "\n" in "".join(map("".join, distinct)):
        lines = (line for row in zip(*columns, strict=True) for line in _wrapped(row, widths))
        columns = [*map(list, zip(*lines, strict=True))]
        distinct = [{*column} for column in columns]
    padded = (
        map({cell: pad(cell, width) for cell in cells}.__getitem__, column)
        for column, cells, pad, width in zip(columns, distinct, pads, widths, strict=True)
    )
    return map(str.rstrip, map(_GAP.join, zip(*padded, strict=True)))


def _narrowed(widths: list[int]) -> list[int]:
    excess = sum(widths) + len(_GAP) * (len(widths) - 1) - _TABLE_WIDTH
    if excess <= 0 or (widest := max(widths)) <= _NARROWEST_WRAP:
        return widths
    at = widths.index(widest)
    return [*widths[:at], max(widest - excess, _NARROWEST_WRAP), *widths[at + 1 :]]


def _wrapped(row: tuple[str, ...], widths: list[int]) -> Iterator[tuple[str, ...]]:
    return zip_longest(*map(_lines, row, widths), fillvalue="")


def _lines(cell: str, width: int) -> list[str]:
    return [cell] if len(cell) <= width and "\n" not in cell else wrap(cell, width)
