"""Sectors and subsectors. They make only what a query asks of them."""

import strawberry

from schema import addresses, answers, regions
from schema.choices import RouteSet, Style
from schema.sheets import ListSheet, RegionSheet
from schema.worlds import UnsurveyedWorld
from service import sheets
from service.graphql.arguments import Format, WorldFilter, read_filters
from service.graphql.budget import Account, Work
from service.graphql.mirror import resolver
from service.graphql.worlds import EXPORT, Route, World, export
from service.notes import about
from worldgen.travel.routes import LONGEST


@strawberry.interface(description="A sector or a subsector.")
class Region:
    account: strawberry.Private[Account]
    place: strawberry.Private[addresses.RegionAddress]
    own_name: strawberry.Private[str | None] = None

    @resolver("In full, like `0,0` or `A@0,0`.")
    def address(self) -> str:
        return str(self.place)

    @resolver()
    def name(self) -> str:
        return self.own_name or self.account.universe.name_of(self.place)

    @resolver("In hex order, unless the filter sorts them.")
    def worlds(self, filter: WorldFilter | None = None) -> list[World]:
        hexes = self.account.pay_for(self.place.area.hexes())
        found = self.account.universe.search(hexes, read_filters(filter))
        return [World(self.account, world) for world in found]

    @resolver("Every route with an end here.")
    def routes(self, routes: RouteSet = RouteSet.CHARTED) -> list[Route]:
        self._pay_for_routes()
        found = self.account.universe.routes_in(self.place, routes)
        return [Route(self.account, route) for route in found]

    @resolver(record=regions.Adjacent)
    def adjacent(self) -> regions.Adjacent:
        return self.account.universe.adjacent(self.place)

    @resolver("Only an import has any.", record=list[UnsurveyedWorld])
    def unsurveyed(self) -> list[UnsurveyedWorld]:
        return self.account.universe.unsurveyed(self.place)

    @resolver(EXPORT)
    def export(
        self, format: Format, routes: RouteSet = RouteSet.CHARTED, style: Style = Style.SCREEN
    ) -> str:
        account, place, name = self.account, self.place, self.own_name
        hexes = account.pay_for(place.area.hexes())
        account.budget.spend(Work.DRAWN if format.value == "svg" else Work.EXPORTED, len(hexes))
        self._pay_for_routes()
        universe = account.universe

        def answer() -> answers.Answer:
            if isinstance(place, addresses.SectorAddress):
                return answers.SectorAnswer(universe.settings, universe.sector(place, routes, name))
            subsector = universe.subsector(place, routes, name)
            return answers.SubsectorAnswer(universe.settings, subsector)

        return export(
            format,
            {
                answers.Answer: answer,
                ListSheet: lambda: sheets.of_list(universe, place, routes, name),
                RegionSheet: lambda: sheets.of_region(universe, place, routes, name, style),
            },
        )

    def _pay_for_routes(self) -> None:
        xs, ys = self.place.area.grown(LONGEST)
        self.account.budget.spend(Work.ROUTE_HEX, len(xs) * len(ys))


@strawberry.type(description=about(regions.Subsector))
class Subsector(Region):
    pass


@strawberry.type(description=about(regions.Sector))
class Sector(Region):
    place: strawberry.Private[addresses.SectorAddress]

    @resolver("All sixteen, A to P.")
    def subsectors(self) -> list[Subsector]:
        return [Subsector(account=self.account, place=place) for place in self.place.subsectors()]
