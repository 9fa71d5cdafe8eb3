"""The page of any operation that has a document: its form, its blocks and its downloads."""

from exporters.documents import Link, Section, parts
from service.pages.downloads import downloads, for_players
from service.pages.navigation import surroundings
from service.pages.option_forms import option_form
from service.pages.page import Page
from service.pages.rendering import render


def document_page(page: Page) -> str:
    def href(link: Link, format: str = "html") -> str:
        return page.links.world(link.address, format, link.below, **dict(link.options))

    document = page.result.document
    return render(
        "document",
        page.root,
        **surroundings(page),
        document=document,
        sections=[block for block in document.blocks if isinstance(block, Section)],
        form=option_form(page),
        downloads=downloads(page),
        for_players=for_players(page),
        href=href,
        parts=parts,
        kind=lambda block: type(block).__name__,
    )


def blank_page(page: Page) -> str:
    """The form alone, until it has been given what the operation requires."""
    return render("blank", page.root, **surroundings(page), form=option_form(page))
