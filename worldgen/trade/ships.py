"""The party's ship: its figures under the trade rules, its berths and its running costs."""

from collections.abc import Iterable
from dataclasses import replace

from schema.errors import invalid
from schema.loads import Berthed, Cargo, Expenses, Load, Sale, Ship
from schema.markets import Passengers, TripFares
from schema.ships import Holding, ShipSpec, ShipType
from worldgen.core.rounding import nearest
from worldgen.trade.goods import Good
from worldgen.trade.registry import trade_rules_of
from worldgen.trade.ruleset import BASIC_TO_A_ROOM, MeanTraffic, Party, TradeRuleset
from worldgen.travel.fuel import fuel_at
from worldgen.worlds.universe import Mainworld, Universe

SALARIES = {"P": 6_000, "N": 5_000, "E": 4_000, "S": 3_000, "M": 2_000, "O": 1_000}  # a month
STEWARD = "S"
TRIPS_A_MONTH = 2
MORTGAGE_MONTHS = 240  # a month's payment is the price divided by this
MAINTENANCE_MONTHS = 12_000  # 0.1% of the price a year
JUMP_FUEL_PERCENT = 10  # of the hull's tons, for each parsec


def ship_of(universe: Universe) -> Ship | None:
    spec = universe.spec.ship
    return build_ship(trade_rules_of(universe), spec) if spec else None


def build_ship(rules: TradeRuleset, spec: ShipSpec) -> Ship:
    """Fill in the figures that the user left to the type."""
    design = rules.designs[spec.type]
    standard = {
        "name": None,
        "tons": design.tons,
        "jump": design.jump,
        "hold": design.hold,
        "staterooms": design.staterooms - len(design.crew),
        "low_berths": design.low_berths,
        "price": design.price,
        "mortgage": spec.type is not ShipType.SCOUT,
        "salaries": sum(SALARIES[post] for post in design.crew),
        "armed": False,
        "skill": 0,
        "steward": max(design.crew.count(STEWARD) - 1, 0),
        "funds": 0,
    }
    cargo = tuple(_held(rules, holding) for holding in spec.figures.get("cargo", ()))
    figures = {**standard, **spec.figures, "cargo": cargo}
    ship = Ship(type=spec.type, crew=len(design.crew), **figures)
    if free_hold(ship) < 0:
        tons = ship.hold - free_hold(ship)
        raise invalid("ship", f"its `cargo` takes {tons} tons, and its `hold` is {ship.hold}")
    return ship


def cargo_of(good: Good, quantity: int, price: int) -> Cargo:
    tons, total = quantity * good.unit_tons, quantity * price
    return Cargo(good.code, good.name, good.unit, quantity, tons, price, total, good.illegal)


def after_trip(ship: Ship, load: Load) -> Ship:
    """Settle a trip's accounts. Its purchases are then aboard, and not yet sold."""
    cargo = (*ship.cargo, *(purchase.cargo for purchase in load.purchases))
    return replace(ship, funds=ship.funds + load.profit - load.earnings.goods, cargo=cargo)


def after_sales(ship: Ship, sales: Iterable[Sale]) -> Ship:
    funds, cargo = ship.funds, list(ship.cargo)
    for sale in sales:
        funds += sale.total
        cargo.remove(sale.cargo)
    return replace(ship, funds=funds, cargo=tuple(cargo))


def with_accounts(spec: ShipSpec, ship: Ship) -> ShipSpec:
    """Write a ship's funds and cargo back into the form that the option `ship` takes."""
    cargo = tuple(Holding(lot.code, lot.quantity, lot.price) for lot in ship.cargo)
    return spec.but(funds=ship.funds, cargo=cargo)


def party_of(ship: Ship | None, broker: int = 0) -> Party:
    return Party(ship.skill, broker, ship.steward, ship.armed) if ship else Party(broker=broker)


def free_hold(ship: Ship) -> int:
    return ship.hold - sum(lot.tons for lot in ship.cargo)


def choose_passengers(
    rules: TradeRuleset, ship: Ship, waiting: Passengers, fares: TripFares
) -> Berthed:
    """Fill the berths with those who pay most, as far as the stewards can serve them."""
    service, low = rules.service, min(waiting.low, ship.low_berths)
    work = service.per_level * (ship.steward + 1)
    choices = []
    for high in range(min(waiting.high, ship.staterooms, work // service.high) + 1):
        rooms, left = ship.staterooms - high, work - high * service.high
        most = min(waiting.middle, rooms, left // service.middle if service.middle else rooms)
        # A full room of basic passengers pays more than one in middle passage, and a part-filled
        # room may. So middle passengers get the rooms that are left, or those and that one.
        spare = rooms - waiting.basic // BASIC_TO_A_ROOM
        for middle in sorted({max(0, min(most, count)) for count in (spare - 1, spare, most)}):
            basic = min(waiting.basic, (rooms - middle) * BASIC_TO_A_ROOM)
            choices.append(Berthed(high, middle, basic, low))
    return max(choices, key=lambda choice: fares_paid(choice, fares))


def fares_paid(passengers: Berthed | Passengers | MeanTraffic, fares: TripFares) -> int:
    return (
        passengers.high * fares.high
        + passengers.middle * fares.middle
        + passengers.basic * (fares.basic or 0)
        + passengers.low * fares.low
    )


def life_support(rules: TradeRuleset, ship: Ship, aboard: Berthed) -> int:
    if rules.charges_for_empty_berths:
        rooms, berths = ship.staterooms, ship.low_berths
    else:
        rooms, berths = aboard.high + aboard.middle, aboard.low
    return (ship.crew + rooms) * rules.rates.stateroom + berths * rules.rates.low_berth


def fuel_price(world: Mainworld) -> int:
    """Price a ton: the best that the port sells, or else nothing for skimming it.

    Where there is none at all, the ship must have brought it, at the price of unrefined fuel.
    """
    rates, sources = trade_rules_of(world.universe).rates, fuel_at(world)
    if "refined" in sources:
        return rates.refined_fuel
    return rates.unrefined_fuel if "unrefined" in sources or not sources else 0


def running_costs(
    origin: Mainworld, ship: Ship, parsecs: int, aboard: Berthed | None = None
) -> Expenses:
    """Work out the costs of a week in a port and a jump from it, with no goods bought."""
    rules = trade_rules_of(origin.universe)
    return Expenses(
        goods=0,
        fuel=nearest(ship.tons * JUMP_FUEL_PERCENT * parsecs * fuel_price(origin), 100),
        berthing=rules.berthing(origin),
        life_support=life_support(rules, ship, aboard or Berthed(0, 0, 0, 0)),
        salaries=nearest(ship.salaries, TRIPS_A_MONTH),
        maintenance=nearest(ship.price, MAINTENANCE_MONTHS * TRIPS_A_MONTH),
        mortgage=nearest(ship.price, MORTGAGE_MONTHS * TRIPS_A_MONTH) if ship.mortgage else 0,
    )


def cost_of_waiting(world: Mainworld, ship: Ship) -> int:
    """Work out the costs of one more week in a port, which is half of a trip's time."""
    trip = running_costs(world, ship, parsecs=0)
    return trip.berthing + nearest(total_of(trip) - trip.berthing, 2)


def total_of(expenses: Expenses) -> int:
    return sum(vars(expenses).values())


def _held(rules: TradeRuleset, holding: Holding) -> Cargo:
    if holding.code not in rules.good_by_code:
        raise invalid("ship", f"in `cargo`, `{rules.name}` has no good {holding.code}")
    return cargo_of(rules.good_by_code[holding.code], holding.quantity, holding.price)
