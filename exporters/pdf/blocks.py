"""A document's blocks as slices."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import fsum

from exporters.documents import (
    Block,
    Bullets,
    Facts,
    Paragraph,
    Secret,
    Section,
    Table,
    Text,
    Verbatim,
    parts,
)
from exporters.drawing.geometry import Box, line, rectangle
from exporters.drawing.picture import Font, Label, Pen, Shape
from exporters.pdf.lines import Phrase, break_lines
from exporters.pdf.slices import GREY, INK, RULE, Slice
from exporters.pdf.tables import TableLayout

_LEADING = 1.3
_UNBROKEN = 400  # an inner section of up to this height is kept in one column
_HEADINGS = (1.4, 1.25, 1.0)  # their sizes by depth, as multiples of the text's


class Typesetter:
    """Sets text of one size in a column of one width."""

    def __init__(self, size: float, room: float) -> None:
        self.size, self.room = size, room
        self.cramped = False  # some table has had to break words

    def title(self, title: str, subtitle: str) -> list[Slice]:
        slices = self._lines([Phrase(title, bold=True)], 2 * self.size)
        slices += self._lines([Phrase(subtitle)], colour=GREY) if subtitle else []
        rule = Shape([line(3j, self.room + 3j)], pen=Pen(INK, 0.8))
        return [*slices, Slice(3 + self.size * 0.8, [rule])]

    def blocks(self, blocks: Iterable[Block], depth: int = 0) -> Iterator[Slice]:
        """Set blocks as slices, leaving out figures."""
        for block in blocks:
            match block:
                case Section():
                    yield from self._section(block.title, block.blocks, depth)
                case Secret():
                    yield from self.blocks(block.blocks, depth)
                case Paragraph():
                    yield from self._paragraph(block)
                case Facts():
                    yield from self._list(
                        [Phrase(f"{name}: ", True), *_phrases(text)] for name, text in block.items
                    )
                case Bullets(bullets):
                    yield from self._list(map(_phrases, bullets), "•")
                case Table():
                    table = TableLayout(block.columns, self.size * 0.92, self.room)
                    self.cramped |= table.cramped
                    yield from (*table.slices(), Slice(self.size * 0.7))

    def _section(self, title: str, blocks: Iterable[Block], depth: int) -> list[Slice]:
        size = self.size * _HEADINGS[min(depth, len(_HEADINGS) - 1)]
        heading = self._lines([Phrase(title, bold=True)], size)
        if depth < 2:
            pen = Pen(RULE if depth else INK, 0.4)
            heading.append(Slice(self.size * 0.35, [Shape([line(0, self.room)], pen=pen)]))
        slices = [
            *(replace(each, clings=True) for each in heading),
            *self.blocks(blocks, depth + 1),
        ]
        height = fsum(piece.height for piece in slices)
        # A heading goes wherever the section that follows it goes.
        following = fsum(piece.height + piece.wants for piece in slices[: len(heading) + 2])
        slices[0].wants = height if depth and height < _UNBROKEN else following
        slices[0].bookmark = depth, title
        return [Slice(size * 0.45), *slices]

    def _paragraph(self, paragraph: Paragraph) -> Iterator[Slice]:
        size, colour = (self.size * 0.88, GREY) if paragraph.aside else (self.size, INK)
        slices = self._lines(_phrases(paragraph.text), size, colour, size * paragraph.aloud)
        if paragraph.aloud:
            bar = Shape([rectangle(Box(0, 0, 2, slices[0].height + 0.1))], RULE)
            slices = [replace(piece, items=[bar, *piece.items]) for piece in slices]
        yield from slices
        yield Slice(self.size * 0.5)

    def _list(self, entries: Iterable[list[Phrase]], bullet: str = "") -> Iterator[Slice]:
        for phrases in entries:
            first, *rest = self._lines(phrases, indent=self.size if bullet else 0)
            mark = [Label(bullet, self.size * (0.3 + 1j), Font(self.size, INK))] if bullet else []
            yield from (replace(first, items=[*mark, *first.items]), *rest, Slice(self.size * 0.2))
        yield Slice(self.size * 0.3)

    def _lines(
        self, phrases: Iterable[Phrase], size: float = 0, colour: str = INK, indent: float = 0
    ) -> list[Slice]:
        """Set a paragraph, whose first and last lines are never left alone in a column."""
        size = size or self.size
        fonts = [Font(size, colour, bold, "start") for bold in (False, True)]
        slices = [
            Slice(
                size * _LEADING,
                [
                    Label(words, complex(indent + left, size), fonts[bold])
                    for words, bold, left in each
                ],
            )
            for each in break_lines(phrases, size, self.room - indent)
        ]
        if len(slices) > 1:
            slices[0].clings = slices[-2].clings = True
        return slices


def _phrases(text: Text) -> list[Phrase]:
    return [Phrase(str(part), isinstance(part, Verbatim)) for part in parts(text)]
