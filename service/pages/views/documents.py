"""The page of any operation that has a document: its form, its blocks and its downloads."""

from exporters.documents import Document, Link, Paragraph, Section, parts
from exporters.views.markets import market_document
from exporters.views.voyages import voyage_document
from schema import options
from service.operations.files import map_options
from service.operations.journeys import itinerary_chart
from service.operations.shipping import VOYAGE, voyage_chart
from service.operations.trade import MARKET, REGION_TRADE
from service.pages.downloads import downloads, for_players
from service.pages.forms.options import option_form
from service.pages.forms.ships import ship_form
from service.pages.navigation import render_page
from service.pages.page import Page
from service.pages.rendering import InlineMaps, inline_maps
from worldgen.people.weeks import WEEK

_WITH_SHIP = (MARKET, VOYAGE, *REGION_TRADE)


def render_result(template: str, page: Page, /, **context: object) -> str:
    """Fill a template that shows an operation's form, its result and its files."""
    return render_page(
        template,
        page,
        form=option_form(page),
        other_dates=_other_dates(page),
        downloads=downloads(page),
        for_players=for_players(page),
        **context,
    )


def document_page(
    page: Page, map: InlineMaps | None = None, document: Document | None = None
) -> str:
    def href(link: Link, format: str = "html") -> str:
        return page.links.world(link.address, format, link.subpath, **dict(link.options))

    document = document or page.result.document
    return render_result(
        "document",
        page,
        document=document,
        map=map,
        sections=[block for block in document.blocks if isinstance(block, Section)],
        ship_form=ship_form(page) if page.operation in _WITH_SHIP else None,
        href=href,
        parts=parts,
        kind=lambda block: type(block).__name__,
    )


def _other_dates(page: Page) -> list[tuple[str, str, str]]:
    """Link to the runs of days before and after this page's, if it shows one."""
    if not (length := page.operation.in_query.get(options.DAYS.name)):
        return []
    start, days = page.args[options.DATE], page.args[length]
    stride = {1: "day", WEEK: "week"}.get(days, f"{days} days")
    return [
        (relation, f"{word} {stride}", page.url(date=date))
        for relation, word, step in (("prev", "Previous", -days), ("next", "Next", days))
        if (date := start.plus(step))
    ]


def journey_page(page: Page) -> str:
    """Its map is inline, so that each world on it is a link."""
    chart = itinerary_chart(page.result, map_options(page.args))
    document = page.result.document.followed_by(Paragraph(_as_voyage(page)))
    return document_page(page, inline_maps(chart, page.world_url), document)


def _as_voyage(page: Page) -> Link:
    """Link a journey to its voyage. With no ship in the campaign, it needs the longest jump."""
    asked = {name: text for name, text in page.asked.items() if name in VOYAGE.in_query}
    if not page.universe.spec.ship:
        asked.setdefault(
            "jump", str(max(1, *(stop.jump for stop in page.result.value.record.stops)))
        )
    words = "Make this trip as a voyage, with its trade, encounters and weather"
    return Link(words, page.subject.address, "/voyage", tuple(asked.items()))


def market_page(page: Page) -> str:
    document = market_document(page.subject, page.result.value, on_page=True)
    return document_page(page, document=document)


def voyage_page(page: Page) -> str:
    chart = voyage_chart(page.result, map_options(page.args))
    document = voyage_document(page.subject, page.result.value, on_page=True)
    return document_page(page, inline_maps(chart, page.world_url), document)


def blank_page(page: Page) -> str:
    """The form alone, until it has been given what the operation requires."""
    return render_page("blank", page, form=option_form(page))
