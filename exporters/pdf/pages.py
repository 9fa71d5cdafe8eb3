"""Pages, filled column by column with slices."""

from collections.abc import Sequence
from math import fsum

from exporters.drawing.geometry import Box, rectangle
from exporters.drawing.lettering import squeezed
from exporters.drawing.pdf import Bookmark, PdfWriter
from exporters.drawing.picture import Font, Group, Item, Label, Picture, Shape
from exporters.pdf.slices import GREY, Slice
from schema.maps import Paper

_PAPERS = {Paper.A4: (595.28, 841.89), Paper.LETTER: (612, 792)}  # in points
_MARGIN, _GUTTER = 40, 18
_PICTURE_MARGIN = 18  # a picture has margins of its own
_FOOT, _FOOT_RISE = Font(7.5, GREY), 22


class Printer:
    def __init__(self, title: str, paper: Paper) -> None:
        self.title = title
        self.width, self.height = _PAPERS[paper]
        self.pages: list[list[Item]] = []
        self._body = Box(0, 0, self.width, self.height).grown(-_MARGIN, -_MARGIN)
        self._top = self._body.bottom  # of what is still empty on the last page
        self._bookmarks: list[Bookmark] = []
        self._writer, self._written = PdfWriter(), 0

    def room(self, columns: int) -> float:
        """Return the width of each of so many columns."""
        return (self._body.width - _GUTTER * (columns - 1)) / columns

    def turn(self) -> None:
        self.pages.append([])
        self._top = self._body.top

    def mark(self, depth: int, title: str, top: float = 0) -> None:
        self._bookmarks.append(Bookmark(depth, title, len(self.pages) - 1, top))

    def picture(self, picture: Picture) -> None:
        """Put a picture on a page of its own, as large as fits."""
        self.turn()
        box = Box(0, 0, self.width, self.height - 12).grown(-_PICTURE_MARGIN, -_PICTURE_MARGIN)
        self.pages[-1].append(_fitted(picture, box))
        self._top = self._body.bottom

    def inset(self, picture: Picture, columns: int, share: float) -> Slice:
        """Make a slice of a picture, as wide as a column and at most a share of the page high."""
        width = self.room(columns)
        height = min(picture.height * width / picture.width, self._body.height * share)
        return Slice(height + _GUTTER / 2, [_fitted(picture, Box(0, 0, width, height))])

    def flow(self, slices: Sequence[Slice], columns: int) -> None:
        """Fill columns with slices, below whatever the page has so far."""
        column, y, lowest = 0, self._top, self._top
        for at, piece in enumerate(slices):
            needed = self._needs(slices, at)
            if piece.items and y + needed > self._body.bottom:
                column += 1
                if column == columns or self._top + needed > self._body.bottom:
                    self.turn()
                    column, lowest = 0, self._top
                y = self._top
                for header in piece.header:
                    y = self._put(header, column, columns, y)
            if piece.items or y > self._body.top:
                y = self._put(piece, column, columns, y)
            lowest = max(lowest, y)
        self._top = lowest

    def flush(self) -> None:
        """Write the pages so far and free their items. Nothing more can go on them."""
        left = complex(self._body.left, self.height - _FOOT_RISE)
        title = self.title if len(self.pages) > 1 else ""
        foot = squeezed(title, left, _FOOT._replace(anchor="start"), self._body.width - 60)
        for items in self.pages[self._written :]:
            self._writer.add(Picture(self.title, self.width, self.height, "#fff", [*items, *foot]))
            items.clear()
        self._written = len(self.pages)

    def finish(self) -> bytes:
        self.flush()
        if (count := len(self.pages)) > 1:
            right = complex(self._body.right, self.height - _FOOT_RISE)
            for page in range(count):
                number = Label(f"{page + 1} of {count}", right, _FOOT._replace(anchor="end"))
                self._writer.stamp(page, [number])
        return self._writer.finish(self.title, self._bookmarks)

    def _needs(self, slices: Sequence[Slice], at: int) -> float:
        """Return the height of a slice and of the next few that must stay with it."""
        end = at
        while slices[end].clings and end - at < 8 and end + 1 < len(slices):
            end += 1
        return max(slices[at].wants, fsum(piece.height for piece in slices[at : end + 1]))

    def _put(self, piece: Slice, column: int, columns: int, y: float) -> float:
        x = self._body.left + column * (self.room(columns) + _GUTTER)
        if piece.items:
            self.pages[-1].append(Group(piece.items, complex(x, y)))
        if piece.bookmark:
            self.mark(*piece.bookmark, y)
        return y + piece.height


def _fitted(picture: Picture, box: Box) -> Group:
    scale = min(box.width / picture.width, box.height / picture.height)
    sheet = rectangle(Box(0, 0, picture.width, picture.height))
    corner = box.middle - complex(picture.width, picture.height) * scale / 2
    return Group([Shape([sheet], picture.ground), *picture.items], corner, scale, clip=[sheet])
