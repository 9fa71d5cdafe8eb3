"""Documents and pictures as a PDF. The fonts and libraries are loaded only when first needed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from exporters.documents import Document
from exporters.drawing.picture import Picture
from schema.maps import Paper


class Chapter(NamedTuple):
    """A part of a book: a picture on a page of its own, and then text.

    The picture is drawn only when its turn comes, since all of them would take megabytes.
    """

    draw: Callable[[], Picture]
    document: Document


def write_pdf(document: Document, paper: Paper = Paper.A4, figure: Picture | None = None) -> bytes:
    """Set a document with any figure below its title, in smaller type if it then fits one page."""
    from exporters.pdf.books import print_document

    return print_document(document, paper, figure)


def write_sheet(document: Document, paper: Paper, figure: Picture) -> bytes:
    """Set a document in two columns after a small figure, on one side of a sheet if it fits."""
    from exporters.pdf.books import print_sheet

    return print_sheet(document, paper, figure)


def write_book(chapters: Sequence[Chapter], paper: Paper) -> bytes:
    from exporters.pdf.books import print_book

    return print_book(chapters, paper)
