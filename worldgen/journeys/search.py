"""The shortest way from each world of a plan to the next: fewest jumps, then fewest parsecs."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import filterfalse
from typing import NamedTuple

from schema.addresses import Hex
from schema.choices import Fuel, RouteSet, Travel
from schema.errors import Code, RefusalError
from schema.journeys import Fares, Journey, Stop
from schema.limits import JOURNEY_DETOUR, JOURNEY_JUMPS, LONGEST_JUMP
from worldgen.journeys.plans import Plan, Stage
from worldgen.politics.zones import is_interdicted, zone_of
from worldgen.trade.registry import trade_rules_of
from worldgen.travel.cells import cell, hex_of, steps
from worldgen.travel.fuel import fuel_at, has_fuel
from worldgen.travel.links import links_listed_in
from worldgen.travel.routes import lanes_at
from worldgen.travel.timetable import days_for, timetable
from worldgen.worlds.players import UNKNOWN_UWP, PlayersUniverse
from worldgen.worlds.universe import Mainworld, Universe

# From a cell: the cells one leg away that are not yet reached, each with its distance.
Legs = Callable[[int, set[int]], Iterable[tuple[int, int]]]

_BY_SHIP = "Try by=ship, with jump=2 or more."


class Itinerary(NamedTuple):
    """A journey, with what was asked of it."""

    plan: Plan
    record: Journey


def find_journey(universe: Universe, plan: Plan) -> Journey:
    # An empty hex is refused before any search. A handout's journey may avoid a hidden world.
    for hex in filterfalse(universe.is_unknown, plan.calls):
        universe.world(hex)
    for hex in sorted(plan.avoided_worlds):
        (universe.referee if isinstance(universe, PlayersUniverse) else universe).world(hex)
    if plan.by is Travel.PASSAGE:
        _refuse_red_zones(universe.worlds(plan.calls))
    legs = _by_ship(plan) if plan.by is Travel.SHIP else _by_passage(universe, plan)
    path = [plan.calls[0]]
    for stage in plan.stages:
        path += _travel(universe, plan, stage, legs)[1:]
        if len(path) - 1 > JOURNEY_JUMPS:
            detail = f"A journey has at most {JOURNEY_JUMPS:,} jumps. Plan this as several."
            raise RefusalError(Code.TOO_FAR, detail)

    jumps = len(path) - 1
    visits = zip([path[0], *path], path, timetable(plan.date, jumps), strict=False)
    stops = [_stop(universe, hex, before, *dates) for before, hex, dates in visits]
    return Journey(
        jumps=jumps,
        parsecs=sum(stop.jump for stop in stops),
        stops=stops,
        distance=path[0].distance(path[-1]),
        days=days_for(jumps),
        fares=_fares(universe, [stop.jump for stop in stops[1:]]),
    )


def _fares(universe: Universe, jumps: list[int]) -> Fares:
    """Add up a ticket for each jump, which is given in parsecs."""
    rules = trade_rules_of(universe)
    tickets = [rules.fares(parsecs) for parsecs in jumps]
    return Fares(
        high=sum(ticket.high for ticket in tickets),
        middle=sum(ticket.middle for ticket in tickets),
        low=sum(ticket.low for ticket in tickets),
        basic=rules.fares(1).basic and sum(ticket.basic or 0 for ticket in tickets),
    )


def _by_ship(plan: Plan) -> Legs:
    reach = steps(plan.jump).items()
    return lambda here, reached: [
        (here + step, jump) for step, jump in reach if here + step not in reached
    ]


def _by_passage(universe: Universe, plan: Plan) -> Legs:
    """Give the legs along charted lanes and an atlas's links."""
    hexes = {hex for stage in plan.stages for hex in stage.corridor()}
    pairs = [lane[:2] for lane in lanes_at(universe, hexes, RouteSet.CHARTED)]
    if universe.spec.atlas:
        for sector in sorted({hex.sector for hex in hexes}):
            pairs += [link[:2] for link in links_listed_in(universe, sector)]
    legs: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for start, end in pairs:
        if (jump := start.distance(end)) <= plan.jump:
            one, other = cell(start), cell(end)
            legs[one].append((other, jump))
            legs[other].append((one, jump))
    return lambda here, reached: [leg for leg in legs[here] if leg[0] not in reached]


