"""The records of a world's market, and of a region's trade. All money is in whole credits."""

from dataclasses import dataclass

from schema.answers import Answer
from schema.worlds import Place


@dataclass
class Week:
    """Weeks begin on day 002, and day 001 belongs to the first."""

    start: str
    """Its first day, `DDD-YYYY`."""
    end: str
    """Its last day."""


@dataclass
class Quote:
    code: str
    """The good's row in the table, from `11` to `66`."""
    good: str
    """Its name, like `Textiles`."""
    base_price: int
    """Of one unit."""
    unit: str
    """`ton` or `item`."""
    dice: list[int]
    """The two dice thrown for the price."""
    dm: int
    """The DMs of the world's classes. A resale adds `skill` and `broker`."""
    percent: int
    """The price as a percentage of the base price."""
    price: int
    """Of one unit."""


@dataclass
class Offer(Quote):
    """The one lot of goods that a world has for sale in a week."""

    quantity: int
    """How many units the lot has."""
    total: int
    """The price of the whole lot."""
    part_price: int
    """The price of one unit to a buyer of part of the lot, which is 1% more."""
    code_dice: list[int]
    """The two dice that chose the good, before the population's DM on the first."""
    quantity_dice: list[int]
    """The dice that gave the quantity."""


@dataclass
class Resale(Quote):
    """What a world's buyers pay for one good in a week."""

    broker_fee: int
    """What the broker takes out of the price of one unit."""


@dataclass
class Passengers:
    """How many travellers want each kind of passage."""

    high: int
    """Those who want a stateroom with a steward."""
    middle: int
    """Those who want a stateroom."""
    low: int
    """Those who want a low berth, in cold sleep."""


@dataclass
class PassengerThrow:
    """The dice behind a number of passengers. A total below 0 is none."""

    passage: str
    """`high`, `middle` or `low`."""
    added: list[int]
    """The faces that are added."""
    subtracted: list[int]
    """The faces that are taken away."""
    dm: int
    """From the destination's population."""


@dataclass
class Destination:
    """What waits at a market to be carried to one other world."""

    world: Place
    uwp: str
    """The destination's."""
    classes: list[str]
    """The destination's trade classes by Book 2."""
    zone: str | None
    """The destination's travel zone, like `A` (amber) or `R` (red)."""
    distance: int
    """In parsecs."""
    freight: list[int]
    """The tons of each lot, which is five times its die. A lot cannot be split."""
    passengers: Passengers
    passenger_throws: list[PassengerThrow]
    """Empty where nobody travels between the two worlds."""
    income: int
    """What all of the freight and all of the passengers would pay."""
    resale_dm: int | None
    """The DM for reselling the offer there, with `skill` and `broker`. Null when there is no
    offer here, or no buyer there."""
    expected_margin: int | None
    """The average gain on one unit of the offer resold there, after the broker's fee. A loss is
    negative."""


@dataclass(frozen=True)
class Rates:
    """The fixed prices, which are the same on every world."""

    freight: int
    """Earned for a ton."""
    high_passage: int
    """Earned for one traveller, each jump."""
    middle_passage: int
    """Earned for one traveller, each jump."""
    low_passage: int
    """Earned for one traveller, each jump."""
    mail: int
    """Earned each trip by an armed ship that keeps 5 tons for mail."""
    refined_fuel: int
    """For a ton."""
    unrefined_fuel: int
    """For a ton."""
    berthing: int
    """For six days."""
    stateroom: int
    """Life support for a stateroom, each trip."""
    low_berth: int
    """Life support for a low berth, each trip."""


@dataclass
class Market:
    """One world's market in one week."""

    world: Place
    """The world at which `offer` is bought and `resale` is paid."""
    rules: str
    """Always `book2`: the trade rules of 1977 apply under every ruleset."""
    classes: list[str]
    """The world's trade classes by Book 2, which may differ from its ruleset's trade codes."""
    week: Week
    offer: Offer | None
    """Null at population 0."""
    resale: list[Resale]
    """All 36 goods, by code. Empty at population 0."""
    destinations: list[Destination]
    """Every world within the jump, nearest first."""
    rates: Rates


@dataclass(frozen=True)
class Prospect:
    """A good that is worth carrying from one world to another."""

    code: str
    """The good's row in the table, from `11` to `66`."""
    good: str
    """Its name."""
    purchase_dm: int
    """Where it is bought."""
    resale_dm: int
    """Where it is sold."""
    margin_percent: int
    """The average resale price less the average purchase price, in percent of the base price."""


@dataclass(frozen=True)
class Leg:
    """What one trip earns on average, before costs, with room and credit for all that offers."""

    freight: int
    """The credits earned by carrying it."""
    passengers: int
    """The credits earned by carrying them."""
    speculation: int
    """From buying the week's lot whenever its price is below its average resale price."""
    expected: int
    """The three together."""
    goods: tuple[Prospect, ...]
    """Up to three goods to watch for, the best margin first."""


@dataclass
class Run:
    """A round trip between two worlds."""

    start: Place
    """The end that comes first in hex order."""
    end: Place
    distance: int
    """In parsecs."""
    expected: int
    """The average earnings there and back."""
    there: Leg
    back: Leg


@dataclass
class Main:
    """A chain of two or more worlds, each one parsec from another."""

    hub: Place
    """Its most populous world. Among equals, the one with the best starport."""
    size: int
    """How many worlds it has in the region."""
    continues: bool
    """Whether it runs on past the region's edge."""
    worlds: list[Place]
    """Those in the region, in hex order."""


@dataclass
class Trade:
    """Where a trader does best in a sector or a subsector."""

    region: Place
    rules: str
    """Always `book2`: the trade rules of 1977 apply under every ruleset."""
    jump: int
    """The longest run that was considered, in parsecs."""
    runs: list[Run]
    """The best first. Both ends are in the region."""
    mains: list[Main]
    """The largest first."""


@dataclass
class MarketAnswer(Answer):
    """A world's market."""

    market: Market


@dataclass
class TradeAnswer(Answer):
    """A region's best runs, and its mains."""

    trade: Trade
