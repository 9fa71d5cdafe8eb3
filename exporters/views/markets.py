"""A market to play from. Each heading names the world whose prices stand under it."""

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
from exporters.views.loads import loads_section, ship_section
from exporters.views.market_links import TRIP, on_arrival, to_market
from exporters.views.trade_words import dice_sum, money, signed
from exporters.views.traffic import traffic_section
from exporters.wording import counted, short_address, with_address, zone_name
from prose.goods import is_in_transit
from prose.people.landfall import ways_to_refuel
from prose.people.standing import conflict_of
from schema.dates import Date
from schema.markets import Offer, Quote, Resale
from worldgen.people.enemies import enmity_between
from worldgen.politics.zones import is_interdicted, zone_of
from worldgen.trade.goods import ITEM, ITEM_TONS
from worldgen.trade.market import PortCall, lawful
from worldgen.travel.fuel import fuel_at
from worldgen.worlds.universe import Mainworld


def market_document(world: Mainworld, call: PortCall, on_page: bool = False) -> Document:
    """Write the market. A page also has the links that choose what to buy."""
    market, ship = call.record, call.ship
    zone = zone_of(world) and f"{zone_name(zone_of(world))} zone"
    about = [str(world.uwp), " ".join(world.trade_codes), zone]
    if set(market.classes) != set(world.trade_codes):
        about.append(f"trading as {' '.join(market.classes) or 'a world of no class'}")
    week = f"{market.week.start} to {market.week.end}"
    source = f"By the trade rules of {call.rules.title}. Money is in credits."
    return Document(
        f"Market at {with_address(world)}, {week}",
        [
            ship_section(call, ship) if ship else None,
            _for_sale(call, on_page),
            loads_section(call, ship, on_page) if ship else None,
            _destinations(call, on_page),
            traffic_section(call),
            _costs(call),
            _buyers(call),
            Paragraph(source, aside=True),
        ],
        subtitle=", ".join(filter(None, about)),
    )


def summary(world: Mainworld, date: Date, lot: Offer | None, dearest: list[Resale]) -> Block:
    """Give the week's market in two lines, for a brief."""
    if not dearest:
        return Paragraph(f"Nobody buys or sells at {world.name}.")
    for_sale: Text = "nothing"
    if lot:
        link = Link(_lot(lot), world.address, "/market", (("date", date),))
        source = f", {_source(world)}" * is_in_transit(world, lot.good)
        for_sale = link, f" at {_each(lot.price, lot)} ({lot.percent}% of base){source}"
    wanted = ", ".join(f"{quote.good} ({quote.percent}%)" for quote in dearest)
    return Facts([("For sale", for_sale), ("Best prices for imports", wanted)])


def _for_sale(call: PortCall, on_page: bool) -> Block:
    name, offers = call.world.name, call.record.offers
    if not call.world.uwp.population:
        return Paragraph(
            f"Nobody lives at {name}: it has no lot, no buyers, no freight and no fares."
        )
    facts, blocks = [], []
    if call.rules.has_one_lot:
        facts += _only_lot(call, offers[0], on_page)
    else:
        blocks.append(_lots(call, lawful(offers), on_page))
        blocks.append(_terms(call, call.terms.purchase_dm, "adds"))
    blocks.append(_provenance(call.world, lawful(offers)))
    if opening := Date.parse(call.record.week.end).plus(1):
        facts.append(("Next week", to_market(call, str(opening), call.world.place, opening)))
    illegal = _lots(call, [offer for offer in offers if offer.illegal], on_page)
    blocks.append(Secret([Section(f"Black market at {name}", [illegal])]))
    return Section(f"For sale at {name}", [Facts(facts), *blocks])


def _source(world: Mainworld) -> str:
    return f"{'smuggled in' if is_interdicted(world) else 'in transit'} or salvaged"


