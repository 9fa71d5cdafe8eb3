"""Each view turns a call into a record: an answer for JSON, or a sheet for a file or a map."""

from dataclasses import replace

from schema import answers, options
from schema.addresses import SubsectorAddress
from schema.choices import RouteSet
from schema.sheets import JumpSheet, ListSheet, RegionSheet
from schema.worlds import Place
from service import sheets
from service.call import Call
from worldgen.travel.journeys import Plan


def sector(call: Call) -> answers.SectorAnswer:
    universe, given = call.universe, call.arguments
    made = universe.sector(given[options.SECTOR], *_region_options(call))
    return answers.SectorAnswer(universe.settings, made)


def subsector(call: Call) -> answers.SubsectorAnswer:
    universe, given = call.universe, call.arguments
    made = universe.subsector(given[options.SUBSECTOR], *_region_options(call))
    return answers.SubsectorAnswer(universe.settings, made)


def imported(call: Call) -> answers.ImportAnswer:
    universe, address = call.universe, call.region
    part = None
    if isinstance(address, SubsectorAddress):
        part = universe.subsector(address, *_region_options(call))
        whole = replace(
            universe.sector(address.sector),
            worlds=part.worlds,
            routes=part.routes,
            unsurveyed=part.unsurveyed,
        )
    else:
        whole = universe.sector(address, *_region_options(call))
    return answers.ImportAnswer(universe.settings, whole, part, call.warnings)


def region_sheet(call: Call) -> RegionSheet:
    style = call.arguments[options.STYLE]
    return sheets.of_region(call.universe, call.region, *_region_options(call), style)


def list_sheet(call: Call) -> ListSheet:
    return sheets.of_list(call.universe, call.region, *_region_options(call))


def region_routes(call: Call) -> answers.RoutesAnswer:
    routes = call.universe.routes_in(call.region, call.arguments[options.ROUTES])
    return answers.RoutesAnswer(call.universe.settings, routes)


def region_worlds(call: Call) -> answers.WorldsAnswer:
    worlds = call.universe.search(call.region.area.hexes(), options.filters(call.arguments))
    return answers.WorldsAnswer(call.universe.settings, worlds)


def world(call: Call) -> answers.WorldAnswer:
    universe, _, world = call.focus()
    return answers.WorldAnswer(universe.settings, world)


def weather(call: Call) -> answers.WeatherAnswer:
    (universe, _, world), given = call.focus(), call.arguments
    run = given[options.DATE], given[options.DAYS]
    where = given[options.HEMISPHERE], given.get(options.PLACE)
    return answers.WeatherAnswer(universe.settings, universe.weather(world, *run, *where))


def throws(call: Call) -> answers.ThrowsAnswer:
    universe, hex, world = call.focus()
    here = Place(world.address, world.name)
    return answers.ThrowsAnswer(universe.settings, here, universe.throws(hex))


def world_routes(call: Call) -> answers.RoutesAnswer:
    universe, hex, _ = call.focus()
    routes = universe.routes_around(hex, 0, call.arguments[options.ROUTES])
    return answers.RoutesAnswer(universe.settings, routes)


def neighbours(call: Call) -> answers.NeighboursAnswer:
    (universe, hex, _), given = call.focus(), call.arguments
    near = universe.neighbours(hex, given[options.RADIUS], options.filters(given))
    return answers.NeighboursAnswer(universe.settings, near)


def jump_sheet(call: Call) -> JumpSheet:
    (universe, hex, _), given = call.focus(), call.arguments
    drawn = given[options.ROUTES], given[options.STYLE]
    return sheets.of_jump(universe, hex, given[options.RADIUS], options.filters(given), *drawn)


def journey(call: Call) -> answers.JourneyAnswer:
    (universe, hex, _), given = call.focus(), call.arguments
    end = universe.locate(given[options.TO])
    plan = Plan.of(hex, end, given[options.BY], given.get(options.JUMP), given[options.FUEL])
    return answers.JourneyAnswer(universe.settings, universe.journey(plan))


def _region_options(call: Call) -> tuple[RouteSet, str | None]:
    return call.arguments[options.ROUTES], call.arguments.get(options.REGION_NAME)
