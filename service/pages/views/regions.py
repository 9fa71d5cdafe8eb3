"""The page of a sector or a subsector, whether it has an address or has just been uploaded."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from exporters.maps import region_chart
from exporters.records import region_record
from exporters.views.notebooks import check_route_names
from exporters.views.routes import departures
from schema import options
from schema.addresses import Hex, RegionAddress, SectorAddress
from service.operations.files import map_options
from service.operations.imports import warnings_of
from service.pages.downloads import downloads, extra_download
from service.pages.forms.edits import rename_form
from service.pages.forms.maps import handout_form, layers_form, tabletop_sizes
from service.pages.forms.opening import report_key
from service.pages.forms.options import option_form
from service.pages.forms.universes import settings_form
from service.pages.navigation import pages_of, render_page
from service.pages.page import Page
from service.pages.rendering import inline_maps, render
from worldgen.regions.region import Region


class Way(NamedTuple):
    """A link to another region."""

    address: RegionAddress
    name: str
    url: str


def region_page(page: Page) -> str:
    region: Region = page.result.value
    check_route_names(region)
    address = region.address
    chart = region_chart(region, map_options(page.args))
    uploaded = page.operation.subject.upload
    own = _of_upload(page) if uploaded else _of_address(page)

    def hex_url(hex: Hex) -> str:
        """Link to a hex. An upload has no page for an empty one, or for any beyond it."""
        here = address.area.holds(hex) and page.universe.starport(hex)
        return str(own["world_url"](str(hex))) if here or not uploaded else ""

    maps = inline_maps(chart, hex_url)
    record = region_record(region)
    return render_page(
        "region",
        page,
        **own,
        uploaded=uploaded,
        address=address,
        region=record,
        is_sector=region.is_sector,
        style=chart.options.style,
        map=maps,
        sector=_way(page, region.sector),
        subsectors=[_way(page, each) for each in region.sector.subsectors()],
        counts=Counter(world.subsector for world in record.worlds),
        around={
            direction: _way(page, type(address).parse(beside))
            for direction, beside in vars(record.adjacent).items()
            if beside and not uploaded
        },
        lanes=departures(record.routes, record.links),
    )


def _of_address(page: Page) -> dict[str, Any]:
    search = replace(page, operation=pages_of(page.operation.subject.name)["worlds"], host=page)
    routes = page.links.to(f"{page.path}/routes", "csv", routes=page.asked.get("routes"))
    atlas = page.universe.spec.atlas
    return {
        "world_url": page.world_url,
        "sorted_url": lambda key: search.url(sort=key),
        "search_form": option_form(search),
        "panels": [handout_form(page), layers_form(page), rename_form(page), settings_form(page)],
        "downloads": [
            *downloads(page),
            extra_download(page, "png", "Tabletop", page.handout("png", frame="false")),
            extra_download(page, "csv", "Routes", routes),
        ],
        "atlas_sectors": [
            Way(address, sector.name or str(address), page.links.region(address, "html"))
            for address, sector in (atlas.contents.items() if atlas else ())
        ],
        "tabletop": tabletop_sizes(page.subject),
        "report": None,
        "report_key": report_key(page.universe),
    }


def _of_upload(page: Page) -> dict[str, Any]:
    """Gather an upload's links. It is not stored, so each is an anchor or another POST."""
    address, name = page.subject.address, page.asked.get("name")
    report = render("report", page.root, region=page.subject, warnings=warnings_of(page.subject))
    return {
        "world_url": lambda address: f"#world-{address[:4]}",
        "sorted_url": None,
        "search_form": None,
        "panels": [],
        "downloads": downloads(page, partial(_region_url, page, address, name=name)),
        "atlas_sectors": [],
        "tabletop": None,
        "report": Markup(report),
        "report_key": None,
    }


def _way(page: Page, address: RegionAddress) -> Way:
    return Way(address, page.universe.name_of(address), _region_url(page, address, "html"))


def _region_url(page: Page, address: RegionAddress, format: str, **further: object) -> str:
    """Link to a region with this map's options, but not with the user's name for this one."""
    further |= {name: page.asked.get(name) for name in ("routes", "style", "layers")}
    if not page.operation.subject.upload:
        return page.links.region(address, format, **further)
    letter = None if isinstance(address, SectorAddress) else address.letter
    place = page.args.get(options.FILE_SECTOR)
    further["climates"] = page.args.get(options.CLIMATES)
    return page.links.to("/imports", format, atlas=None, sector=place, subsector=letter, **further)
