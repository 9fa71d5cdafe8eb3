"""A world's surface, and its portrait from orbit."""

from exporters.drawing.picture import Picture
from exporters.drawing.png import to_png
from exporters.drawing.svg import to_svg
from exporters.surfaces import GLOBE_SIDE, globe_png, surface_map
from exporters.views.surfaces import surface_document, surface_table
from schema import options, patterns
from schema.answers import GlobeAnswer, SurfaceAnswer
from schema.parameters import Arguments, Parameter, text, whole
from schema.surfaces import Globe, Site, Surface
from schema.text import LABEL_LENGTH, read_words
from service.operations import subjects
from service.operations.operation import Operation, Result, View, flat
from worldgen.surface.grid import cell_count
from worldgen.surface.looks import looks
from worldgen.surface.records import surface
from worldgen.surface.sites import find_site
from worldgen.worlds.universe import Mainworld

SITE = Parameter(
    "site",
    text(read_words, patterns.LABEL, LABEL_LENGTH),
    "A place on the world's surface: the name of a settlement, ruin or starport in any case, the"
    " word `starport`, or a cell's id.",
    example="0",
)

SIZE = Parameter(
    "size", whole(100, 1200), "For the portrait: its side, in pixels.", default=GLOBE_SIDE
)

_PICTURE = 350_000


def site_of(world: Mainworld, args: Arguments) -> Site | None:
    asked = args.get(SITE)
    return find_site(world, asked) if asked else None


def ground_cost(world: Mainworld) -> int:
    """Estimate the work of finding the terrain and the places."""
    return 400 + 12 * cell_count(world.uwp.size)


def _map(result: Result[Mainworld, Surface]) -> Picture:
    return surface_map(result.subject, result.args[options.STYLE])


def _portrait(result: Result[Mainworld, Globe]) -> bytes:
    return globe_png(result.subject, result.args[SIZE])


def _portrait_cost(world: Mainworld, args: Arguments) -> int:
    return 60_000 + _PICTURE * args[SIZE] ** 2 // GLOBE_SIDE**2


SURFACE: Operation[Mainworld, Surface] = Operation(
    name="Surface",
    subject=subjects.WORLD,
    subpath="surface",
    summary="A world's terrain and settlements; as an image, their map",
    run=lambda world, _: surface(world),
    answer=SurfaceAnswer,
    cost=lambda world, _: 2 * ground_cost(world),  # and a record for each cell
    advice="ask for the `surface` of fewer worlds, and for one map at a time",
    document=surface_document,
    figure=_map,
    table=surface_table,
    files={
        "svg": View(lambda result: to_svg(_map(result)), flat(_PICTURE), player_safe=True),
        "png": View(lambda result: to_png(_map(result), zoom=1), flat(_PICTURE), player_safe=True),
    },
    file_parameters=(options.STYLE,),
)

GLOBE: Operation[Mainworld, Globe] = Operation(
    name="Globe",
    subject=subjects.WORLD,
    subpath="globe",
    summary="A world's colours from orbit; as an image, its portrait",
    run=lambda world, _: looks(world),
    answer=GlobeAnswer,
    cost=flat(25),
    files={"png": View(_portrait, _portrait_cost, player_safe=True)},
    file_parameters=(SIZE,),
)