def _refuse_red_zones(worlds: Iterable[Mainworld]) -> None:
    for world in worlds:
        if is_interdicted(world):
            raise RefusalError(
                Code.NO_JOURNEY,
                f"{world.name} is a red zone, and no passage is sold to or from one. {_BY_SHIP}",
            )


def _travel(universe: Universe, plan: Plan, stage: Stage, legs: Legs) -> list[Hex]:
    def may_stop(here: int) -> bool:
        if not stage.passes(hex := hex_of(here)) or hex in plan.avoided_worlds:
            return False
        world = universe.world_at(hex)
        if world is None:  # nothing can be asked of an unknown world's fuel or zone
            is_any = plan.fuel is Fuel.ANY and not plan.avoided_zones
            return is_any and universe.is_unknown(hex)
        if plan.avoided_zones and zone_of(world) in plan.avoided_zones:
            return False
        if plan.by is Travel.PASSAGE and is_interdicted(world):
            return False
        return has_fuel(world, plan.fuel)

    path = _search(cell(stage.start), cell(stage.end), legs, may_stop)
    if path is None:
        raise RefusalError(Code.NO_JOURNEY, _advice(universe, plan, stage, legs))
    return [*map(hex_of, path)]


def _search(start: int, end: int, legs: Legs, may_stop: Callable[[int], bool]) -> list[int] | None:
    """Search breadth first, keeping for each cell of the next ring its way in of fewest parsecs.

    A cell is looked into only when it is reached, so a short journey throws few worlds.
    """
    ring, reached = {start: 0}, {start}
    came_from: dict[int, int] = {}
    while ring and end not in ring:
        beyond: dict[int, int] = {}
        for here, parsecs in ring.items():
            for there, jump in legs(here, reached):
                if there not in beyond or parsecs + jump < beyond[there]:
                    beyond[there], came_from[there] = parsecs + jump, here
        reached.update(beyond)
        ring = {here: parsecs for here, parsecs in beyond.items() if here == end or may_stop(here)}
    if not ring:
        return None
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def _stop(
    universe: Universe, hex: Hex, before: Hex, arrives: str | None, departs: str | None
) -> Stop:
    world, place, jump = universe.world_at(hex), universe.place_at(hex), before.distance(hex)
    if world is None:
        return Stop(place.address, place.name, UNKNOWN_UWP, jump, ["?"], None, arrives, departs)
    uwp, fuel = str(world.uwp), fuel_at(world)
    return Stop(place.address, place.name, uwp, jump, fuel, zone_of(world), arrives, departs)


def _advice(universe: Universe, plan: Plan, stage: Stage, legs: Legs) -> str:
    by_passage = plan.by is Travel.PASSAGE
    for hex in (stage.start, stage.end):
        # Under a shorter jump, a world with no legs may still have a longer route.
        if by_passage and plan.jump == LONGEST_JUMP and not any(legs(cell(hex), set())):
            name = universe.place_at(hex).name
            return f"{name} is on no charted route, so no passage is sold to or from it. {_BY_SHIP}"
    options = {
        "by=ship with jump=2 or more": by_passage,
        f"a jump above {plan.jump}": plan.jump < LONGEST_JUMP,
        "fuel=any": plan.fuel is not Fuel.ANY,
        "avoiding less": plan.avoided_zones or plan.avoided_worlds,
        "a nearer world first": True,
    }
    start, end = universe.place_at(stage.start).name, universe.place_at(stage.end).name
    return (
        f"No journey by {plan.by} at jump {plan.jump} joins {start} to {end} with every stop at"
        f" most {JOURNEY_DETOUR} parsecs out of the way."
        f" Try {', or '.join(option for option, helps in options.items() if helps)}."
    )
