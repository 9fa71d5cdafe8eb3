"""The routes of a world or a region, and the worlds around one."""

from exporters.maps import Chart, MapOptions, jump_chart
from exporters.views.routes import routes_spreadsheet
from exporters.views.world_tables import neighbours_table
from schema import options
from schema.addresses import hexes_within
from schema.answers import NeighboursAnswer, RoutesAnswer
from schema.parameters import Arguments
from schema.regions import Route
from service.operations import files, subjects
from service.operations.maps import map_views
from service.operations.operation import Cost, Operation, Result, flat
from worldgen.regions.neighbours import Nearby, neighbours
from worldgen.regions.region import Region
from worldgen.travel.network import LONGEST
from worldgen.travel.routes import lanes_around, lanes_in, routes_of
from worldgen.worlds.universe import Mainworld

Position = Mainworld | subjects.EmptyHex

_ROUTE_HEX = 10  # points for each hex that is searched for routes


def _of_world(world: Mainworld, args: Arguments) -> list[Route]:
    lanes = lanes_around(world.universe, world.hex, 0, args[options.ROUTES])
    return routes_of(world.universe, lanes)


def _of_region(region: Region, args: Arguments) -> list[Route]:
    lanes = lanes_in(region.universe, region.address.area, args[options.ROUTES])
    return routes_of(region.universe, lanes)


WORLD_ROUTES = Operation(
    name="WorldRoutes",
    subject=subjects.WORLD,
    subpath="routes",
    summary="A world's routes",
    parameters=(options.ROUTES,),
    run=_of_world,
    answer=RoutesAnswer,
    cost=flat(_ROUTE_HEX * hexes_within(LONGEST)),
    advice="ask for the routes of a region, not for those of each world",
    table=lambda subject, routes: routes_spreadsheet(routes),
)

REGION_ROUTES = tuple(
    Operation(
        name=f"{subject.name}Routes",
        subject=subject,
        subpath="routes",
        summary=f"The routes with an end in a {subject.name.lower()}",
        parameters=(options.ROUTES,),
        run=_of_region,
        answer=RoutesAnswer,
        cost=lambda region, _: _ROUTE_HEX * region.address.area.grown(LONGEST).size,
        advice="ask for the routes of one sector at a time",
        table=lambda subject, routes: routes_spreadsheet(routes),
    )
    for subject in subjects.REGIONS
)


def _neighbours(world: Position, args: Arguments) -> list[Nearby]:
    jump, filters = args[options.RADIUS], options.filters(args)
    return neighbours(world.universe, world.hex, jump, filters)


def _per_hex(points: int, margin: int = 0) -> Cost[Position]:
    return lambda _, args: points * hexes_within(args[options.RADIUS] + margin)


def neighbours_chart(result: Result[Position, list[Nearby]], drawn: MapOptions) -> Chart:
    centre, args = result.subject, result.args
    worlds = [near.world for near in result.value]
    jump, routes = args[options.RADIUS], args[options.ROUTES]
    return jump_chart(centre.universe, centre.hex, jump, worlds, routes, drawn)


NEIGHBOURS = Operation(
    name="Neighbours",
    subject=subjects.POSITION,
    subpath="neighbours",
    summary="The worlds within a jump of a hex, nearest first; as an image, its jump map",
    parameters=(options.RADIUS, *options.FILTERS),
    run=_neighbours,
    answer=NeighboursAnswer,
    cost=_per_hex(8),
    writing_cost=_per_hex(80),
    advice="ask for fewer `neighbours` or for one map at a time, and do not nest them",
    table=lambda _, found: neighbours_table(found),
    files=map_views(neighbours_chart, _per_hex(1, margin=1)),
    file_parameters=(options.ROUTES, *files.MAP),
    has_page=True,
)
