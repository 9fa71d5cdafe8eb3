"""A world's market in one week: its lots, its buyers, and the traffic to its neighbours.

No option moves a die, so everyone who calls at a world in a week finds the same market.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar

from schema.dates import Date
from schema.errors import invalid
from schema.loads import Cargo, Load, Purchase, Sale, Ship
from schema.markets import Destination, Market, Offer, Passengers, Resale, Week
from worldgen.core.lazy import lazy
from worldgen.core.rounding import nearest
from worldgen.politics.zones import zone_of
from worldgen.trade.goods import Good
from worldgen.trade.loads import best_load, unit_price, ways_to_buy
from worldgen.trade.registry import trade_rules_of
from worldgen.trade.ruleset import Lot, Party, Terms, Traffic
from worldgen.trade.ships import cargo_of, fares_paid, free_hold, party_of, ship_of
from worldgen.worlds.universe import Mainworld

Q = TypeVar("Q", Offer, Resale)

DEFAULT_JUMP = 2


@dataclass
class PortCall:
    """A party at a market. Each part of the market is thrown once, when it is first read.

    `PortCall.of_ship(world, date, ship)` is the usual way to make one. Its `load` is what the ship
    takes to one destination, and a call there gives the `sales` of that load's purchases.
    """

    world: Mainworld
    date: Date
    jump: int = DEFAULT_JUMP  # how far the destinations lie
    party: Party = Party()  # noqa: RUF009
    ship: Ship | None = None
    order: Mapping[str, int] | None = None  # quantities by code, in place of the best purchases

    def __post_init__(self) -> None:
        self.rules = trade_rules_of(self.world.universe)
        self.terms = self.rules.terms(self.world.starport, self.party)
        self._known_buyers: dict[Mainworld, tuple[dict[Good, int], Terms]] = {}
        self._week = f"{self.date.year} {week_in_year(self.date)}"
        self.ordered = [] if self.order is None else self._fill(self.order)

    @classmethod
    def of_ship(cls, world: Mainworld, date: Date, ship: Ship, broker: int = 0) -> "PortCall":
        return cls(world, date, ship.jump, party_of(ship, broker), ship)

    @lazy
    def record(self) -> Market:
        world = self.world
        return Market(
            world=world.place,
            rules=self.rules.name,
            classes=list(self.rules.trade_codes.classify(world.uwp)),
            week=week_of(self.date),
            offer=self.offer,
            resale=self.resales,
            destinations=[self._destination(other) for other in self.neighbours],
            rates=self.rules.rates_at(world),
            offers=self.offers,
            ship=self.ship,
            sales=self.sales(self.ship.cargo) if self.ship else [],
        )

    @lazy
    def neighbours(self) -> list[Mainworld]:
        """The worlds of the record's destinations, in the same order."""
        return self.world.neighbours(self.jump)

    @lazy
    def offers(self) -> list[Offer]:
        """Every lot for sale, with the black market's."""
        lots = self.rules.lots(self.world, self._week) if self.world.uwp.population else []
        return [self._priced(lot) for lot in lots]

    @lazy
    def offer(self) -> Offer | None:
        """The lawful lot at the lowest percentage of its base price."""
        return min(lawful(self.offers), key=attrgetter("percent"), default=None)

    @lazy
    def resales(self) -> list[Resale]:
        """What each good fetches, with the black market's."""
        if not self.world.uwp.population:
            return []
        table, faces = self.rules.resale_prices, self.rules.resale_dice(self.world, self._week)
        dms = self.rules.dms(self.rules.conditions(self.world)).resale
        quotes = []
        for row, good in enumerate(self.rules.goods):
            dice = list(faces[table.dice * row : table.dice * (row + 1)])
            dm = dms[good] + self.terms.resale_dm
            percent = table.at(sum(dice) + dm)
            price = good.price_at(percent)
            fee = nearest(price * self.terms.resale_fee, 100)
            row_of_table = good.code, good.name, good.base_price, good.unit
            quotes.append(Resale(*row_of_table, dice, dm, percent, price, fee, good.illegal))
        return quotes

    def sales(self, cargo: Iterable[Cargo]) -> list[Sale]:
        """Price each lot of a cargo. Where nobody lives, none can be sold."""
        quotes, sales = {quote.code: quote for quote in self.resales}, []
        for lot in cargo if quotes else ():
            quote = quotes[lot.code]
            price = quote.price - quote.broker_fee
            total = price * lot.quantity
            sales.append(Sale(lot, quote.percent, price, total, total - lot.total))
        return sales

    def load(self, destination: Mainworld) -> Load:
        """Choose what the ship takes to another world."""
        return self._load(destination, self._traffic(destination))

    def most_to_buy(self, offer: Offer) -> int:
        """Count the units of a lot that hold and funds allow, beside the rest of the order."""
        assert self.ship, "only a ship buys"
        others = [lot for lot in self.ordered if lot.code != offer.code]
        room = free_hold(self.ship) - sum(lot.tons for lot in others)
        money = max(self.ship.funds - sum(lot.total for lot in others), 0)
        most = min(offer.quantity, room // self.rules.good_by_code[offer.code].unit_tons)
        return most if most * unit_price(offer, most) <= money else money // unit_price(offer, 0)

    def resale_dms(self, destination: Mainworld) -> dict[Good, int]:
        """Return the party's whole DM for selling each good at another world."""
        dms, terms = self._buyers(destination)
        return {good: dm + terms.resale_dm for good, dm in dms.items()}

    def expected_resale(self, good: Good, destination: Mainworld) -> int:
        """Return the average price of one unit at another world, after any broker's fee."""
        if not destination.uwp.population:
            return 0
        table, (dms, terms) = self.rules.resale_prices, self._buyers(destination)
        percents, kept = table.total(dms[good] + terms.resale_dm), 100 - terms.resale_fee
        return nearest(good.base_price * percents * kept, table.outcomes * 100 * 100)

    def _fill(self, order: Mapping[str, int]) -> list[Cargo]:
        """Price an order, or refuse one that this market or this ship cannot fill."""
        offers, cargo = {offer.code: offer for offer in self.offers}, []
        if not self.ship:
            raise invalid("buy", "it needs a `ship`")
        for code, quantity in sorted(order.items()):
            if not (offer := offers.get(code)):
                raise invalid("buy", f"good {code} is not for sale here this week")
            if quantity > offer.quantity:
                raise invalid("buy", f"the lot of good {code} is {offer.quantity}, not {quantity}")
            good = self.rules.good_by_code[code]
            cargo.append(cargo_of(good, quantity, unit_price(offer, quantity)))
        if (tons := sum(lot.tons for lot in cargo)) > (room := free_hold(self.ship)):
            raise invalid("buy", f"that is {tons} tons, and the hold has room for {room}")
        if (cost := sum(lot.total for lot in cargo)) > max(self.ship.funds, 0):
            raise invalid("buy", f"that costs Cr{cost:,}, and the funds are Cr{self.ship.funds:,}")
        return cargo

    def _load(self, destination: Mainworld, traffic: Traffic) -> Load:
        assert self.ship, "only a ship takes a load"
        goods = self.rules.good_by_code
        trip = self.world, self.ship, self.world.hex.distance(destination.hex), traffic

        def resale(code: str) -> int:
            return self.expected_resale(goods[code], destination)

        if self.order is not None:
            bought = [Purchase(lot, lot.quantity * resale(lot.code)) for lot in self.ordered]
            return best_load(*trip, [], bought)
        lots = [(goods[each.code], each, resale(each.code)) for each in lawful(self.offers)]
        loads = (best_load(*trip, deals) for deals in ways_to_buy(lots))
        return max(loads, key=attrgetter("profit"))

    def _priced(self, lot: Lot) -> Offer:
        rules, good = self.rules, lot.good
        dm = rules.dms(rules.conditions(self.world)).purchase[good] + self.terms.purchase_dm
        percent = rules.purchase_prices.at(sum(lot.price_dice) + dm)
        price = good.price_at(percent)
        return Offer(
            *(good.code, good.name, good.base_price, good.unit, lot.price_dice, dm, percent, price),
            quantity=lot.quantity,
            total=lot.quantity * price,
            part_price=nearest(price * rules.part_lot_percent, 100),
            code_dice=lot.code_dice,
            quantity_dice=lot.quantity_dice,
            quantity_dm=rules.quantity_dm(self.world.uwp.population),
            broker_fee=nearest(price * self.terms.purchase_fee, 100),
            illegal=good.illegal,
        )

    def _traffic(self, destination: Mainworld) -> Traffic:
        if self.rules.has_traffic(self.world, destination):
            return self.rules.traffic(self.world, destination, self._week, self.party)
        return Traffic([], Passengers(0, 0, 0), 0, [], [])

    def _destination(self, world: Mainworld) -> Destination:
        traffic, distance = self._traffic(world), self.world.hex.distance(world.hex)
        fares = self.rules.fares(distance)
        dm = margin = None
        if (offer := self.offer) and world.uwp.population:
            good = self.rules.good_by_code[offer.code]
            dms, terms = self._buyers(world)
            dm = dms[good] + terms.resale_dm
            margin = self.expected_resale(good, world) - offer.price - offer.broker_fee
        return Destination(
            world=world.place,
            uwp=str(world.uwp),
            classes=list(self.rules.trade_codes.classify(world.uwp)),
            zone=zone_of(world),
            distance=distance,
            freight=traffic.freight,
            passengers=traffic.passengers,
            passenger_throws=traffic.passenger_throws,
            income=sum(traffic.freight) * fares.freight + fares_paid(traffic.passengers, fares),
            resale_dm=dm,
            expected_margin=margin,
            fares=fares,
            mail=traffic.mail,
            traffic_throws=traffic.throws,
            load=self._load(world, traffic) if self.ship else None,
        )

    def _buyers(self, world: Mainworld) -> tuple[dict[Good, int], Terms]:
        """Return a world's own DMs on resales, and the party's terms there."""
        if world not in self._known_buyers:
            dms = self.rules.dms(self.rules.conditions(world)).resale
            self._known_buyers[world] = dms, self.rules.terms(world.starport, self.party)
        return self._known_buyers[world]


def party_call(world: Mainworld, date: Date) -> PortCall:
    """Call at a market with the campaign's ship, if it has one, and no other option."""
    ship = ship_of(world.universe)
    return PortCall.of_ship(world, date, ship) if ship else PortCall(world, date)


def lawful(quotes: Iterable[Q]) -> list[Q]:
    return [quote for quote in quotes if not quote.illegal]


def week_of(date: Date) -> Week:
    week = week_in_year(date)
    last = 7 * week + 1
    return Week(str(Date(date.year, 1 if week == 1 else last - 6)), str(Date(date.year, last)))


def week_in_year(date: Date) -> int:
    """Number a date's week from 1 to 52. Day 001 is a holiday, and counts with the first."""
    return max(date.day - 2, 0) // 7 + 1