def _provenance(world: Mainworld, offers: list[Offer]) -> Block:
    """Account for goods that the world could not have produced, or may not sell."""
    notes = ["Trade with a red zone is smuggling."] * is_interdicted(world)
    if foreign := [lot.good for lot in offers if is_in_transit(world, lot.good)]:
        goods = "all that is on sale" if len(foreign) == len(offers) > 1 else ", ".join(foreign)
        notes.append(f"Not produced at {world.name}, but {_source(world)}: {goods}.")
    return Paragraph(" ".join(notes), aside=True)


def _only_lot(call: PortCall, lot: Offer, on_page: bool) -> list[tuple[str, Text]]:
    price = f"{_each(lot.price, lot)}, {lot.percent}% of the base price of {money(lot.base_price)}"
    dice = (
        f"{' and '.join(map(str, lot.code_dice))} for good {lot.code},"
        f" {dice_sum(lot.quantity_dice)} for the quantity, {dice_sum(lot.dice)} with DM"
        f" {signed(lot.dm)} for the price"
    )
    part = f", or {_each(lot.part_price, lot)} for part of it" * (lot.quantity > 1)
    size = f"each counts as {ITEM_TONS} tons" if call.ship else "the referee sets their tonnage"
    return [
        ("Lot", _lot(lot) + f"; {size}" * (lot.unit == ITEM)),
        ("Price", price),
        ("Cost", f"{money(lot.total)} for the lot{part}"),
        ("Dice", dice),
        ("Choose", _buy(call, lot) if on_page else ""),
    ]


def _lots(call: PortCall, offers: list[Offer], on_page: bool) -> Block:
    return Table(
        {
            "Good": f"{lot.code} {lot.good}",
            "Tons": lot.quantity,
            "Price": lot.price,
            "With fee": lot.price + lot.broker_fee if lot.broker_fee else None,
            "% of base": lot.percent,
            "Choose": _buy(call, lot) if on_page else None,
            "Best resale nearby": _best_resale(call, lot),
            "Dice": dice_sum(lot.dice),
            "DM": signed(lot.dm),
            "Dice for tons": dice_sum(lot.quantity_dice, lot.quantity_dm),
        }
        for lot in offers
    )


def _buy(call: PortCall, lot: Offer) -> Link | str:
    """Link to the same market with as much of a lot in the order as fits, or with it taken out."""
    if not call.ship:
        return ""
    order = dict(call.order or {})
    if ordered := order.pop(lot.code, 0):
        words = f"Drop {ordered:,}"
    elif most := call.most_to_buy(lot):
        words, order[lot.code] = f"Buy {most:,}", most
    else:
        return ""
    return to_market(call, words, call.world.place, call.date, order=order)


def _best_resale(call: PortCall, lot: Offer) -> str:
    """Name the nearest destination with the best average gain on a ton, if there is any gain."""
    good, best, name = call.rules.good_by_code[lot.code], 0, ""
    for world in call.neighbours:
        if (gain := call.expected_resale(good, world) - lot.price - lot.broker_fee) > best:
            best, name = gain, world.name
    return name and f"{name} ({signed(best)})"


def _destinations(call: PortCall, on_page: bool) -> Section:
    world, market = call.world, call.record
    title = f"Where to go from {world.name}"
    if not market.destinations:
        return Section(title, [Paragraph(f"No world lies within {counted(call.jump, 'parsec')}.")])
    table = Table(
        {
            "World": on_arrival(call, row.world),
            "Hex": short_address(other),
            "Jump": row.distance,
            "UWP": row.uwp,
            "Trades as": " ".join(row.classes),
            "Zone": zone_name(row.zone),
            "Enemy": enemy.stance if (enemy := enmity_between(world, other)) else None,
            "Fuel": ", ".join(fuel_at(other)) or "none",
            "DM there": signed(row.resale_dm),
            "Gain there": signed(row.expected_margin),
        }
        for other, row in zip(call.neighbours, market.destinations, strict=True)
    )
    notes = f"A trip takes {TRIP} days: a week in port here, and a week in jump."
    if call.ship and on_page:
        notes += " These links only look ahead, and change neither the funds nor the cargo."
    if lot := market.offer:
        notes += (
            f" The DM is for reselling {lot.good} there. The gain is the average for one {lot.unit}"
            f" bought here{', after the broker’s fee' * bool(call.party.broker)}."
        )
    return Section(
        title, [Paragraph(conflict_of(world) or ""), table, Paragraph(notes, aside=True)]
    )


