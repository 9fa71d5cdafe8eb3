"""Reads PNG and PDF files back."""

import png
import pypdfium2

from exporters.drawing.geometry import Box


class Pixels:
    def __init__(self, file):
        width, height, rows, _ = png.Reader(bytes=file).read()
        self.size, self.rows = (width, height), list(rows)

    def __getitem__(self, place):
        x, y = place
        return tuple(self.rows[y][3 * x : 3 * x + 3])

    def within(self, box):
        left, top, right, bottom = map(round, box)
        return [row[3 * left : 3 * right] for row in self.rows[top:bottom]]

    def inked(self):
        """The box around all that is not white."""
        rows = {y: row for y, row in enumerate(self.rows) if row.strip(b"\xff")}
        left = min(len(row) - len(row.lstrip(b"\xff")) for row in rows.values()) // 3
        right = max(len(row.rstrip(b"\xff")) + 2 for row in rows.values()) // 3
        return Box(left, min(rows), right, max(rows) + 1)


def pdf_text(content):
    """That of each page, with single spaces."""
    with pypdfium2.PdfDocument(content) as file:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in file]


def bookmarks(content):
    """The depth, title and page of each."""
    with pypdfium2.PdfDocument(content) as file:
        return [(at.level, at.get_title(), at.get_dest().get_index()) for at in file.get_toc()]
