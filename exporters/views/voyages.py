"""A voyage's log, leg by leg."""

from collections.abc import Iterator

from exporters.csv import Spreadsheet, place_cells
from exporters.documents import (
    Block,
    Document,
    Facts,
    Link,
    Paragraph,
    Row,
    Secret,
    Section,
    Table,
    Text,
)
from exporters.views.loads import bought, carried, purchases
from exporters.views.shipping import encounter_line
from exporters.views.trade_words import money, ship_title, signed
from exporters.wording import counted, short_address, zone_name
from prose.grammar import capital
from prose.voyages import Log
from schema.loads import Sale
from schema.ships import ShipSpec, ShipType
from schema.voyages import VoyageLeg
from worldgen.politics.zones import zone_of
from worldgen.trade.ships import with_accounts
from worldgen.travel.fuel import fuel_at
from worldgen.worlds.universe import Mainworld

_COLUMNS = (
    *("start", "start_name", "end", "end_name", "parsecs", "departs", "arrives"),
    *("income", "costs", "profit", "balance", "encounter", "weather"),
)
_NOTE = (
    "The ship takes the load that pays best on average, and sells its lawful cargo on arrival at"
    " any price."
)


def voyage_table(start: Mainworld, log: Log) -> Spreadsheet:
    rows = [
        {
            **vars(leg),
            **place_cells("start", leg.start),
            **place_cells("end", leg.end),
            "encounter": leg.encounter and leg.encounter.kind,
            "weather": leg.weather.summary,
        }
        for leg in log.record.legs
    ]
    return Spreadsheet(_COLUMNS, rows)


def voyage_document(start: Mainworld, log: Log, on_page: bool = False) -> Document:
    """Write the log. A page also has the ledger, and the links that move the campaign on."""
    voyage, ship = log.record, log.ship
    outcome = f"a {'profit' if voyage.profit >= 0 else 'loss'} of {money(abs(voyage.profit))}"
    facts = [
        ("Ship", ship_title(ship) if ship.name else capital(ship_title(ship))),
        (
            "Funds",
            f"{money(ship.funds)} at the start and {money(voyage.balance)} at the end: {outcome}",
        ),
    ]
    if voyage.legs:
        each = voyage.legs[0].load.expenses
        fixed = money(each.salaries + each.maintenance + each.mortgage)
        what = "salaries, maintenance and mortgage" if ship.mortgage else "salaries and maintenance"
        facts.append(("Each leg costs", f"{fixed} in {what}, then fuel, berth and life support"))
    facts.append(("Aboard at the start", "; ".join(map(bought, ship.cargo))))
    if not fuel_at(start):
        facts.append(("Beware", f"{start.name} has no fuel, so the ship must have brought its own"))
    blocks: list[Block] = [Facts(facts), Paragraph(_NOTE, aside=True)]
    if on_page:
        blocks.append(Table(map(_account, voyage.legs)))
    for at, leg in enumerate(voyage.legs):
        end = log.crossings[at].landing.world
        lines: list[Block] = [Facts([("Port", _port(end, leg)), *_trade(leg)])]
        if leg.encounter:
            lines.append(Secret([Facts([("Met", encounter_line(leg.encounter))])]))
        if on_page:
            lines.append(Paragraph(_moves(log, at)))
        blocks.append(
            Section(f"{at + 1}. To {leg.end.name}, {leg.departs[:3]} to {leg.arrives}", lines)
        )
    last, date = log.itinerary.record.stops[-1], log.itinerary.plan.date
    length = f"{counted(len(voyage.legs), 'jump')} in {counted(voyage.days, 'day')}"
    return Document(f"Voyage from {start.name} to {last.name}", blocks, f"{length}, from {date}")


def _account(leg: VoyageLeg) -> Row:
    return {
        "To": leg.end.name,
        "Arrives": leg.arrives,
        "Income": leg.income,
        "Costs": leg.costs,
        "Profit": signed(leg.profit),
        "Balance": leg.balance,
    }


def _trade(leg: VoyageLeg) -> Iterator[tuple[str, Text]]:
    aboard = purchases(leg.load), carried(leg.load)
    yield "Load", capital("; ".join(filter(None, aboard))) or "Nothing"
    yield "Sold", "; ".join(map(_sold, leg.sales))
    accounts = f"{leg.income:,} in, {leg.costs:,} out"
    yield "Balance", f"{money(leg.balance)} ({signed(leg.profit)}: {accounts})"


def _sold(sale: Sale) -> str:
    return f"{sale.cargo.good} at {money(sale.price)} ({signed(sale.gain)})"


def _port(world: Mainworld, leg: VoyageLeg) -> Text:
    zone, fuel = zone_name(zone_of(world)), fuel_at(world)
    notes = [
        f" {world.uwp}",
        f"jump {leg.parsecs}",
        zone and f"{zone} zone",
        "uninhabited" * (not world.population),
        f"fuel ({fuel[0]})" if fuel else "no fuel, so bring enough to leave",
    ]
    hex = Link(short_address(world), world.address, options=(("date", leg.arrives),))
    return hex, f"{', '.join(filter(None, notes))}. {leg.weather.summary}"


def _moves(log: Log, at: int) -> Text:
    """Link to the day of a leg's arrival, and to the rest of the voyage, with its balance."""
    call, ship = log.crossings[at].landing, log.crossings[at].ship
    world, later = call.world, log.crossings[at + 1 :]
    spec = world.universe.spec.ship or ShipSpec(ShipType(ship.type))
    if ship.jump != call.rules.designs[spec.type].jump or "jump" in spec.figures:
        spec = spec.but(jump=ship.jump)
    accounts = "ship", str(with_accounts(spec, ship))
    here = Link("We are here", world.address, "/brief", (accounts, ("date", call.date)))
    if not later:
        return here
    *via, to = (short_address(each.landing.world) for each in later)
    route = ("to", to), ("via", ",".join(via) or None), ("broker", call.party.broker or None)
    options = accounts, ("date", later[0].loading.date), *route
    return here, " · ", Link("The rest of the voyage", world.address, "/voyage", options)