def _buyers(call: PortCall) -> Section | None:
    if not (rows := call.record.resale):
        return None
    name, has_fee = call.world.name, call.terms.resale_fee
    nearby = [(world.name, call.resale_dms(world)) for world in call.neighbours if world.population]

    def better_market(quote: Resale) -> str:
        """Name the nearest destination with the best DM, if that beats the DM here."""
        good, best, name = call.rules.good_by_code[quote.code], quote.dm, ""
        for other, dms in nearby:
            if dms[good] > best:
                best, name = dms[good], other
        return name and f"{name} ({signed(best)})"

    def line(quote: Resale) -> Row:
        return {
            "Code": quote.code,
            "Good": quote.good,
            "Price": quote.price,
            "Per": quote.unit,
            "After fee": quote.price - quote.broker_fee if has_fee else None,
            "Base price": quote.base_price,
            "% of base": quote.percent,
            "Dice": dice_sum(quote.dice),
            "DM": signed(quote.dm),
            "Better DM nearby": better_market(quote),
        }

    illegal = Table(line(row) for row in rows if row.illegal)
    black_market = Secret([Section(f"What the black market pays at {name}", [illegal])])
    blocks = _terms(call, call.terms.resale_dm, "takes"), Table(map(line, lawful(rows)))
    note = Paragraph("These prices are for goods brought from another world.", aside=True)
    return Section(f"What buyers pay at {name}", [*blocks, note, black_market])


def _terms(call: PortCall, dm: int, verb: str) -> Block:
    """Say what bargaining adds to the DMs, and what a broker costs."""
    notes = []
    if dm:
        notes.append(f"Each DM includes {signed(dm)} for bargaining.")
    if fee := call.terms.resale_fee:
        notes.append(f"The broker {verb} {fee}% of the price.")
    elif call.party.broker:
        notes.append("No broker is to be had here.")
    return Paragraph(" ".join(notes), aside=True)


def _costs(call: PortCall) -> Section:
    world, rates = call.world, call.record.rates
    prices = {"refined": rates.refined_fuel, "unrefined": rates.unrefined_fuel}
    fuel = [
        f"{source} at {money(prices[source])} a ton" if source in prices else f"{way} (free)"
        for source, way in zip(fuel_at(world), ways_to_refuel(world), strict=True)
    ]
    life_support = (
        f"{money(rates.stateroom)} a stateroom and {money(rates.low_berth)} a low berth, each trip"
    )
    facts = [
        ("Fuel", ", ".join(fuel) or "none"),
        ("Berthing", _berthing(call)),
        ("Life support", life_support + ", even if empty" * call.rules.charges_for_empty_berths),
    ]
    return Section(f"A ship’s costs at {world.name}", [Facts(facts)])


def _berthing(call: PortCall) -> str:
    world, fee = call.world, call.rules.berthing(call.world)
    if world.starport == "X":
        return "no starport"
    is_standard = world.port.berthing is None and call.rules.rates.berthing
    terms = " for six days" * bool(is_standard) + ", billed by beacon" * (not world.uwp.population)
    return money(fee) + terms if fee else "free"


def _lot(lot: Offer) -> str:
    return f"{lot.good}, {counted(lot.quantity, lot.unit)}"


def _each(price: int, quote: Quote) -> str:
    return f"{money(price)} per {quote.unit}"
