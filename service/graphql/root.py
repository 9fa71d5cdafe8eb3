"""Where a query begins."""

from typing import Annotated

import strawberry

from schema import answers, options, tables
from schema.choices import Density, Rules
from schema.errors import invalid
from service.graphql import arguments as argument
from service.graphql.arguments import read, read_all
from service.graphql.budget import Account, Budget, Work
from service.graphql.mirror import mirrors, resolver
from service.graphql.regions import Sector, Subsector
from service.graphql.worlds import Node, World, pay_for_search
from worldgen import universe
from worldgen.dice import VERSION
from worldgen.rulesets.handbook import handbook

Version = Annotated[int, strawberry.argument(description="The generator. The default stays 1.")]


@mirrors(answers.UniverseSettings, name="Universe")
class Universe(Node):
    @resolver("A sector.")
    def sector(self, address: argument.SectorAddress, name: argument.RegionName = None) -> Sector:
        place = read(options.SECTOR, address, "address")
        return Sector(account=self._account, place=place, own_name=read(options.REGION_NAME, name))

    @resolver("A subsector.")
    def subsector(
        self, address: argument.SubsectorAddress, name: argument.RegionName = None
    ) -> Subsector:
        place = read(options.SUBSECTOR, address, "address")
        return Subsector(
            account=self._account, place=place, own_name=read(options.REGION_NAME, name)
        )

    @resolver(
        "A world, or null for an empty hex. With no address it is the first in hex"
        " order, or with `uwp` your own in hex 0101."
    )
    def world(
        self,
        address: argument.WorldAddress = None,
        uwp: argument.Uwp = None,
        name: argument.Name = None,
        climate: argument.Climate = None,
    ) -> World | None:
        account = self._account
        wanted = read(options.HEX, address, "address") if address else None
        own = read_all(options.OWN_WORLD, {"uwp": uwp, "name": name, "climate": climate})
        pay_for_search(account, wanted)
        edited, hex = account.universe.focus(wanted, options.own_world(own))
        if edited is not account.universe:
            account = _open(edited, account.budget)
        account.pay_for([hex])
        world = edited.look(hex)
        return World(account, world) if world else None


@strawberry.type
class Query:
    @resolver("The endless plane of worlds that a seed names.")
    def universe(
        self,
        info: strawberry.Info[Budget, None],
        seed: argument.Seed,
        rules: Rules = Rules.CLASSIC,
        density: Density = Density.STANDARD,
        edit: argument.Edit = None,
        version: Version = 1,
    ) -> Universe:
        if version != VERSION:
            raise invalid("version", f"it takes {VERSION}, not {version}")
        made = universe.Universe(read(options.SEED, seed), rules, density, read(options.EDIT, edit))
        return Universe(_open(made, info.context), made.settings)

    @resolver("The tables and labels of a ruleset.", record=tables.Tables)
    def rules(self, rules: Rules = Rules.CLASSIC) -> tables.Tables:
        return handbook(rules)


def _open(made: universe.Universe, budget: Budget) -> Account:
    budget.spend(Work.RESOLVER, 1 + (made.settings.edit or "").count(";"))
    return Account(made, budget)
