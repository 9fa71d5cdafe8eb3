"""The page of a sector or a subsector, thrown or imported."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from exporters.maps import region_chart
from exporters.views.notebooks import check_route_names
from exporters.views.routes import departures
from schema import options
from schema.addresses import Hex, RegionAddress, SectorAddress
from schema.choices import RouteSet, Style
from service.operations.files import map_options
from service.operations.imports import warnings_of
from service.operations.operation import Result
from service.pages import facts
from service.pages.downloads import downloads
from service.pages.rendering import inline_map, render
from worldgen.region import Region

# A sector's page has some 2,000 links to worlds, and each carries every edit. Past this length
# they would make it tens of megabytes, so its worlds are reached by way of their subsectors.
LONGEST_WORLD_LINK = 1500


class Way(NamedTuple):
    """A link to another region."""

    address: RegionAddress
    name: str
    url: str


class RegionLinks:
    """The URLs around a thrown region."""

    def __init__(self, result: Result[Region, Region]) -> None:
        self._result = result
        self._plain = result.links
        # Only a region takes these options, so they cannot go along to a world.
        view = {name: result.arguments.values.get(name) for name in ("routes", "style")}
        self._links = replace(self._plain, options=view)
        self.is_crowded = (
            isinstance(result.value.address, SectorAddress)
            and len(self._plain.to("")) > LONGEST_WORLD_LINK
        )

    def world(self, address: str) -> str:
        return "#subsectors" if self.is_crowded else self._plain.world(address, "html")

    def way(self, address: RegionAddress) -> Way:
        return Way(address, self._result.universe.name_of(address), self._region(address, "html"))

    def here(self, format: str, **changes: object) -> str:
        """This region again. The user's name for it is for it alone."""
        name = self._result.arguments.get(options.REGION_NAME)
        return self._region(self._result.value.address, format, name=name, **changes)

    def _region(self, address: RegionAddress, format: str, **changes: object) -> str:
        return self._links.region(address, format, **changes)


class ImportRegionLinks(RegionLinks):
    """Nothing of an import is stored: a world lies on the page, and all else is another POST."""

    def world(self, address: str) -> str:
        return f"#world-{address[:4]}"

    def _region(self, address: RegionAddress, format: str, **changes: object) -> str:
        letter = None if isinstance(address, SectorAddress) else address.letter
        place = self._result.arguments.get(options.FILE_SECTOR)
        return self._links.to(
            "/imports", format, atlas=None, sector=place, subsector=letter, **changes
        )


def region_page(result: Result[Region, Region]) -> str:
    check_route_names(result.value)
    region, address, imported = (
        result.value.record,
        result.value.address,
        result.operation.subject.upload,
    )
    chart = region_chart(result.value, map_options(result.universe, result.arguments))
    links = ImportRegionLinks(result) if imported else RegionLinks(result)
    world_url = cache(links.world)  # each is wanted twice, and may carry a hundred edits
    is_sector = isinstance(address, SectorAddress)
    for_paper = replace(chart, options=replace(chart.options, style=Style.PRINT))

    def hex_url(hex: Hex) -> str:
        """An import has no page for an empty hex, or for any beyond it."""
        here = address.area.holds(hex) and result.universe.starport(hex)
        return world_url(str(hex)) if here or not imported else ""

    return render(
        "region",
        result.root,
        universe=result.universe.settings,
        address=address,
        imported=imported,
        map_style=chart.options.style,
        region=region,
        is_sector=is_sector,
        signposts=links,
        world_url=world_url,
        map=inline_map(chart, hex_url),
        paper_map=None if chart.options.style is Style.PRINT else inline_map(for_paper),
        sector=links.way(result.value.sector),
        subsectors=[links.way(each) for each in result.value.sector.subsectors()],
        counts=Counter(world.subsector for world in region.worlds),
        around={
            direction: links.way(type(address).parse(beside))
            for direction, beside in vars(region.adjacent).items()
            if beside
        },
        downloads=downloads(result.operation),
        lanes=departures(region.routes),
        trade=facts.trade_labels(result.arguments[options.RULES]),
        system=facts.system,
        warnings=warnings_of(result.value) if imported else [],
        all_routes=result.value.route_set is RouteSet.ALL,
    )
