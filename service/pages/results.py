"""Picks the page for an operation's result."""

from collections.abc import Callable
from typing import Any

from service.operations import imports, regions, weather, worlds
from service.operations.operation import Operation, Result
from service.pages.documents import document_page
from service.pages.packed_links import with_atlas
from service.pages.regions import region_page
from service.pages.worlds import world_page

_OWN_PAGES: dict[Operation[Any, Any], Callable[[Result[Any, Any]], str]] = {
    **dict.fromkeys((worlds.WORLD, worlds.FIRST_WORLD, weather.WEATHER), world_page),
    **dict.fromkeys((regions.SECTOR, regions.SUBSECTOR, imports.IMPORT), region_page),
}


def write(result: Result[Any, Any]) -> str:
    page = _OWN_PAGES.get(result.operation, document_page)
    return with_atlas(result.universe, lambda: page(result))


def cost(writing: int) -> int:
    """From that of the same result as data. Most pages have a map or two besides."""
    return 20_000 + 6 * writing
