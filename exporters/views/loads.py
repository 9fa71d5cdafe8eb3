"""The party's ship at a market: its accounts, its cargo, and its best load to each destination."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from exporters.documents import Block, Facts, Paragraph, Secret, Section, Table, Text
from exporters.views.market_links import TRIP, to_market
from exporters.views.trade_words import PASSAGES, money, ship_title, signed
from exporters.wording import counted
from schema.loads import Cargo, Earnings, Expenses, Load, Sale, Ship
from schema.markets import Destination
from worldgen.trade.market import PortCall
from worldgen.trade.ships import after_sales, after_trip, cost_of_waiting, free_hold
from worldgen.travel.fuel import fuel_at
from worldgen.travel.timetable import DAYS_IN_PORT
from worldgen.worlds.universe import Mainworld


def ship_section(call: PortCall, ship: Ship) -> Section:
    world, title = call.world, ship_title(ship)
    berths = f"{counted(ship.staterooms, 'stateroom')}, {counted(ship.low_berths, 'low berth')}"
    facts: list[tuple[str, Text]] = [
        ("Ship", (title if ship.name else title.capitalize()) + ", armed" * ship.armed),
        ("Funds", money(ship.funds) + ", so it can buy no goods" * (ship.funds <= 0)),
        ("Hold", f"{free_hold(ship):,} of {counted(ship.hold, 'ton')} free"),
        ("For passengers", f"{berths}, Steward {ship.steward}"),
        ("Cargo", "; ".join(map(bought, ship.cargo))),
        ("To buy", _chosen(call, ship) if call.order else ""),
    ]
    if later := call.date.plus(DAYS_IN_PORT):
        cost = cost_of_waiting(world, ship)
        poorer = replace(ship, funds=ship.funds - cost)
        wait = to_market(call, "Stay another week", world.place, later, poorer)
        facts.append(("Waiting", (wait, f" for {money(cost)}")))
    sales = call.record.sales
    blocks = [Facts(facts), *_sales(call, ship, [sale for sale in sales if not sale.cargo.illegal])]
    if illegal := [sale for sale in sales if sale.cargo.illegal]:
        blocks.append(Secret([Paragraph("On the black market:"), *_sales(call, ship, illegal)]))
    return Section(f"The ship at {world.name}", blocks)


def _chosen(call: PortCall, ship: Ship) -> str:
    """Sum up the party's own purchases, which are the same in every load."""
    if not (load := next((row.load for row in call.record.destinations if row.load), None)):
        return ""
    cost, left = load.expenses.goods, ship.funds - load.expenses.goods
    return f"{purchases(load)}. Loading it costs {money(cost)}, and leaves {money(left)}."


def _sales(call: PortCall, ship: Ship, sales: list[Sale]) -> Iterator[Block]:
    def sell(words: str, sold: list[Sale]) -> Text:
        return to_market(call, words, call.world.place, call.date, after_sales(ship, sold))

    yield Table(
        {
            "Cargo": sell(f"Sell {sale.cargo.good}", [sale]),
            "Fetches": sale.total,
            "Gain": signed(sale.gain),
            "Each": sale.price,
            "% of base": sale.percent,
            "Better nearby, on average": _better_sale(call, sale),
        }
        for sale in sales
    )
    if len(sales) > 1:
        yield Paragraph(sell(f"Sell all of it for {money(sum(s.total for s in sales))}", sales))


def _better_sale(call: PortCall, sale: Sale) -> str:
    good = call.rules.good_by_code[sale.cargo.code]
    prices = [(call.expected_resale(good, world), world.name) for world in call.neighbours]
    price, name = max(prices, key=lambda pair: pair[0], default=(0, ""))
    return f"{name}: {price * sale.cargo.quantity:,}" if price > sale.price else ""


def loads_section(call: PortCall, ship: Ship, on_page: bool) -> Section | None:
    pairs = zip(call.neighbours, call.record.destinations, strict=True)
    trips = [(world, row, row.load) for world, row in pairs if row.load]
    if not trips:
        return None
    blocks: list[Block] = [Paragraph(_how_chosen(call, on_page), aside=True)]
    for world, row, load in sorted(trips, key=lambda trip: -trip[2].profit):
        outcome = f"{'profit' if load.profit >= 0 else 'loss'} of {money(abs(load.profit))}"
        title = f"To {world.name}, {counted(row.distance, 'parsec')}: {outcome}"
        blocks.append(Section(title, [Facts(_trip(call, ship, world, row, load))]))
    return Section(f"Best loads from {call.world.name}", blocks)


def _how_chosen(call: PortCall, on_page: bool) -> Text:
    note = "Profit counts goods at their average resale, and the costs of two weeks. "
    if not fuel_at(call.world):
        note += "There is no fuel here, so the ship must have brought its own. "
    if call.order is not None:
        note += "The purchases are your own choice. "
    if not on_page:
        return note.rstrip()
    here = call.world.place
    if call.order is None:
        nothing = to_market(call, "buy nothing", here, call.date, order={})
        return note + "For other goods, choose a lot above or ", nothing, "."
    best = to_market(call, "Buy the best goods", here, call.date)
    return note, best, " instead."


def _trip(
    call: PortCall, ship: Ship, world: Mainworld, row: Destination, load: Load
) -> Iterator[tuple[str, Text]]:
    yield "Buy", purchases(load)
    yield "Carry", carried(load) or "nothing for others"
    yield "Income", _itemised(load.income, load.earnings)
    yield "Costs", _itemised(load.costs, load.expenses)
    warnings = {
        "it is a red zone": row.zone == "R",
        "nobody buys there": not world.uwp.population,
        "it has no fuel": not fuel_at(world),
    }
    yield "Beware", ", ".join(words for words, holds in warnings.items() if holds)
    if date := call.date.plus(TRIP):
        arrived = after_trip(ship, load)
        go = to_market(call, f"Load and jump to {world.name}", row.world, date, arrived)
        goods = " and goods to sell" * bool(arrived.cargo)
        yield "Go", (go, f", to arrive on {date} with {money(arrived.funds)}{goods}")


def purchases(load: Load) -> str:
    return "; ".join(bought(purchase.cargo) for purchase in load.purchases)


def carried(load: Load) -> str:
    aboard = vars(load.passengers)
    passengers = ", ".join(f"{aboard[each]} {each}" for each in PASSAGES if aboard[each])
    lots = f" ({lot_sizes(load.freight)})" * (len(load.freight) > 1)
    parts = [
        load.freight and f"{counted(sum(load.freight), 'ton')} of freight{lots}",
        load.mail and f"{counted(load.mail, 'container')} of mail",
        passengers and f"passengers: {passengers}",
    ]
    return "; ".join(str(part) for part in parts if part)


def lot_sizes(lots: list[int]) -> str:
    """List lots like "30, 2×10, 5", the largest first."""
    counts = sorted(Counter(lots).items(), reverse=True)
    return ", ".join(f"{count}×{tons}" if count > 1 else str(tons) for tons, count in counts)


def _itemised(total: int, parts: Earnings | Expenses) -> str:
    items = [f"{name.replace('_', ' ')} {each:,}" for name, each in vars(parts).items() if each]
    return f"{money(total)}: {', '.join(items)}" if items else money(total)


def bought(lot: Cargo) -> str:
    return f"{lot.good}, {counted(lot.quantity, lot.unit)} at {money(lot.price)}"
