"""A table as slices, one for each line of a row."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import fsum

from exporters.documents import Column
from exporters.drawing.fonts import width
from exporters.drawing.geometry import Box, line, rectangle
from exporters.drawing.picture import Font, Item, Label, Pen, Shape
from exporters.pdf.lines import Phrase, break_lines, longest_word
from exporters.pdf.slices import INK, SHADE, Slice


class TableLayout:
    """Each column has room for its longest word, and shares the rest by its need."""

    def __init__(self, columns: list[Column], size: float, room: float) -> None:
        self._size = self._gap = size
        self._numeric = [column.numeric for column in columns]
        self._texts = [column.plain() for column in columns]
        self.cramped = False  # some words must be broken
        room -= size * len(columns)
        most = self._widest(width)
        if fsum(most) <= room:
            self._widths = most
            self._gap += min((room - fsum(most)) / len(most), 4 * size)
        else:
            self._widths = self._shared(most, room)

    def slices(self) -> Iterator[Slice]:
        across = fsum(self._widths) + self._gap * (len(self._widths) - 1) + self._size
        headings, *rows = zip(*self._texts, strict=True)
        header = [replace(each, clings=True) for each in self._row(headings, bold=True)]
        header.append(Slice(1, [Shape([line(0, across)], pen=Pen(INK, 0.4))], clings=True))
        yield from header
        shade = Shape([rectangle(Box(0, 0, across, header[0].height + 0.1))], SHADE)
        for number, cells in enumerate(rows):
            for piece in self._row(cells, bold=False):
                piece.items = [shade, *piece.items] if number % 2 else piece.items
                piece.header = header
                yield piece

    def _widest(self, measure: Callable[[str, float, bool], float]) -> list[float]:
        """Measure each text in its own weight, since a bold + is narrower than a plain one."""
        size = self._size
        return [
            max([measure(heading, size, True), *(measure(cell, size, False) for cell in {*cells})])
            for heading, *cells in self._texts
        ]

    def _shared(self, most: list[float], room: float) -> list[float]:
        least = self._widest(longest_word)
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

    def _row(self, cells: Sequence[str], bold: bool) -> list[Slice]:
        size, left = self._size, self._size / 2
        lines: list[list[Item]] = [[]]
        for cell, numeric, room in zip(cells, self._numeric, self._widths, strict=True):
            font = Font(size, INK, bold, "end" if numeric else "start")
            at = complex(left + room if numeric else left, size * 1.03)
            for row, phrases in enumerate(break_lines([Phrase(cell, bold)], size, room)):
                if row == len(lines):
                    lines.append([])
                lines[row].append(Label(phrases[0].words.rstrip(), at, font))
            left += room + self._gap
        return [Slice(size * 1.38, labels, clings=labels is not lines[-1]) for labels in lines]
