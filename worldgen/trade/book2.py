"""Trade by Traveller Book 2 (1977), from public transcriptions."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from schema.choices import TradeRules
from schema.markets import PassengerThrow, Rates
from schema.ships import ShipType
from worldgen.core.digits import by_digit, dms
from worldgen.editions.trade_codes import BOOK_2, TradeTable
from worldgen.trade.goods import FACES, ITEM, Conditions, Good, PriceTable, ways
from worldgen.trade.ruleset import (
    MEAN_DIE,
    PARTS,
    Design,
    Economy,
    Lot,
    MeanTraffic,
    Party,
    Service,
    Terms,
    TradeRuleset,
    Traffic,
    count_passengers,
    throw_dice,
)
from worldgen.worlds.universe import Mainworld


class Berths(NamedTuple):
    """A row of the passenger table.

    Each kind of passage has the dice to add and the dice to take away at the origin, and a DM for
    the destination.
    """

    dice: tuple[tuple[int, int], ...]
    dms: tuple[int, ...]


# fmt: off
GOODS = (
    #                                  base price  purchase DMs      resale DMs        lot
    Good("11", "Textiles",                  3_000, "Ag-7 Na-5 Ni-3", "Ag-6 Na+1 Ri+3", 3, 5),
    Good("12", "Polymers",                  7_000, "In-2 Ri-3 Po+2", "In-2 Ri+3",      4, 5),
    Good("13", "Liquor",                   10_000, "Ag-4",           "Ag-3 In+1 Ri+2", 1, 5),
    Good("14", "Wood",                      1_000, "Ag-6",           "Ag-6 In+1 Ri+2", 2, 10),
    Good("15", "Crystals",                 20_000, "Na-3 In+4",      "Na-3 In+3 Ri+3", 1, 1),
    Good("16", "Radioactives",          1_000_000, "In+7 Ni-3 Ri+5", "In+6 Ni-3 Ri-4", 1, 1),
    Good("21", "Steel",                       500, "In-2 Ri-1 Po+1", "In-2 Ri-1 Po+3", 4, 10),
    Good("22", "Copper",                    2_000, "In-3 Ri-2 Po+1", "In-3 Ri-1",      2, 10),
    Good("23", "Aluminum",                  1_000, "In-3 Ri-2 Po+1", "In-3 Ni+4 Ri-1", 5, 10),
    Good("24", "Tin",                       9_000, "In-3 Ri-2 Po+1", "In-3 Ri-1",      3, 10),
    Good("25", "Silver",                   70_000, "In+5 Ri-1 Po+2", "In+5 Ri-1",      1, 5),
    Good("26", "Special Alloys",          200_000, "In-3 Ni+5 Ri-2", "In-3 Ni+4 Ri-1", 1, 1),
    Good("31", "Petrochemicals",           10_000, "Na-4 In+1 Ni-5", "Na-4 In+3 Ni-5", 6, 5),
    Good("32", "Grain",                       300, "Ag-2 Na+1 In+2", "Ag-2",           8, 5),
    Good("33", "Meat",                      1_500, "Ag-2 Na+2 In+3", "Ag-2 In+2 Po+1", 4, 5),
    Good("34", "Spices",                    6_000, "Ag-2 Na+3 In+2", "Ag-2 Ri+2 Po+3", 1, 5),
    Good("35", "Fruit",                     1_000, "Ag-3 Na+1 In+2", "Ag-2 In+3 Po+2", 2, 5),
    Good("36", "Pharmaceuticals",         100_000, "Na-3 In+4 Po+3", "Na-3 In+5 Ri+4", 1, 1),
    Good("41", "Gems",                  1_000_000, "In+4 Ni-8 Po-3", "In+4 Ni-2 Ri+8", 1, 1),
    Good("42", "Firearms",                 30_000, "In-3 Ri-2 Po+3", "In-2 Ri-1 Po+3", 2, 1),
    Good("43", "Ammunition",               30_000, "In-3 Ri-2 Po+3", "In-2 Ri-1 Po+3", 2, 1),
    Good("44", "Blades",                   10_000, "In-3 Ri-2 Po+3", "In-2 Ri-1 Po+3", 2, 1),
    Good("45", "Tools",                    10_000, "In-3 Ri-2 Po+3", "In-2 Ri-1 Po+3", 2, 1),
    Good("46", "Body Armor",               50_000, "In-1 Ri-3 Po+3", "In-2 Ri+1 Po+4", 2, 1),
    Good("51", "Aircraft",              1_000_000, "In-4 Ri-3",      "Ni+2 Po+1",      1, 1, ITEM),
    Good("52", "Air/raft",              6_000_000, "In-3 Ri-2",      "Ni+2 Po+1",      1, 1, ITEM),
    Good("53", "Computers",            10_000_000, "In-2 Ri-2",      "Ag-3 Ni+2 Po+1", 1, 1, ITEM),
    Good("54", "All Terrain Vehicles",  3_000_000, "In-2 Ri-2",      "Ag+1 Ni+2 Po+1", 1, 1, ITEM),
    Good("55", "Armored Vehicles",      7_000_000, "In-5 Ri-2 Po+4", "Ag+2 Na-2 Ri+1", 1, 1, ITEM),
    Good("56", "Farm Machinery",          150_000, "In-5 Ri-2",      "Ag+5 Na-8 Po+1", 1, 1, ITEM),
    Good("61", "Electronics Parts",       100_000, "In-4 Ri-3",      "Ni+2 Po+1",      1, 5),
    Good("62", "Mechanical Parts",         75_000, "In-5 Ri-3",      "Ag+2 Ni+3",      1, 5),
    Good("63", "Cybernetic Parts",        250_000, "In-4 Ri-1",      "Ag+1 Na+2 Ni+4", 1, 5),
    Good("64", "Computer Parts",          150_000, "In-5 Ri-3",      "Ag+1 Na+2 Ni+3", 1, 5),
    Good("65", "Machine Tools",           750_000, "In-5 Ri-4",      "Ag+1 Na+2 Ni+3", 1, 5),
    Good("66", "Vacc Suits",              400_000, "Na-5 In-3 Ri-1", "Na-1 Ni+2 Po+1", 1, 5),
)

# On the tens die of the lot, by population.
LOT_DM = dms({"0-5": -1, "9+": +1})

ACTUAL_VALUE = PriceTable(dice=2, lowest=2, percents=(
    # 2   3   4   5   6    7    8    9   10   11   12   13   14   15
     40, 50, 70, 80, 90, 100, 110, 120, 130, 150, 170, 200, 300, 400,
))

# By population. (3, 2) is 3D-2D.
PASSENGERS = by_digit([
    #              high    middle  low       DMs as destination
    ("2",  Berths(((1, 1), (1, 1), (3, 1)), (-1, -2, -4))),
    ("3",  Berths(((3, 2), (2, 2), (3, 1)), (-1, -1, -3))),
    ("4",  Berths(((3, 3), (3, 3), (4, 1)), (-1, -1, -2))),
    ("5",  Berths(((3, 2), (3, 2), (4, 1)), ( 0, -1, -1))),
    ("6",  Berths(((3, 2), (3, 2), (3, 0)), ( 0,  0, -1))),
    ("7",  Berths(((3, 2), (3, 2), (3, 0)), ( 0,  0,  0))),
    ("8",  Berths(((2, 1), (3, 2), (4, 0)), (+1,  0,  0))),
    ("9",  Berths(((2, 1), (2, 1), (4, 0)), (+1, +1,  0))),
    ("A+", Berths(((2, 1), (2, 1), (4, 0)), (+1, +1, +2))),
])

DESIGNS = {
    #                            tons jump rooms low  crew         hold  price
    ShipType.SCOUT:       Design(100, 2,   4,    0,   "P",         3,     29_430_000),
    ShipType.FREE_TRADER: Design(200, 1,   10,   20,  "PESM",      82,    37_080_000),
    ShipType.FAR_TRADER:  Design(200, 2,   10,   4,   "PES",       61,    66_175_000),
    ShipType.MERCHANT:    Design(400, 1,   13,   9,   "PNESM",     200,  100_035_000),
    ShipType.LINER:       Design(600, 3,   30,   20,  "PNEEESSSM", 129,  245_970_000),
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
    stateroom=2_000,
    low_berth=100,
)
PASSAGES = ("high", "middle", "low")
TONS_A_PIP = 5
BROKER_PERCENT = 5  # for each point of the broker's DM

# Where each throw begins in the stream "market". A lot has up to 8 dice, and each resale 2.
_CODE, _PRICE, _QUANTITY, _RESALES = 0, 2, 4, 12
# In the stream "traffic", each passage has 6 dice, and the freight comes after them.
_PASSAGES_AT, _FREIGHT = (0, 6, 12), 18


class Book2(TradeRuleset):
    name = TradeRules.BOOK2
    title = "Book 2 (1977)"
    trade_codes = TradeTable(BOOK_2)
    goods = GOODS
    purchase_prices = resale_prices = ACTUAL_VALUE
    rates = RATES
    designs = DESIGNS
    service = Service(per_level=8, high=1, middle=0)
    has_one_lot = True
    part_lot_percent = 101

    def net_dms(self, purchase: list[int], resale: list[int]) -> tuple[int, int]:
        return sum(purchase), sum(resale)

    def terms(self, starport: str, party: Party) -> Terms:
        """Add skill and broker together, to a resale only."""
        return Terms(0, party.skill + party.broker, 0, BROKER_PERCENT * party.broker)

    def lots(self, world: Mainworld, week: str) -> list[Lot]:
        faces = throw_dice(world, f"market {week}", _RESALES)
        tens, units = code_dice = faces[_CODE:_PRICE]
        good = good_at(tens, units, world.uwp.population)
        dice = faces[_QUANTITY : _QUANTITY + good.dice]
        return [Lot(good, sum(dice) * good.times, code_dice, dice, faces[_PRICE:_QUANTITY])]

    def mean_lots(self, conditions: Conditions, population: int) -> dict[Good, int]:
        throws = Counter(good_at(*dice, population) for dice in product(FACES, FACES))
        return {good: count * PARTS // 36 for good, count in throws.items()}

    def resale_dice(self, world: Mainworld, week: str) -> bytes:
        return world.stream(f"market {week}", _RESALES + 2 * len(GOODS)).faces[_RESALES:]

    def traffic(
        self, origin: Mainworld, destination: Mainworld, week: str, party: Party
    ) -> Traffic:
        here, there = origin.uwp.population, destination.uwp.population
        x, y = destination.hex
        faces = throw_dice(origin, f"traffic {week} {x},{y}", _FREIGHT + there)
        rows = zip(PASSAGES, _PASSAGES_AT, _passenger_dice(here, there), strict=False)
        throws = [
            PassengerThrow(passage, faces[at : at + plus], faces[at + plus : at + plus + minus], dm)
            for passage, at, ((plus, minus), dm) in rows
        ]
        freight = [TONS_A_PIP * face for face in faces[_FREIGHT:]]
        return Traffic(freight, count_passengers(throws), int(party.armed), throws, [])

    def economy(self, world: Mainworld) -> Economy:
        return Economy(self.conditions(world), world.uwp.population, None)

    def mean_traffic(
        self, origin: Economy, destination: Economy, parsecs: int, party: Party
    ) -> MeanTraffic:
        high, middle, low = _mean_passengers(origin.population, destination.population)
        freight = destination.population * MEAN_DIE * TONS_A_PIP
        return MeanTraffic(high, middle, 0, low, freight, PARTS * party.armed)


def good_at(tens: int, units: int, population: int) -> Good:
    """Return the good that two dice choose."""
    tens = max(1, min(tens + LOT_DM[population], 6))
    return GOODS[6 * (tens - 1) + units - 1]


def _passenger_dice(origin: int, destination: int) -> list[tuple[tuple[int, int], int]]:
    """List the dice and the DM of each passage, or none if a population is off the table."""
    if origin not in PASSENGERS or destination not in PASSENGERS:
        return []
    return list(zip(PASSENGERS[origin].dice, PASSENGERS[destination].dms, strict=True))


@cache
def _mean_passengers(origin: int, destination: int) -> list[int]:
    return [
        sum(max(0, result + dm) * count for result, count in ways(*dice).items())
        * (PARTS // 6 ** sum(dice))
        for dice, dm in _passenger_dice(origin, destination)
    ] or [0, 0, 0]
