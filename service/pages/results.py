"""Picks the page for an operation, and writes it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from schema import options
from schema.changes import NameChange
from schema.parameters import Arguments
from service.operations import (
    campaigns,
    imports,
    journeys,
    regions,
    routes,
    shipping,
    trade,
    weather,
    worlds,
)
from service.operations.operation import Operation
from service.pages.page import Page, is_blank
from service.pages.views.campaign import campaign_page
from service.pages.views.documents import (
    blank_page,
    document_page,
    journey_page,
    market_page,
    voyage_page,
)
from service.pages.views.regions import region_page
from service.pages.views.searches import neighbours_page, search_page
from service.pages.views.weather import weather_page
from service.pages.views.worlds import world_page
from worldgen.worlds.universe import Universe

_OWN_PAGES: dict[Operation[Any, Any], Callable[[Page], str]] = {
    **dict.fromkeys((worlds.WORLD, worlds.FIRST_WORLD), world_page),
    **dict.fromkeys((regions.SECTOR, regions.SUBSECTOR, imports.IMPORT), region_page),
    **dict.fromkeys(regions.SEARCHES, search_page),
    weather.WEATHER: weather_page,
    routes.NEIGHBOURS: neighbours_page,
    trade.MARKET: market_page,
    journeys.JOURNEY: journey_page,
    shipping.VOYAGE: voyage_page,
    campaigns.CAMPAIGN: campaign_page,
}


def write_page(operation: Operation[Any, Any], subject: Any, args: Arguments, root: str) -> str:
    page = Page(operation, _renamed(operation, subject, args), args, root)
    fill = blank_page if is_blank(operation, args) else _OWN_PAGES.get(operation, document_page)
    return fill(page)


def _renamed(operation: Operation[Any, Any], subject: Any, args: Arguments) -> Any:
    """Make an edit of a region's `name`, so that it lasts beyond this page."""
    name = args.get(options.REGION_NAME)
    if not name or operation not in (regions.SECTOR, regions.SUBSECTOR) or name == subject.name:
        return subject
    spec = subject.universe.spec
    edits = spec.edits.then(NameChange(subject.address, name))
    return replace(subject, universe=Universe(replace(spec, edits=edits)))
