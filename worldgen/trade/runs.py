"""Where a trader does best in a region: its best round trips, and its mains."""

from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import nsmallest

from schema.loads import Ship
from schema.markets import Leg, Main, Run, Trade
from schema.worlds import Place
from worldgen.core.found import Found
from worldgen.politics.outlines import pieces
from worldgen.regions.region import Region
from worldgen.trade.odds import Trader
from worldgen.trade.registry import trade_rules_of
from worldgen.trade.ruleset import Economy, TradeRuleset
from worldgen.trade.ships import running_costs, total_of
from worldgen.travel.cells import cell, steps
from worldgen.worlds.universe import Mainworld


def trade(region: Region, jump: int, limit: int, ship: Ship | None = None) -> Trade:
    place, rules = Place(str(region.address), region.name), trade_rules_of(region.universe)
    runs = best_runs(region, jump, limit, ship)
    return Trade(place, rules.name, jump, runs, mains(region), ship, runs.total)


def best_runs(region: Region, jump: int, limit: int, ship: Ship | None = None) -> Found[Run]:
    """List the best first. Among equals the shorter comes first, and then hex order."""
    rules = trade_rules_of(region.universe)
    trader = Trader(rules, ship) if ship else _shipless(rules)
    worlds = {cell(world.hex): world for world in region.worlds if rules.is_open(world)}
    economies = {here: rules.economy(world) for here, world in worlds.items()}
    costs = {here: _port_costs(world, ship, jump) for here, world in worlds.items()}

    def leg(start: int, end: int, distance: int) -> Leg:
        port_costs = costs[start][distance] if ship else None
        return _leg(trader, economies[start], economies[end], distance, port_costs)

    runs, ranks = [], [*_ranks(trader, economies, costs, jump)]
    for loss, distance, start, end in nsmallest(limit, ranks):
        there, back = leg(start, end, distance), leg(end, start, distance)
        places, expected = (worlds[start].place, worlds[end].place), there.expected + back.expected
        runs.append(Run(*places, distance, expected, there, back, -loss if ship else None))
    if ship:
        trader.memo.clear()  # which refers back to it
    return Found(runs, len(ranks))


@cache
def _shipless(rules: TradeRuleset) -> Trader:
    """Keep the sums that no request's figures affect, which halves a subsector's time."""
    return Trader(rules)


@lru_cache(maxsize=2048)
def _leg(
    trader: Trader, origin: Economy, destination: Economy, parsecs: int, port_costs: int | None
) -> Leg:
    freight, passengers, speculation, life_support = trader.takings(origin, destination, parsecs)
    expected, goods = freight + passengers + speculation, trader.prospects(origin, destination)
    if port_costs is None:
        return Leg(freight, passengers, speculation, expected, goods)
    costs = port_costs + life_support
    return Leg(freight, passengers, speculation, expected, goods, costs, expected - costs)


def _port_costs(world: Mainworld, ship: Ship | None, jump: int) -> list[int]:
    """List by distance what it costs to leave a world, apart from life support."""
    if not ship:
        return [0] * (jump + 1)
    trips = (running_costs(world, ship, parsecs) for parsecs in range(jump + 1))
    return [total_of(trip) - trip.life_support for trip in trips]


def _ranks(
    trader: Trader, economies: dict[int, Economy], costs: dict[int, list[int]], jump: int
) -> Iterator[tuple[int, int, int, int]]:
    """Yield what each pair of cells within the jump sorts by.

    A sector has tens of thousands of such pairs but far fewer kinds of economy, so each pair of
    kinds is valued once.
    """
    numbers = {economy: number for number, economy in enumerate(dict.fromkeys(economies.values()))}
    kinds, kind_of = list(numbers), {here: numbers[economy] for here, economy in economies.items()}
    values: dict[tuple[int, int, int], int] = {}
    onward = [
        (step, distance, distance if trader.rules.distance_matters else 1)
        for step, distance in steps(jump).items()
        if step > 0
    ]
    for start, first in kind_of.items():
        for step, distance, parsecs in onward:
            if (second := kind_of.get(end := start + step)) is not None:
                if (value := values.get((first, second, parsecs))) is None:
                    value = _round_trip(trader, kinds[first], kinds[second], parsecs)
                    values[first, second, parsecs] = values[second, first, parsecs] = value
                yield costs[start][distance] + costs[end][distance] - value, distance, start, end


@lru_cache(maxsize=4096)  # Book 2's thrown worlds make about 3,000 pairs of economies
def _round_trip(trader: Trader, first: Economy, second: Economy, parsecs: int) -> int:
    return trader.takings(first, second, parsecs).net + trader.takings(second, first, parsecs).net


def mains(region: Region) -> list[Main]:
    """List the largest first, and among equals in hex order."""
    chains = sorted(pieces(world.hex for world in region.worlds), key=len, reverse=True)
    return [_main(region, region.universe.worlds(sorted(each))) for each in chains if len(each) > 1]


def _main(region: Region, chain: list[Mainworld]) -> Main:
    hub = min(chain, key=lambda world: (-world.uwp.population, world.uwp.starport))
    area = region.address.area
    inland = area.grown(-1)
    continues = any(
        not area.holds(beside) and region.universe.starport(beside)
        for world in chain
        if not inland.holds(world.hex)
        for beside in world.hex.within(1)
    )
    return Main(hub.place, len(chain), continues, [world.place for world in chain])
