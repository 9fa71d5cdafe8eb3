"""The front page."""

from functools import lru_cache, partial

from starlette.requests import Request
from starlette.responses import Response

from exporters.maps import MapOptions, region_chart
from schema import options
from schema.links import Links
from service.atlases import listing
from service.pages.forms.redirects import FIRST_SUBSECTOR
from service.pages.forms.universes import explore_form, own_world_form, upload_form
from service.pages.rendering import HEADERS, inline_maps, render
from service.seeds import fresh_seed
from service.web.requests import root_of
from service.web.responses import uncached
from worldgen.regions.region import Region
from worldgen.worlds.spec import UniverseSpec
from worldgen.worlds.universe import Universe


def home(request: Request) -> Response:
    """Serve the front page. It holds fresh seeds, so no cache may show it to a second visitor."""
    root = root_of(request)
    page = render(
        "home",
        root,
        **_sample(root),
        atlases=listing(),
        fresh=Links(UniverseSpec(fresh_seed()).settings(), root),
        explore=explore_form(root),
        own_world=own_world_form(root),
        upload=upload_form(root),
    )
    return uncached(request, page.encode(), "text/html", HEADERS)


@lru_cache(maxsize=1)
def _sample(root: str) -> dict[str, object]:
    universe = Universe(UniverseSpec(str(options.SEED.example)))
    links, region = Links(universe.settings, root), Region(universe, FIRST_SUBSECTOR)
    chart = region_chart(region, MapOptions())
    map = inline_maps(chart, partial(links.world, format="html"))._replace(paper=None)
    return {"sample_links": links, "region": region, "map": map}
