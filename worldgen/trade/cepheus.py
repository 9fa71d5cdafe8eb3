"""Trade by the Cepheus Engine, from its System Reference Document and public programs."""

from collections.abc import Iterator
from typing import NamedTuple

from schema.choices import Rules, TradeRules
from schema.markets import PassengerThrow, Rates, TrafficThrow
from schema.ships import ShipType
from worldgen.core.roller import Roller
from worldgen.editions.registry import RULESETS
from worldgen.trade import later
from worldgen.trade.goods import Conditions, Good, PriceTable
from worldgen.trade.ruleset import (
    MEAN_DIE,
    PARTS,
    Design,
    Economy,
    MeanTraffic,
    Party,
    Terms,
    Traffic,
    count_passengers,
    throw_dice,
)
from worldgen.worlds.universe import Mainworld


class Roll(NamedTuple):
    """A cell of the traffic table. `Roll(3, times=10)` is 3D × 10, and `Roll(1, -1)` 1D − 1."""

    dice: int
    dm: int = 0
    times: int = 1
    sides: int = 6

    def read(self, faces: list[int]) -> list[int]:
        """Take its dice from the first faces. A D3 is half a D6, rounded up."""
        return [(face * self.sides + 5) // 6 for face in faces[: self.dice]]

    @property
    def mean(self) -> int:
        """In `PARTS`. No cell's result can fall below 0."""
        return (self.dice * (self.sides + 1) * PARTS // 2 + self.dm * PARTS) * self.times


# fmt: off
# The book gives the common goods no numbers, so these codes are our own.
COMMON_GOODS = (
    Good("01", "Basic Consumable Goods",    1_000, "", "", 2, 5),
    Good("02", "Basic Electronics",        25_000, "", "", 2, 5),
    Good("03", "Basic Machine Parts",      10_000, "", "", 2, 5),
    Good("04", "Basic Manufactured Goods", 20_000, "", "", 2, 5),
    Good("05", "Basic Raw Materials",       5_000, "", "", 2, 5),
    Good("06", "Basic Unrefined Ore",       2_000, "", "", 2, 5),
)
TRADE_GOODS = (
    #                                         base price  purchase     sale         lot
    Good("11", "Advanced Electronics",           100_000, "Ht+2 In+3", "Ni+2 Po+1", 1, 5),
    Good("12", "Advanced Manufactured Goods",    200_000, "In+3 Ri+2", "Ag+1 Ni+2", 1, 5),
    Good("13", "Agricultural Equipment",         150_000, "In+3 Ri+2", "Ag+2 Ga+1", 1, 1),
    Good("14", "Animal Products",                  1_500, "Ag+2 Ga+3", "Hi+2 Ri+1", 4, 5),
    Good("15", "Collectibles",                    50_000, "In+2 Ri+3", "Hi+2 Ni+1", 1, 1),
    Good("16", "Computers & Computer Parts",     150_000, "Ht+3 In+2", "Na+1 Ni+2", 2, 1),
    Good("21", "Crystals & Gems",                 20_000, "Ni+3 Na+2", "In+1 Ri+2", 1, 5),
    Good("22", "Cybernetic Parts",               250_000, "Ht+3 Ri+2", "Na+1 Ni+2", 1, 5),
    Good("23", "Food Service Equipment",           4_000, "In+3 Na+2", "Ag+1 Ni+2", 2, 1),
    Good("24", "Furniture",                        5_000, "Ag+2 Ga+3", "Hi+1 Ri+2", 4, 1),
    Good("25", "Gambling Devices & Equipment",     4_000, "Hi+2 Ri+3", "Na+2 Ni+1", 1, 1),
    Good("26", "Grav Vehicles",                  160_000, "Ht+3 Ri+2", "Ni+2 Po+1", 1, 1),
    Good("31", "Grocery Products",                 6_000, "Ag+3 Ga+2", "Hi+1 Ri+2", 1, 5),
    Good("32", "Household Appliances",            12_000, "Hi+2 In+3", "Na+1 Ni+2", 4, 1),
    Good("33", "Industrial Supplies",             75_000, "In+3 Ri+2", "Na+1 Ni+2", 2, 1),
    Good("34", "Liquor & Other Intoxicants",      15_000, "Ag+3 Ga+2", "In+1 Ri+2", 1, 5),
    Good("35", "Luxury Goods",                   150_000, "Ag+2 Ga+3", "In+1 Ri+2", 1, 1),
    Good("36", "Manufacturing Equipment",        750_000, "In+3 Ri+2", "Na+1 Ni+2", 1, 5),
    Good("41", "Medical Equipment",               50_000, "Ht+2 Ri+3", "Hi+1 In+2", 1, 5),
    Good("42", "Petrochemicals",                  10_000, "Na+2 Ni+3", "Ag+1 In+2", 2, 5),
    Good("43", "Pharmaceuticals",                100_000, "Ht+3 Wa+2", "In+2 Ri+1", 1, 1),
    Good("44", "Polymers",                         7_000, "In+2 Ri+3", "Ni+2 Va+1", 4, 5),
    Good("45", "Precious Metals",                 50_000, "As+3 Ic+2", "In+1 Ri+2", 1, 1),
    Good("46", "Radioactives",                 1_000_000, "As+2 Ni+3", "In+2 Ht+1", 1, 1),
    Good("51", "Robots & Drones",                500_000, "Ht+3 In+2", "Ni+1 Ri+2", 1, 5),
    Good("52", "Scientific Equipment",            50_000, "Ht+3 Ri+2", "Hi+2 Ni+1", 1, 5),
    Good("53", "Survival Gear",                    4_000, "Ga+3 Ri+2", "Fl+2 Va+1", 2, 1),
    Good("54", "Textiles",                         3_000, "Ag+3 Ni+2", "Na+1 Ri+2", 3, 5),
    Good("55", "Uncommon Raw Materials",          50_000, "Ag+3 Ni+2", "In+2 Na+1", 2, 5),
    Good("56", "Uncommon Unrefined Ores",         20_000, "As+2 Va+1", "In+2 Na+1", 2, 5),
)
BLACK_MARKET = (
    Good("61", "Illicit Luxury Goods",      150_000, "Ag+2 Ga+3", "In+4 Ri+6", 1, 1, illegal=True),
    Good("62", "Illicit Pharmaceuticals",   100_000, "Ht+3 Wa+2", "In+6 Ri+4", 1, 1, illegal=True),
    Good("63", "Medical Research Material",  50_000, "Ht+2 Ri+3", "In+6 Na+4", 1, 5, illegal=True),
    Good("64", "Military Equipment",        150_000, "Ht+3 In+2", "Hi+6 Ni+4", 2, 1, illegal=True),
    Good("65", "Personal Weapons & Armor",   30_000, "In+3 Ri+2", "Ni+6 Po+4", 2, 1, illegal=True),
)

PURCHASE_PRICES = PriceTable(dice=2, lowest=2, percents=(
    # 2    3    4    5    6    7    8   9  10  11  12  13  14  15  16
    200, 180, 160, 140, 120, 110, 100, 90, 80, 70, 60, 50, 40, 30, 20,
))
SALE_PRICES = PriceTable(dice=2, lowest=2, percents=(
    # 2  3   4   5   6   7    8    9   10   11   12   13   14   15   16
    40, 50, 60, 70, 80, 90, 100, 110, 120, 140, 160, 180, 200, 300, 400,
))
BEST_BROKER = {"A": 4, "B": 3, "C": 2, "D": 1, "E": 1, "X": 0}  # by starport
BROKER_PERCENT = 5  # for each level

TRAFFIC = {
    # origin  high          middle                low               tons of freight
    "A": (Roll(3),     Roll(3),              Roll(3, times=3), Roll(3, times=10)),
    "B": (Roll(2),     Roll(3),              Roll(3, times=3), Roll(3, times=5)),
    "C": (Roll(1, -1), Roll(2),              Roll(3),          Roll(3, times=2)),
    "D": (Roll(0),     Roll(1, -1),          Roll(2),          Roll(3)),
    "E": (Roll(0),     Roll(1, -1, sides=3), Roll(1, -1),      Roll(1)),
    "X": (Roll(0),     Roll(0),              Roll(0),          Roll(0)),
}

DESIGNS = {
    #                            tons jump rooms low  crew        hold  price
    ShipType.SCOUT:       Design(100, 2,   4,    0,   "PNE",      16,   35_928_000),  # courier
    ShipType.FREE_TRADER: Design(200, 1,   10,   20,  "PNE",      85,   34_929_000),  # merchant
    ShipType.FAR_TRADER:  Design(300, 1,   25,   12,  "PNESSOOO", 75,   82_314_000),  # frontier
    ShipType.MERCHANT:    Design(400, 1,   4,    0,   "PNE",      261,  59_814_000),  # freighter
    ShipType.LINER:       Design(300, 1,   35,   20,  "PNESSSS",  46,   70_209_000),
}
# fmt: on

RATES = Rates(
    freight=1_000,
    high_passage=10_000,
    middle_passage=8_000,
    low_passage=1_000,
    mail=25_000,
    refined_fuel=500,
    unrefined_fuel=100,
    berthing=100,
    stateroom=later.STATEROOM,
    low_berth=later.LOW_BERTH,
)
PASSAGES = ("high", "middle", "low")

_CELL_DICE = 3  # in the stream "traffic", for each column in turn


class Cepheus(later.LaterTradeRuleset):
    name = TradeRules.CEPHEUS
    title = "the Cepheus Engine"
    trade_codes = RULESETS[Rules.CEPHEUS].trade_codes
    goods = (*COMMON_GOODS, *TRADE_GOODS, *BLACK_MARKET)
    purchase_prices, resale_prices = PURCHASE_PRICES, SALE_PRICES
    rates = RATES
    designs = DESIGNS
    splits_freight = True

    def terms(self, starport: str, party: Party) -> Terms:
        """Put a hired broker in the party's place, if the port has one."""
        broker = min(party.broker, BEST_BROKER[starport])
        dm, fee = broker or party.skill, BROKER_PERCENT * broker
        return Terms(dm, dm, fee, fee)

    def stock(self, conditions: Conditions) -> list[Good]:
        return list(COMMON_GOODS)

    def further_goods(self, world: Mainworld, roller: Roller) -> Iterator[list[int]]:
        return (roller.faces(2) for _ in range(roller.throw(1)))

    def mean_lots(self, conditions: Conditions, population: int) -> dict[Good, int]:
        return dict.fromkeys(COMMON_GOODS, PARTS) | dict.fromkeys(TRADE_GOODS, MEAN_DIE // 36)

    def traffic(
        self, origin: Mainworld, destination: Mainworld, week: str, party: Party
    ) -> Traffic:
        x, y = destination.hex
        *passages, freight = row = TRAFFIC[origin.starport]
        faces = throw_dice(origin, f"{self.name} traffic {week} {x},{y}", _CELL_DICE * len(row))
        *thrown, freight_dice = (roll.read(faces[_CELL_DICE * at :]) for at, roll in enumerate(row))
        passengers = [
            PassengerThrow(passage, dice, [], roll.dm, roll.times)
            for passage, roll, dice in zip(PASSAGES, passages, thrown, strict=True)
            if dice
        ]
        tons = sum(freight_dice) * freight.times
        return Traffic(
            [tons] if tons else [],
            count_passengers(passengers),
            _mail(origin.starport, party),
            passengers,
            [TrafficThrow("freight", [], 0, freight_dice, freight.times)] if tons else [],
        )

    def economy(self, world: Mainworld) -> Economy:
        return Economy(self.conditions(world), world.uwp.population, world.starport)

    def mean_traffic(
        self, origin: Economy, destination: Economy, parsecs: int, party: Party
    ) -> MeanTraffic:
        high, middle, low, freight = _MEANS[origin.traffic]
        return MeanTraffic(high, middle, 0, low, freight, PARTS * _mail(origin.traffic, party))


_MEANS = {starport: [roll.mean for roll in row] for starport, row in TRAFFIC.items()}


def _mail(starport: str, party: Party) -> int:
    return int(party.armed and starport != "X")
