"""The page of a sector or a subsector, thrown or imported."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from exporters.departures import departures
from schema import options
from schema.addresses import RegionAddress, SectorAddress
from schema.answers import SectorAnswer
from schema.choices import Style
from schema.links import Links
from schema.sheets import ListSheet, RegionSheet
from service import views
from service.call import Call
from service.pages import facts
from service.pages.downloads import downloads
from service.pages.rendering import inline_map, render

# A sector's page has some 2,000 links to worlds, and each carries every edit. Past this length
# they would make it tens of megabytes, so its worlds are reached by way of their subsectors.
LONGEST_WORLD_LINK = 1500


class Way(NamedTuple):
    """A link to another region."""

    address: RegionAddress
    name: str
    url: str


class Signposts:
    """The URLs around a thrown region."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._plain = Links(call.universe.settings, call.root)
        # Only a region takes these options, so they cannot go along to a world.
        view = {name: call.arguments.values.get(name) for name in ("routes", "style")}
        self._links = replace(self._plain, options=view)
        self.is_crowded = (
            isinstance(call.region, SectorAddress) and len(self._plain.to("")) > LONGEST_WORLD_LINK
        )

    def world(self, address: str) -> str:
        return "#subsectors" if self.is_crowded else self._plain.world(address, "html")

    def way(self, address: RegionAddress) -> Way:
        return Way(address, self._call.universe.name_of(address), self._region(address, "html"))

    def here(self, format: str, **changes: object) -> str:
        """This region again. The user's name for it is for it alone."""
        name = self._call.arguments.get(options.REGION_NAME)
        return self._region(self._call.region, format, name=name, **changes)

    def _region(self, address: RegionAddress, format: str, **changes: object) -> str:
        return self._links.region(address, format, **changes)


class ImportSignposts(Signposts):
    """Nothing of an import is stored: a world lies on the page, and all else is another POST."""

    def world(self, address: str) -> str:
        return f"#world-{address[:4]}"

    def _region(self, address: RegionAddress, format: str, **changes: object) -> str:
        letter = None if isinstance(address, SectorAddress) else address.letter
        place = self._call.arguments.get(options.FILE_SECTOR)
        return self._links.to("/imports", format, sector=place, subsector=letter, **changes)


def region_page(call: Call) -> str:
    sheet = views.region_sheet(call)
    region, address = sheet.region, sheet.address
    signposts = ImportSignposts(call) if sheet.imported else Signposts(call)
    world_url = cache(signposts.world)  # each is wanted twice, and may carry a hundred edits
    is_sector = isinstance(address, SectorAddress)
    for_paper = replace(sheet, style=Style.PRINT)
    return render(
        "region",
        call.root,
        sheet=sheet,
        region=region,
        is_sector=is_sector,
        signposts=signposts,
        world_url=world_url,
        map=inline_map(sheet, world_url),
        paper_map=None if sheet == for_paper else inline_map(for_paper),
        sector=signposts.way(sheet.sector),
        subsectors=[signposts.way(each) for each in sheet.sector.subsectors()],
        counts=Counter(world.subsector for world in region.worlds),
        around={
            direction: signposts.way(type(address).parse(beside))
            for direction, beside in vars(region.adjacent).items()
            if beside
        },
        downloads=downloads(SectorAnswer, ListSheet, RegionSheet),
        lanes=departures(region.routes),
        trade=facts.trade_labels(call.arguments[options.RULES]),
        system=facts.system,
        warnings=call.warnings,
    )
