"""The links that carry a party from one market to the next."""

from collections.abc import Mapping

from exporters.documents import Link
from exporters.views.trade_words import money
from schema.dates import Date
from schema.limits import LIST_ITEMS
from schema.loads import Ship
from schema.ships import MOST_CREDITS
from schema.worlds import Place
from worldgen.trade.market import PortCall
from worldgen.trade.ships import ship_of, with_accounts
from worldgen.travel.timetable import DAYS_IN_JUMP, DAYS_IN_PORT

TRIP = DAYS_IN_PORT + DAYS_IN_JUMP


def to_market(
    call: PortCall,
    words: str,
    world: Place,
    date: Date | None,
    ship: Ship | None = None,
    order: Mapping[str, int] | None = None,
) -> Link | str:
    """Link to a market for the same party, with the funds and cargo of `ship` if it is given.

    Past the end of the calendar there is no date, and so no link. Nor is there one for a ship
    that the option `ship` could not describe, and the words then say why.
    """
    if not date:
        return words
    options = {"date": date, **_party_options(call)}
    if ship and (spec := call.world.universe.spec.ship):
        if len(ship.cargo) > LIST_ITEMS:
            return f"{words} (sell first: a ship carries at most {LIST_ITEMS} lots)"
        if abs(ship.funds) > MOST_CREDITS:
            return f"{words} (change the funds first: they cannot pass {money(MOST_CREDITS)})"
        options["ship"] = str(with_accounts(spec, ship))
    if order is not None:
        options["buy"] = ",".join(f"{code}x{count}" for code, count in order.items()) or "none"
    return Link(words, world.address, "/market", tuple(options.items()))


def on_arrival(call: PortCall, world: Place) -> Link | str:
    return to_market(call, world.name, world, call.date.plus(TRIP))


def _party_options(call: PortCall) -> dict[str, object]:
    """Leave out each option that the campaign's ship, or the default, gives anyway."""
    ship, party = ship_of(call.world.universe), call.party
    usual = (ship.jump, ship.skill, ship.steward, 0) if ship else (None, 0, 0, 0)
    given = {"jump": call.jump, "skill": party.skill, "steward": party.steward}
    pairs = zip((given | {"broker": party.broker}).items(), usual, strict=True)
    return {name: value for (name, value), default in pairs if value != default}
