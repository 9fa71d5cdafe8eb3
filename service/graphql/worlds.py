"""A world, and what can be reached from one: weather, routes, neighbours and journeys."""

from collections.abc import Callable, Mapping
from typing import Annotated

import strawberry

from exporters.formats import FORMATS
from exporters.maps import draw_map
from schema import answers, options, regions, weather, worlds
from schema.addresses import Hex, WorldName
from schema.choices import Fuel, Hemisphere, RouteSet, Style, Travel
from schema.errors import invalid
from service import sheets
from service.graphql import arguments as argument
from service.graphql.arguments import Format, WorldFilter, read, read_all, read_filters
from service.graphql.budget import Account, Work
from service.graphql.mirror import mirrors, resolver
from worldgen.travel.journeys import Plan
from worldgen.travel.routes import LONGEST

AWorld = Annotated["World", strawberry.lazy(__name__)]
EXPORT = "The same as a file."


class Node:
    """A record's fields, with the universe that it came from: one query may name several."""

    def __init__(self, account: Account, record: object) -> None:
        self.__dict__.update(vars(record))
        self._account = account
        self._record = record

    def _export(self, format: Format, answer: type, rows: int) -> str:
        self._account.budget.spend(Work.EXPORTED, rows)
        settings = self._account.universe.settings
        return export(format, {answer: lambda: answer(settings, self._record)})


def export(format: Format, documents: Mapping[type, Callable[[], object]]) -> str:
    """Makes the one of these documents that the format can write."""
    for kind, make in documents.items():
        if FORMATS[format.value].writer(kind):
            return FORMATS[format.value].write(make()).decode()
    offered = (each.name for each in Format if any(map(FORMATS[each.value].writer, documents)))
    raise invalid("format", f"here it takes one of {', '.join(offered)}")


def pay_for_search(account: Account, wanted: Hex | WorldName | None) -> None:
    if isinstance(wanted, WorldName):
        account.budget.spend(Work.NAME_SEARCH)


def world_at(account: Account, address: str) -> "World":
    [hex] = account.pay_for([Hex.parse(address)])
    return World(account, account.universe.world(hex))


def hexes_within(parsecs: int) -> int:
    return 3 * parsecs * (parsecs + 1) + 1


@mirrors(worlds.Place, name="RouteEnd")
class RouteEnd(Node):
    _record: worlds.Place

    @resolver()
    def world(self) -> AWorld:
        return world_at(self._account, self._record.address)


@mirrors(regions.Route)
class Route(Node):
    _record: regions.Route

    @resolver("The end with the lower x, then y.")
    def start(self) -> RouteEnd:
        return RouteEnd(self._account, self._record.start)

    @resolver()
    def end(self) -> RouteEnd:
        return RouteEnd(self._account, self._record.end)


@mirrors(regions.Neighbour)
class Neighbour(Node):
    _record: regions.Neighbour

    @resolver()
    def world(self) -> AWorld:
        return World(self._account, self._record.world)


@mirrors(regions.Stop)
class Stop(Node):
    _record: regions.Stop

    @resolver()
    def world(self) -> AWorld:
        return world_at(self._account, self._record.address)


@mirrors(regions.Journey)
class Journey(Node):
    _record: regions.Journey

    @resolver("Both ends included. The choice among equals is editorial.")
    def stops(self) -> list[Stop]:
        return [Stop(self._account, stop) for stop in self._record.stops]

    @resolver(EXPORT)
    def export(self, format: Format) -> str:
        return self._export(format, answers.JourneyAnswer, len(self._record.stops))


@mirrors(weather.Weather)
class Weather(Node):
    _record: weather.Weather

    @resolver(EXPORT)
    def export(self, format: Format) -> str:
        return self._export(format, answers.WeatherAnswer, len(self._record.days))


@mirrors(worlds.World)
class World(Node):
    _record: worlds.World

    @property
    def _hex(self) -> Hex:
        return Hex(self._record.x, self._record.y)

    @resolver("Its weather, day by day.")
    def weather(
        self,
        date: argument.Date = str(options.DATE.default),
        days: argument.Days = 7,
        hemisphere: Hemisphere = Hemisphere.NORTH,
        place: argument.Place = None,
    ) -> Weather:
        given = read_all(options.WEATHER, {"date": date, "days": days, "place": place})
        self._account.budget.spend(Work.DAY, days + 5)  # any run has a year's dice to throw
        run = given[options.DATE], days, hemisphere, given.get(options.PLACE)
        return Weather(self._account, self._account.universe.weather(self._record, *run))

    @resolver(
        "The throws that made it, in order.",
        record=list[worlds.Throw],
    )
    def throws(self) -> list[worlds.Throw]:
        self._account.budget.spend(Work.NEW_HEX, 3)  # it is thrown again, with its neighbours
        return self._account.universe.throws(self._hex)

    @resolver("Its routes.")
    def routes(self, routes: RouteSet = RouteSet.CHARTED) -> list[Route]:
        self._account.budget.spend(Work.ROUTE_HEX, hexes_within(LONGEST))
        found = self._account.universe.routes_around(self._hex, 0, routes)
        return [Route(self._account, route) for route in found]

    @resolver("The worlds within a jump, nearest first.")
    def neighbours(
        self, jump: argument.Radius = 2, filter: WorldFilter | None = None
    ) -> list[Neighbour]:
        self._account.pay_for(self._hex.within(read(options.RADIUS, jump)))
        found = self._account.universe.neighbours(self._hex, jump, read_filters(filter))
        return [Neighbour(self._account, near) for near in found]

    @resolver("The hexes within a jump, as SVG. Editorial.")
    def jump_map(
        self,
        jump: argument.Radius = 2,
        filter: WorldFilter | None = None,
        routes: RouteSet = RouteSet.CHARTED,
        style: Style = Style.SCREEN,
    ) -> str:
        account = self._account
        account.pay_for(self._hex.within(read(options.RADIUS, jump)))
        account.budget.spend(Work.ROUTE_HEX, hexes_within(jump + LONGEST))
        account.budget.spend(Work.DRAWN, hexes_within(jump + 1))
        sheet = sheets.of_jump(
            account.universe, self._hex, jump, read_filters(filter), routes, style
        )
        return draw_map(sheet)

    @resolver("The way to another world. Null, with an error, if there is none.")
    def journey(
        self,
        to: argument.To,
        by: Travel = Travel.PASSAGE,
        jump: argument.Jump = None,
        fuel: Fuel = Fuel.ANY,
    ) -> Journey | None:
        account, given = self._account, read_all(options.JOURNEY, {"to": to, "jump": jump})
        pay_for_search(account, given[options.TO])
        plan = Plan.of(self._hex, account.universe.locate(given[options.TO]), by, jump, fuel)
        account.budget.spend(Work.JOURNEY_HEX, len(plan.corridor()))
        return Journey(account, account.universe.journey(plan))

    @resolver(EXPORT)
    def export(self, format: Format) -> str:
        return self._export(format, answers.WorldAnswer, 5)
