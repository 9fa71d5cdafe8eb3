"""What every set of trade rules provides. Markets, runs, fares, jobs and rumours use only this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from schema.choices import TradeRules
from schema.markets import Passengers, PassengerThrow, Rates, TrafficThrow, TripFares
from schema.ships import ShipType
from worldgen.editions.trade_codes import TradeTable
from worldgen.politics.zones import zone_of
from worldgen.trade.goods import Conditions, Good, PriceTable, dms_that_apply
from worldgen.worlds.universe import Mainworld

MAIL_TONS = 5  # of one container
BASIC_TO_A_ROOM = 4

# An average is counted in these parts of one, which keeps it a whole number and so exact.
PARTS = 5 * 6**6
MEAN_DIE = PARTS * 7 // 2


class Party(NamedTuple):
    """All about the travellers that changes a price or the traffic."""

    skill: int = 0
    broker: int = 0  # the skill of a hired one, or 0 for none
    steward: int = 0
    armed: bool = False


class Terms(NamedTuple):
    """What a party's bargaining adds to the dice, and the broker's fees in percent."""

    purchase_dm: int
    resale_dm: int
    purchase_fee: int
    resale_fee: int


class Dms(NamedTuple):
    """A world's DMs for each good, in the order of the table."""

    purchase: dict[Good, int]
    resale: dict[Good, int]


class Lot(NamedTuple):
    """Goods for sale, with the dice for their price."""

    good: Good
    quantity: int
    code_dice: list[int]
    quantity_dice: list[int]
    price_dice: list[int]


class Traffic(NamedTuple):
    """What waits at one world to be carried to another."""

    freight: list[int]
    passengers: Passengers
    mail: int
    passenger_throws: list[PassengerThrow]
    throws: list[TrafficThrow]


class MeanTraffic(NamedTuple):
    """The average passengers, tons of freight and containers of mail, in `PARTS`."""

    high: int
    middle: int
    basic: int
    low: int
    freight: int
    mail: int


class Economy(NamedTuple):
    """All of a world that its averages depend on."""

    conditions: Conditions
    population: int
    traffic: Any  # whatever the rules' own `mean_traffic` needs


class Design(NamedTuple):
    """A row of a table of standard ships."""

    tons: int
    jump: int
    staterooms: int  # with one for each of the crew
    low_berths: int
    crew: str  # a letter for each: pilot, navigator, engineer, steward, medic or other
    hold: int
    price: int


class Service(NamedTuple):
    """The work that each level of Steward skill can do, and the work of one passenger."""

    per_level: int
    high: int
    middle: int


class TradeRuleset(ABC):
    """A `week` is the year and the week's number, as they stand in the names of streams."""

    name: TradeRules
    title: str
    trade_codes: TradeTable
    goods: Sequence[Good]
    purchase_prices: PriceTable
    resale_prices: PriceTable
    rates: Rates
    designs: Mapping[ShipType, Design]
    service: Service

    has_one_lot = False
    part_lot_percent = 100
    good_price, high_price = 130, 150  # the least percentages that make a job, and a rumour
    splits_freight = False
    throws_for_mail = False  # or else an armed ship has one container on every trip
    distance_matters = False  # to fares or to traffic
    charges_for_empty_berths = False  # for life support

    def __init__(self) -> None:
        self.good_by_code = {good.code: good for good in self.goods}
        self.dms = cache(self._dms)  # a few hundred at most

    # Goods and prices

    def conditions(self, world: Mainworld) -> Conditions:
        """List all that DMs on prices depend on."""
        return self.trade_codes.classify(world.uwp)

    def _dms(self, conditions: Conditions) -> Dms:
        purchase, resale = {}, {}
        for good in self.goods:
            purchase[good], resale[good] = self.net_dms(
                dms_that_apply(good.purchase_dms, conditions),
                dms_that_apply(good.resale_dms, conditions),
            )
        return Dms(purchase, resale)

    @abstractmethod
    def net_dms(self, purchase: list[int], resale: list[int]) -> tuple[int, int]:
        """Make one DM for buying a good, and one for selling it, of those that apply."""

    @abstractmethod
    def terms(self, starport: str, party: Party) -> Terms: ...

    def quantity_dm(self, population: int) -> int:
        return 0

    @abstractmethod
    def lots(self, world: Mainworld, week: str) -> list[Lot]:
        """Throw for what an inhabited world has for sale, in the order of the table."""

    @abstractmethod
    def mean_lots(self, conditions: Conditions, population: int) -> dict[Good, int]:
        """Return how often in a week a quantity of each lawful good is thrown, in `PARTS`."""

    @abstractmethod
    def resale_dice(self, world: Mainworld, week: str) -> bytes:
        """Throw the dice for the resale of each good in turn."""

    # Passengers, freight and mail

    def is_open(self, world: Mainworld) -> bool:
        """Say whether any traffic leaves a world."""
        return world.uwp.population > 0 and zone_of(world) != "R"

    def has_traffic(self, origin: Mainworld, destination: Mainworld) -> bool:
        return self.is_open(origin) and self.is_open(destination)

    @abstractmethod
    def traffic(
        self, origin: Mainworld, destination: Mainworld, week: str, party: Party
    ) -> Traffic:
        """Throw for the traffic between two worlds that have any."""

    @abstractmethod
    def economy(self, world: Mainworld) -> Economy: ...

    @abstractmethod
    def mean_traffic(
        self, origin: Economy, destination: Economy, parsecs: int, party: Party
    ) -> MeanTraffic: ...

    def fares(self, parsecs: int) -> TripFares:
        """Return the fares for one jump."""
        rates = self.rates
        return TripFares(
            rates.high_passage, rates.middle_passage, None, rates.low_passage, rates.freight
        )

    # A ship's costs

    def rates_at(self, world: Mainworld) -> Rates:
        return self.rates

    def berthing(self, world: Mainworld) -> int:
        """Return the fee for a stay. A port that has a fee of its own keeps it under any rules."""
        if world.port.berthing is not None:
            return world.port.berthing
        return 0 if world.starport == "X" else self.rates_at(world).berthing


def throw_dice(world: Mainworld, purpose: str, count: int) -> list[int]:
    """Return the first faces of one of a world's streams."""
    return list(world.stream(purpose, count).faces[:count])


def count_passengers(throws: list[PassengerThrow]) -> Passengers:
    counts = {
        throw.passage: max(0, sum(throw.added) - sum(throw.subtracted) + throw.dm) * throw.times
        for throw in throws
    }
    return Passengers(**{"high": 0, "middle": 0, "low": 0} | counts)
