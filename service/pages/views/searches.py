"""The pages that filter and sort worlds: those of a region, and those around a hex."""

from exporters.records import world_record
from schema import options
from service.operations.files import map_options
from service.operations.routes import neighbours_chart
from service.pages.page import Page
from service.pages.rendering import InlineMaps, inline_maps
from service.pages.views.documents import render_result
from worldgen.worlds.universe import Mainworld


def search_page(page: Page) -> str:
    return _render(page, page.result.value)


def neighbours_page(page: Page) -> str:
    found = page.result.value
    map = inline_maps(neighbours_chart(page.result, map_options(page.args)), page.world_url)
    return _render(page, [near.world for near in found], [near.distance for near in found], map)


def _render(
    page: Page,
    worlds: list[Mainworld],
    distances: list[int] | None = None,
    map: InlineMaps | None = None,
) -> str:
    return render_result(
        "search",
        page,
        worlds=[world_record(world) for world in worlds],
        distances=distances,
        map=map,
        order=(page.args.get(options.SORT) or ("",))[0],
        sorted_url=lambda key: page.url(sort=key),
    )
