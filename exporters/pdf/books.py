"""The size of type and the columns in which each kind of PDF is set."""

from collections.abc import Sequence
from itertools import groupby

from exporters.documents import Block, Document, Section
from exporters.drawing.picture import Picture
from exporters.pdf import Chapter
from exporters.pdf.blocks import Typesetter
from exporters.pdf.pages import Printer
from schema.maps import Paper

# Size in points, and columns.
_USUAL = (9.5, 1)
_COMPACT = ((9, 2), (8.4, 2), (7.8, 2), (7.2, 2))
_SHEET = (*_COMPACT, (6.6, 2))
_BOOK_SIZE = 8.5


def print_document(document: Document, paper: Paper, figure: Picture | None) -> bytes:
    usual, _ = _attempt(document, paper, figure, *_USUAL)
    if len(usual.pages) == 2:
        for size, columns in _COMPACT:
            compact, cramped = _attempt(document, paper, figure, size, columns)
            if len(compact.pages) == 1 and not cramped:
                return compact.finish()
    return usual.finish()


def print_sheet(document: Document, paper: Paper, figure: Picture) -> bytes:
    """Use the largest type that takes no more pages than the smallest does."""

    def attempt(size: float, columns: int) -> Printer:
        printer = Printer(document.title, paper)
        _begin(printer, document, size)
        text = Typesetter(size, printer.room(columns)).blocks(document.blocks)
        printer.flow([printer.inset(figure, columns, 1 / 4), *text], columns)
        return printer

    smallest = attempt(*_SHEET[-1])
    larger = (attempt(*setting) for setting in _SHEET[:-1])
    return next((it for it in larger if len(it.pages) == len(smallest.pages)), smallest).finish()


def print_book(chapters: Sequence[Chapter], paper: Paper) -> bytes:
    """Set each chapter. A section of sections, such as a notebook's worlds, has two columns."""
    printer = Printer(chapters[0].document.title, paper)
    for draw, document in chapters:
        printer.picture(draw())
        if len(chapters) > 1:
            printer.mark(-1, document.title)
        printer.mark(0, "Map")
        _begin(printer, document, _BOOK_SIZE)
        for columns, blocks in groupby(document.blocks, _columns):
            printer.flow([*Typesetter(_BOOK_SIZE, printer.room(columns)).blocks(blocks)], columns)
        printer.flush()
    return printer.finish()


def _attempt(
    document: Document, paper: Paper, figure: Picture | None, size: float, columns: int
) -> tuple[Printer, bool]:
    """Set a document in one size of type, and tell whether a table was too wide for its column."""
    printer = Printer(document.title, paper)
    _begin(printer, document, size)
    if figure:
        printer.flow([printer.inset(figure, 1, 2 / 3)], 1)
    typesetter = Typesetter(size, printer.room(columns))
    printer.flow([*typesetter.blocks(document.blocks)], columns)
    return printer, typesetter.cramped


def _begin(printer: Printer, document: Document, size: float) -> None:
    printer.turn()
    printer.flow(Typesetter(size, printer.room(1)).title(document.title, document.subtitle), 1)


def _columns(block: Block) -> int:
    inner = block.blocks if isinstance(block, Section) else ()
    return 2 if any(isinstance(each, Section) for each in inner) else 1
