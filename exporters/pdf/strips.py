"""A document's blocks as strips: slices of a column, between which a page may break."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum

from exporters.documents import (
    Block,
    Bullets,
    Facts,
    Paragraph,
    Secret,
    Section,
    ShownColumn,
    Table,
    Text,
    Verbatim,
    parts,
    plain,
)
from exporters.drawing import Box, Font, Item, Label, Pen, Shape, line, rectangle
from exporters.drawing.fonts import width
from exporters.pdf.lines import Phrase, break_lines, longest_word

INK, GREY, RULE, SHADE = "#000", "#555", "#999", "#f0f0f0"

_LEADING = 1.3
_UNBROKEN = 400  # an inner section of up to this height is kept in one column
_HEADINGS = (1.4, 1.25, 1.0)  # their sizes by depth, as multiples of the text's


@dataclass(slots=True)
class Strip:
    height: float
    items: Sequence[Item] = ()  # from its top left corner; with none, it is a gap
    clings: bool = False  # to the next strip, as a heading does
    wants: float = 0  # the height that should be free where it begins
    header: Sequence["Strip"] = ()  # repeated above it at the top of a column
    bookmark: tuple[int, str] | None = None  # its depth and title


class Typesetter:
    """Sets text of one size in a column of one width."""

    def __init__(self, size: float, room: float) -> None:
        self.size, self.room = size, room
        self.cramped = False  # some table has had to break words

    def title(self, title: str, subtitle: str) -> list[Strip]:
        strips = self._lines([Phrase(title, bold=True)], 2 * self.size)
        strips += self._lines([Phrase(subtitle)], colour=GREY) if subtitle else []
        rule = Shape([line(3j, self.room + 3j)], pen=Pen(INK, 0.8))
        return [*strips, Strip(3 + self.size * 0.8, [rule])]

    def blocks(self, blocks: Iterable[Block], depth: int = 0) -> Iterator[Strip]:
        """Figures are left out."""
        for block in blocks:
            match block:
                case Section(title, inner):
                    yield from self._section(plain(title), inner, depth)
                case Secret(inner):
                    yield from self.blocks(inner, depth)
                case Paragraph():
                    yield from self._paragraph(block)
                case Facts(facts):
                    yield from self._list(
                        [Phrase(f"{name}: ", True), *_phrases(text)] for name, text in facts
                    )
                case Bullets(bullets):
                    yield from self._list(map(_phrases, bullets), "•")
                case Table():
                    yield from self._table(block.shown())

    def _section(self, title: str, blocks: Iterable[Block], depth: int) -> list[Strip]:
        size = self.size * _HEADINGS[min(depth, len(_HEADINGS) - 1)]
        heading = self._lines([Phrase(title, bold=True)], size)
        if depth < 2:
            pen = Pen(RULE if depth else INK, 0.4)
            heading.append(Strip(self.size * 0.35, [Shape([line(0, self.room)], pen=pen)]))
        strips = [
            *(replace(each, clings=True) for each in heading),
            *self.blocks(blocks, depth + 1),
        ]
        height = fsum(strip.height for strip in strips)
        # A heading goes wherever the section that follows it goes.
        following = fsum(strip.height + strip.wants for strip in strips[: len(heading) + 2])
        strips[0].wants = height if depth and height < _UNBROKEN else following
        strips[0].bookmark = depth, title
        return [Strip(size * 0.45), *strips]

    def _paragraph(self, paragraph: Paragraph) -> Iterator[Strip]:
        size, colour = (self.size * 0.88, GREY) if paragraph.aside else (self.size, INK)
        strips = self._lines(_phrases(paragraph.text), size, colour, size * paragraph.aloud)
        if paragraph.aloud:
            bar = Shape([rectangle(Box(0, 0, 2, strips[0].height + 0.1))], RULE)
            strips = [replace(strip, items=[bar, *strip.items]) for strip in strips]
        yield from strips
        yield Strip(self.size * 0.5)

    def _list(self, entries: Iterable[list[Phrase]], bullet: str = "") -> Iterator[Strip]:
        for phrases in entries:
            first, *rest = self._lines(phrases, indent=self.size if bullet else 0)
            mark = [Label(bullet, self.size * (0.3 + 1j), Font(self.size, INK))] if bullet else []
            yield from (replace(first, items=[*mark, *first.items]), *rest, Strip(self.size * 0.2))
        yield Strip(self.size * 0.3)

    def _lines(
        self, phrases: Iterable[Phrase], size: float = 0, colour: str = INK, indent: float = 0
    ) -> list[Strip]:
        """A paragraph's first and last lines are never left alone in a column."""
        size = size or self.size
        fonts = [Font(size, colour, bold, "start") for bold in (False, True)]
        strips = [
            Strip(
                size * _LEADING,
                [
                    Label(words, complex(indent + left, size), fonts[bold])
                    for words, bold, left in each
                ],
            )
            for each in break_lines(phrases, size, self.room - indent)
        ]
        if len(strips) > 1:
            strips[0].clings = strips[-2].clings = True
        return strips

    def _table(self, columns: list[ShownColumn]) -> Iterator[Strip]:
        if not columns:
            return
        size = self.size * 0.92
        texts = [[column.heading, *map(plain, column.cells)] for column in columns]
        widths = self._widths(texts, size)
        headings, *rows = zip(*texts, strict=True)
        header = [
            replace(each, clings=True) for each in self._row(headings, columns, widths, size, True)
        ]
        header.append(Strip(1, [Shape([line(0, self.room)], pen=Pen(INK, 0.4))], clings=True))
        yield from header
        for number, cells in enumerate(rows):
            for strip in self._row(cells, columns, widths, size, False):
                shade = Shape([rectangle(Box(0, 0, self.room, strip.height + 0.1))], SHADE)
                strip.items, strip.header = (
                    [shade, *strip.items] if number % 2 else strip.items,
                    header,
                )
                yield strip
        yield Strip(self.size * 0.7)

    def _widths(self, columns: list[list[str]], size: float) -> list[float]:
        """Each column has room for its longest word, and shares the rest by its need."""
        room = self.room - size * len(columns)
        most = [max(width(cell, size, True) for cell in set(cells)) for cells in columns]
        if fsum(most) <= room:
            return [each + (room - fsum(most)) / len(most) for each in most]
        least = [max(longest_word(cell, size, True) for cell in set(cells)) for cells in columns]
        # A column of short phrases, such as names, is kept whole if there is room.
        tidy = [
            whole if whole < room / 5 else word for word, whole in zip(least, most, strict=True)
        ]
        least = tidy if fsum(tidy) < room * 0.7 else least
        if fsum(least) >= room:
            self.cramped = True
            least, most = [min(each, room / len(least)) for each in least], least
        share = (room - fsum(least)) / max(fsum(most) - fsum(least), 1)
        return [low + (high - low) * share for low, high in zip(least, most, strict=True)]

    def _row(
        self,
        cells: Sequence[str],
        columns: list[ShownColumn],
        widths: list[float],
        size: float,
        bold: bool,
    ) -> list[Strip]:
        """A strip for each line of its tallest cell."""
        lines: list[list[Item]] = [[]]
        left = size / 2
        for cell, column, room in zip(cells, columns, widths, strict=True):
            font = Font(size, INK, bold, "end" if column.numeric else "start")
            at = complex(left + room * column.numeric, size * 1.03)
            for row, phrases in enumerate(break_lines([Phrase(cell, bold)], size, room)):
                if row == len(lines):
                    lines.append([])
                lines[row].append(Label(phrases[0].words.rstrip(), at, font))
            left += room + size
        strips = [Strip(size * 1.38, labels, clings=True) for labels in lines]
        strips[-1].clings = False
        return strips


def _phrases(text: Text) -> list[Phrase]:
    return [Phrase(str(part), isinstance(part, Verbatim)) for part in parts(text)]
