"""The shortest way between two worlds: fewest jumps, then fewest parsecs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from schema.addresses import Area, Hex
from schema.choices import Fuel, Travel
from schema.errors import Code, RefusalError
from schema.limits import JOURNEY_DETOUR, JOURNEY_DISTANCE, LONGEST_JUMP
from schema.regions import Journey, Stop
from worldgen.travel.routes import LONGEST, Network, cell, steps
from worldgen.universe import Universe
from worldgen.worlds.mainworld import Mainworld
from worldgen.worlds.tables import PORTS

# From a cell: the cells one leg away, each with its distance.
Legs = Callable[[int], Iterable[tuple[int, int]]]


@dataclass(frozen=True)
class Plan:
    start: Hex
    end: Hex
    by: Travel
    jump: int
    fuel: Fuel

    @classmethod
    def of(cls, start: Hex, end: Hex, by: Travel, jump: int | None, fuel: Fuel) -> "Plan":
        if (parsecs := start.distance(end)) > JOURNEY_DISTANCE:
            raise RefusalError(
                Code.TOO_FAR,
                f"{end} is {parsecs} parsecs from {start}, and a journey spans at most"
                f" {JOURNEY_DISTANCE}. Plan it in stages.",
            )
        return cls(start, end, by, jump or (LONGEST_JUMP if by is Travel.PASSAGE else 1), fuel)

    def corridor(self, margin: int = 0) -> list[Hex]:
        """The hexes at which a stop is at most the detour out of the way, and a margin around."""
        most = JOURNEY_DETOUR + 2 * margin
        return [hex for hex, detour in self._detours.items() if detour <= most]

    @cached_property
    def _detours(self) -> dict[Hex, int]:
        start, end = self.start, self.end
        direct = start.distance(end)
        x, y = (start.x + end.x) // 2, (start.y + end.y) // 2
        reach = (direct + JOURNEY_DETOUR) // 2 + LONGEST + 2
        around = Area(range(x, x + 1), range(y, y + 1)).grown(reach).hexes()
        return {hex: start.distance(hex) + end.distance(hex) - direct for hex in around}


def find_journey(universe: Universe, plan: Plan) -> Journey:
    universe.world(plan.start)
    universe.world(plan.end)  # an empty hex is refused before any search
    worlds = {cell(hex): hex for hex in plan.corridor() if universe.starport(hex)}
    stops = {
        here
        for here, hex in worlds.items()
        if hex == plan.end or plan.fuel is Fuel.ANY or _has_fuel(universe, hex, plan.fuel)
    }
    legs = _by_ship(plan, stops) if plan.by is Travel.SHIP else _by_passage(universe, plan, stops)
    path = _search(cell(plan.start), cell(plan.end), legs, stops)
    if path is None:
        raise RefusalError(Code.NO_JOURNEY, _advice(universe, plan))
    hexes = [worlds[here] for here in path]
    visits = [_stop(universe, *leg) for leg in zip([plan.start, *hexes], hexes, strict=False)]
    return Journey(len(visits) - 1, sum(stop.jump for stop in visits), visits)


def fuel_at(world: Mainworld) -> list[str]:
    uwp = world.uwp
    sold = PORTS[uwp.starport].fuel
    sources = {sold: sold != "none", "gas giant": world.pbg.gas_giants, "water": uwp.hydrographics}
    return [source for source, present in sources.items() if present]


def _has_fuel(universe: Universe, hex: Hex, fuel: Fuel) -> bool:
    sold = PORTS[universe.starport(hex) or "X"].fuel
    if fuel is Fuel.REFINED:
        return sold == "refined"
    return sold != "none" or bool(fuel_at(universe.world(hex)))


def _by_ship(plan: Plan, unreached: set[int]) -> Legs:
    reach = steps(plan.jump).items()
    return lambda here: [(here + step, jump) for step, jump in reach if here + step in unreached]


def _by_passage(universe: Universe, plan: Plan, unreached: set[int]) -> Legs:
    network = Network(universe, plan.corridor(margin=LONGEST))
    return lambda here: [
        (there, jump)
        for there, jump in network.lanes_from(here).items()
        if there in unreached and jump <= plan.jump and network.is_charted(here, there, jump)
    ]


def _search(start: int, end: int, legs: Legs, unreached: set[int]) -> list[int] | None:
    """Breadth first, keeping for each world of the next ring its way in of fewest parsecs."""
    ring = {start: 0}
    came_from: dict[int, int] = {}
    while ring and end not in ring:
        unreached.difference_update(ring)
        beyond: dict[int, int] = {}
        for here, parsecs in ring.items():
            for there, jump in legs(here):
                if there not in beyond or parsecs + jump < beyond[there]:
                    beyond[there], came_from[there] = parsecs + jump, here
        ring = beyond
    if not ring:
        return None
    path = [end]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def _stop(universe: Universe, before: Hex, hex: Hex) -> Stop:
    world = universe.world(hex)
    return Stop(world.address, world.name, str(world.uwp), before.distance(hex), fuel_at(world))


def _advice(universe: Universe, plan: Plan) -> str:
    start, end = universe.world(plan.start), universe.world(plan.end)
    by_passage = plan.by is Travel.PASSAGE
    options = {
        "by=ship with jump=2 or more": by_passage,
        f"a jump above {plan.jump}": plan.jump < LONGEST_JUMP,
        "fuel=any": plan.fuel is not Fuel.ANY,
        "a nearer world first": True,
    }
    return (
        f"No journey by {plan.by} at jump {plan.jump} joins {start.name} to"
        f" {end.name} with every stop at most {JOURNEY_DETOUR} parsecs out of the way."
        f" Try {', or '.join(option for option, helps in options.items() if helps)}."
    )
