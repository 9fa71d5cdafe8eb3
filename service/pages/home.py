"""The front page."""

from functools import lru_cache, partial

from starlette.requests import Request
from starlette.responses import Response

from exporters.maps import MapOptions, region_chart
from schema import options
from schema.addresses import DEFAULT_SECTOR, SubsectorAddress
from schema.choices import Density
from schema.limits import FILE_BYTES
from schema.links import Links
from service.pages.rendering import inline_map, render, respond
from service.web.requests import root_of
from worldgen.origin import Origin
from worldgen.region import Region
from worldgen.rulesets import RULESETS
from worldgen.universe import Universe

FIRST_SUBSECTOR = SubsectorAddress(DEFAULT_SECTOR, "A")


def home(request: Request) -> Response:
    return respond(request, _page(root_of(request)))


@lru_cache(maxsize=1)
def _page(root: str) -> str:
    universe = Universe(Origin(str(options.SEED.example)))
    links = Links(universe.settings, root)
    region = Region(universe, FIRST_SUBSECTOR)
    return render(
        "home",
        root,
        region=region,
        links=links,
        map=inline_map(region_chart(region, MapOptions()), partial(links.world, format="html")),
        densities=list(Density),
        rulesets={name: rules.title for name, rules in RULESETS.items()},
        options=options,
        most_megabytes=FILE_BYTES >> 20,
    )
