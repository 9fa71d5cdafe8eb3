"""The registry of resources under /v1."""

from schema import options
from schema.errors import Code
from schema.options import FILTERS, HEX, OWN_WORLD, ROUTES, SECTOR, STYLE, SUBSECTOR, UNIVERSE
from service import pages, views
from service.rest.resource import Resource

_REGION = (options.REGION_NAME, ROUTES, STYLE)
_SHEETS = (views.region_sheet, views.list_sheet)
_WORLD = (*UNIVERSE, HEX, *OWN_WORLD)
_NO_WORLD = (Code.EMPTY_HEX, Code.UNKNOWN_NAME)

IMPORTS = Resource(
    "Sector",  # importSector and convertSector
    "/v1/{seed}/imports",
    "Your own sector file, with climate, descriptions and routes",
    (options.SEED, *options.IMPORT),
    views.imported,
    _SHEETS,
    pages.region_page,
    (Code.TOO_COSTLY, Code.TOO_LARGE, Code.UNREADABLE_FILE),
    slow=True,
    upload=True,
)

RESOURCES = (
    Resource(
        "FirstWorld",
        "/v1/{seed}/world",
        "Just one world: the first in hex order, or with a UWP your own in hex 0101",
        (*UNIVERSE, *OWN_WORLD),
        views.world,
        page=pages.world_page,
    ),
    Resource(
        "World",
        "/v1/{seed}/worlds/{hex}",
        "A world, by hex or by name",
        _WORLD,
        views.world,
        page=pages.world_page,
        problems=_NO_WORLD,
    ),
    Resource(
        "Subsector",
        "/v1/{seed}/subsectors/{subsector}",
        "A subsector, with its worlds and routes",
        (*UNIVERSE, SUBSECTOR, *_REGION),
        views.subsector,
        _SHEETS,
        pages.region_page,
    ),
    Resource(
        "Sector",
        "/v1/{seed}/sectors/{sector}",
        "A sector, with its worlds and routes",
        (*UNIVERSE, SECTOR, *_REGION),
        views.sector,
        _SHEETS,
        pages.region_page,
        (Code.TOO_COSTLY,),
        slow=True,
    ),
    Resource(
        "Weather",
        "/v1/{seed}/worlds/{hex}/weather",
        "A world's weather, day by day",
        (*_WORLD, *options.WEATHER),
        views.weather,
        page=pages.world_page,
        problems=_NO_WORLD,
    ),
    Resource(
        "Throws",
        "/v1/{seed}/worlds/{hex}/throws",
        "The dice that made a world",
        _WORLD,
        views.throws,
        problems=_NO_WORLD,
    ),
    Resource(
        "Neighbours",
        "/v1/{seed}/worlds/{hex}/neighbours",
        "The worlds within a jump of one; as an image, its jump map",
        (*_WORLD, options.RADIUS, *FILTERS, ROUTES, STYLE),
        views.neighbours,
        (views.jump_sheet,),
        problems=_NO_WORLD,
    ),
    Resource(
        "Journey",
        "/v1/{seed}/worlds/{hex}/journey",
        "The way to another world with the fewest jumps, then the fewest parsecs",
        (*_WORLD, *options.JOURNEY),
        views.journey,
        problems=(*_NO_WORLD, Code.NO_JOURNEY, Code.TOO_FAR),
        slow=True,
    ),
    Resource(
        "WorldRoutes",
        "/v1/{seed}/worlds/{hex}/routes",
        "A world's routes",
        (*_WORLD, ROUTES),
        views.world_routes,
        problems=_NO_WORLD,
    ),
    Resource(
        "SubsectorRoutes",
        "/v1/{seed}/subsectors/{subsector}/routes",
        "The routes with an end in a subsector",
        (*UNIVERSE, SUBSECTOR, ROUTES),
        views.region_routes,
    ),
    Resource(
        "SectorRoutes",
        "/v1/{seed}/sectors/{sector}/routes",
        "The routes with an end in a sector",
        (*UNIVERSE, SECTOR, ROUTES),
        views.region_routes,
        slow=True,
    ),
    Resource(
        "SubsectorWorlds",
        "/v1/{seed}/subsectors/{subsector}/worlds",
        "Search a subsector's worlds",
        (*UNIVERSE, SUBSECTOR, *FILTERS),
        views.region_worlds,
    ),
    Resource(
        "SectorWorlds",
        "/v1/{seed}/sectors/{sector}/worlds",
        "Search a sector's worlds",
        (*UNIVERSE, SECTOR, *FILTERS),
        views.region_worlds,
        slow=True,
    ),
    IMPORTS,
)
