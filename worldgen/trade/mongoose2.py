"""Trade by Mongoose's second edition (2022), from public programs."""
# ruff: noqa: E501

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from schema.choices import Rules, TradeRules
from schema.markets import PassengerThrow, Rates, TrafficThrow, TripFares
from schema.ships import ShipType
from worldgen.core.digits import dms
from worldgen.core.roller import Roller
from worldgen.editions.registry import RULESETS
from worldgen.politics.zones import zone_of
from worldgen.trade import book2, later
from worldgen.trade.goods import Conditions, Good, PriceTable, ways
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


class TrafficDms(NamedTuple):
    """What one world adds to the throws, as origin or as destination."""

    passengers: int
    freight: int
    mail: int  # as origin only


# fmt: off
LAWFUL_GOODS = (
    #                                         base price  purchase DMs           sale DMs               lot
    Good("11", "Common Electronics",             20_000, "In+2 Ri+1 Ht+3",      "Ni+2 Lt+1 Po+1",      2, 10),
    Good("12", "Common Industrial Goods",        10_000, "Na+2 In+5",           "Ni+3 Ag+2",           2, 10),
    Good("13", "Common Manufactured Goods",      20_000, "Na+2 In+5",           "Ni+3 Hi+2",           2, 10),
    Good("14", "Common Raw Materials",            5_000, "Ag+3 Ga+2",           "In+2 Po+2",           2, 20),
    Good("15", "Common Consumables",                500, "Ag+3 Wa+2 Ga+1 As-4", "As+1 Fl+1 Ic+1 Hi+1", 2, 20),
    Good("16", "Common Ore",                      1_000, "As+4",                "In+3 Ni+1",           2, 20),
    Good("21", "Advanced Electronics",          100_000, "In+2 Ht+3",           "Ni+1 Ri+2 As+3",      1, 5),
    Good("22", "Advanced Machine Parts",         75_000, "In+2 Ht+1",           "As+2 Ni+1",           1, 5),
    Good("23", "Advanced Manufactured Goods",   100_000, "In+1",                "Hi+1 Ri+2",           1, 5),
    Good("24", "Advanced Weapons",              150_000, "Ht+2",                "Po+1 Amber+2 Red+4",  1, 5),
    Good("25", "Advanced Vehicles",             180_000, "Ht+2",                "As+2 Ri+2",           1, 5),
    Good("26", "Biochemicals",                   50_000, "Ag+1 Wa+2",           "In+2",                1, 5),
    Good("31", "Crystals & Gems",                20_000, "As+2 De+1 Ic+1",      "In+3 Ri+2",           1, 5),
    Good("32", "Cybernetics",                   250_000, "Ht+1",                "As+1 Ic+1 Ri+2",      1, 1),
    Good("33", "Live Animals",                   10_000, "Ag+2",                "Lo+3",                1, 10),
    Good("34", "Luxury Consumables",             20_000, "Ag+2 Wa+1",           "Ri+2 Hi+2",           1, 10),
    Good("35", "Luxury Goods",                  200_000, "Hi+1",                "Ri+4",                1, 1),
    Good("36", "Medical Supplies",               50_000, "Ht+2",                "In+2 Po+1 Ri+1",      1, 5),
    Good("41", "Petrochemicals",                 10_000, "De+2",                "In+2 Ag+1 Lt+2",      1, 10),
    Good("42", "Pharmaceuticals",               100_000, "As+2 Hi+1",           "Lt+1 Ri+2",           1, 1),
    Good("43", "Polymers",                        7_000, "In+1",                "Ri+2 Ni+1",           1, 10),
    Good("44", "Precious Metals",                50_000, "As+3 De+1 Ic+2",      "Ri+3 In+2 Ht+1",      1, 1),
    Good("45", "Radioactives",                1_000_000, "As+2 Lo+2",           "In+3 Ni-2 Ag-3 Ht+1", 1, 1),
    Good("46", "Robots",                        400_000, "In+1",                "Ag+2 Ht+1",           1, 5),
    Good("51", "Spices",                          6_000, "De+2",                "Hi+2 Ri+3 Po+3",      1, 10),
    Good("52", "Textiles",                        3_000, "Ag+7",                "Hi+3 Na+2",           1, 20),
    Good("53", "Uncommon Ore",                    5_000, "As+4",                "In+3 Ni+1",           1, 20),
    Good("54", "Uncommon Raw Materials",         20_000, "Ag+2 Wa+1",           "In+2 Ht+1",           1, 10),
    Good("55", "Wood",                            1_000, "Ag+6",                "Ri+2 In+1",           1, 20),
    Good("56", "Vehicles",                       15_000, "In+2 Ht+1",           "Ni+2 Hi+1",           1, 10),
)
BLACK_MARKET = (
    Good("61", "Illegal Biochemicals",  50_000, "Wa+2",                "In+6",                         1, 5, illegal=True),
    Good("62", "Illegal Cybernetics",  250_000, "Ht+1",                "As+4 Ic+4 Ri+8 Amber+6 Red+6", 1, 1, illegal=True),
    Good("63", "Illegal Drugs",        100_000, "As+1 De+1 Ga+1 Wa+1", "Ri+6 Hi+6",                    1, 1, illegal=True),
    Good("64", "Illegal Luxuries",      50_000, "Ag+2 Wa+1",           "Ri+6 Hi+4",                    1, 1, illegal=True),
    Good("65", "Illegal Weapons",      150_000, "Ht+2",                "Po+6 Amber+8 Red+10",          1, 5, illegal=True),
)

# The goods that every world has, and those that each trade code makes available.
COMMON = "11 12 13 14 15 16"
AVAILABLE = {
    "Ag": "26 33 34 52 54 55 61 64",
    "As": "31 42 44 45 53 63",
    "De": "31 41 42 44 45 51 54 63",
    "Fl": "41 44",
    "Ga": "33 34 51 55 64",
    "Hi": "35 36 42 63",
    "Ht": "21 22 23 24 25 32 36 56 62 65",
    "Ic": "31 41 44 53",
    "In": "21 22 23 24 25 43 46 56 65",
    "Lo": "45",
    "Ni": "52",
    "Wa": "26 34 41 42 51 54 61 63 64",
}
QUANTITY_DM = dms({"0-3": -3, "9+": +3})  # by population

PURCHASE_PRICES = PriceTable(dice=3, lowest=-3, percents=(
    # -3  -2   -1    0    1    2    3    4    5    6    7    8   9  10  11
    300, 250, 200, 175, 150, 135, 125, 120, 115, 110, 105, 100, 95, 90, 85,
    # 12 13 14  15  16  17  18  19  20  21  22  23  24  25
    80, 75, 70, 65, 60, 55, 50, 45, 40, 35, 30, 25, 20, 15,
))
SALE_PRICES = PriceTable(dice=3, lowest=-3, percents=(
    # -3 -2 -1   0   1   2   3   4   5   6   7   8   9  10   11
    10, 20, 30, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 100,
    # 12  13   14   15   16   17   18   19   20   21   22   23   24   25
    105, 110, 115, 120, 125, 130, 140, 150, 160, 175, 200, 250, 300, 400,
))
OTHER_SIDE_SKILL = 2
BROKER_DM, BROKER_PERCENT = +2, 10

# Traffic. Each kind has its DM, and a size of lot also the tons for each pip of 1D.
PASSAGE_DM = {"high": -4, "middle": 0, "basic": 0, "low": +1}
LOT_SIZES = {"major": (-4, 10), "minor": (0, 5), "incidental": (+2, 1)}

PASSENGER_POPULATION_DM = dms({"0-1": -4, "6-7": +1, "8+": +3})
FREIGHT_POPULATION_DM =   dms({"0-1": -4, "6-7": +2, "8+": +4})
FREIGHT_TECH_DM =         dms({"0-6": -1, "9+": +2})
STARPORT_DM =       {"A": +2, "B": +1, "E": -1, "X": -3}
PASSENGER_ZONE_DM = {"Amber": +1, "Red": -4}
FREIGHT_ZONE_DM =   {"Amber": -2, "Red": -6}
ZONES = {"A": "Amber", "R": "Red"}

# The least result of 2D that gives 1D, 2D and so on.
#                 1D 2D 3D 4D  5D  6D  7D  8D  9D  10D
PASSENGER_DICE = (2, 4, 7, 11, 14, 16, 17, 18, 19, 20)
FREIGHT_DICE =   (2, 4, 6, 9,  12, 15, 17, 18, 19, 20)

MAIL_TARGET, MAIL_ARMED_DM = 12, +2
MAIL_TECH_DM = dms({"0-5": -4})
# The least freight DM that gives a mail DM of -1, 0, +1 and +2. Below them all it is -2.
MAIL_FREIGHT_DMS = (-9, -4, +5, +10)

FARES = {
    # parsecs       high   middle   basic     low  freight
    1: TripFares(  9_000,   6_500,  2_000,    700,  1_000),
    2: TripFares( 14_000,  10_000,  3_000,  1_300,  1_600),
    3: TripFares( 21_000,  14_000,  5_000,  2_200,  2_600),
    4: TripFares( 34_000,  23_000,  8_000,  3_900,  4_400),
    5: TripFares( 60_000,  40_000, 14_000,  7_200,  8_500),
    6: TripFares(210_000, 130_000, 55_000, 27_000, 32_000),
}

DESIGNS = {
    #                            tons jump rooms low  crew         hold  price
    ShipType.SCOUT:       Design(100, 2,   4,    0,   "P",         3,     36_940_000),
    ShipType.FREE_TRADER: Design(200, 1,   10,   20,  "PESM",      80,    46_242_000),
    ShipType.FAR_TRADER:  Design(200, 2,   10,   4,   "PES",       64,    52_420_000),
    ShipType.MERCHANT:    book2.DESIGNS[ShipType.MERCHANT],
    ShipType.LINER:       Design(600, 3,   30,   20,  "PNEEESSSM", 119,  158_320_000),
}
# fmt: on

RATES = Rates(
    freight=FARES[1].freight,
    high_passage=FARES[1].high,
    middle_passage=FARES[1].middle,
    low_passage=FARES[1].low,
    mail=25_000,
    refined_fuel=500,
    unrefined_fuel=100,
    berthing=0,  # each port has its own
    stateroom=later.STATEROOM,
    low_berth=later.LOW_BERTH,
)

# In the stream "traffic", each kind has its 2D and room for 10D. Then each size has 60 lots.
_KINDS = (*PASSAGE_DM, *LOT_SIZES, "mail")
_KIND_DICE, _MOST_LOTS = 12, 60
_LOTS = len(_KINDS) * _KIND_DICE

_EDITION = RULESETS[Rules.MONGOOSE2]


class Mongoose2(later.LaterTradeRuleset):
    name = TradeRules.MONGOOSE2
    title = "Mongoose’s second edition (2022)"
    trade_codes = _EDITION.trade_codes
    goods = (*LAWFUL_GOODS, *BLACK_MARKET)
    purchase_prices, resale_prices = PURCHASE_PRICES, SALE_PRICES
    rates = RATES
    designs = DESIGNS
    good_price, high_price = 120, 125  # a seller with no skill seldom gets more
    throws_for_mail = distance_matters = True

    def conditions(self, world: Mainworld) -> Conditions:
        zone = _zone(world)
        return (*super().conditions(world), zone) if zone else super().conditions(world)

    def terms(self, starport: str, party: Party) -> Terms:
        """Put a hired broker in the party's place."""
        dm = (party.broker + BROKER_DM if party.broker else party.skill) - OTHER_SIDE_SKILL
        fee = BROKER_PERCENT if party.broker else 0
        return Terms(dm, dm, fee, fee)

    def quantity_dm(self, population: int) -> int:
        return QUANTITY_DM[population]

    def stock(self, conditions: Conditions) -> list[Good]:
        codes = " ".join([COMMON, *(AVAILABLE.get(each, "") for each in conditions)]).split()
        return [good for good in self.goods if good.code in codes]

    def further_goods(self, world: Mainworld, roller: Roller) -> Iterator[list[int]]:
        for _ in range(world.uwp.population):
            while (dice := roller.faces(2))[0] == 6:
                pass
            yield dice

    def mean_lots(self, conditions: Conditions, population: int) -> dict[Good, int]:
        stock, thrown = self.stock(conditions), PARTS * population // 30
        return {good: PARTS * (good in stock) + thrown for good in LAWFUL_GOODS}

    def is_open(self, world: Mainworld) -> bool:
        return world.uwp.population > 0

    def has_traffic(self, origin: Mainworld, destination: Mainworld) -> bool:
        """Leave red zones and empty destinations to their DMs."""
        return self.is_open(origin)

    def traffic(
        self, origin: Mainworld, destination: Mainworld, week: str, party: Party
    ) -> Traffic:
        x, y = destination.hex
        purpose = f"{self.name} traffic {week} {x},{y}"
        faces = throw_dice(origin, purpose, _LOTS + len(LOT_SIZES) * _MOST_LOTS)
        parsecs = origin.hex.distance(destination.hex)
        trip = _trip_dms(_world_dms(origin), _world_dms(destination), parsecs, party)
        throws = {}
        for at, (kind, dm) in zip(range(0, _LOTS, _KIND_DICE), _dms_by_kind(*trip), strict=True):
            dice = faces[at : at + 2]
            count = _dice_for(kind, sum(dice) + dm)
            throws[kind] = TrafficThrow(kind, dice, dm, faces[at + 2 : at + 2 + count])
        passengers = [PassengerThrow(kind, throws[kind].count_dice, [], 0) for kind in PASSAGE_DM]
        freight = [
            tons * face
            for row, (size, (_, tons)) in enumerate(LOT_SIZES.items())
            for face in faces[_LOTS + row * _MOST_LOTS :][: sum(throws[size].count_dice)]
        ]
        mail = sum(throws["mail"].count_dice)
        return Traffic(freight, count_passengers(passengers), mail, passengers, [*throws.values()])

    def economy(self, world: Mainworld) -> Economy:
        return Economy(self.conditions(world), world.uwp.population, _world_dms(world))

    def mean_traffic(
        self, origin: Economy, destination: Economy, parsecs: int, party: Party
    ) -> MeanTraffic:
        return _mean_traffic(*_trip_dms(origin.traffic, destination.traffic, parsecs, party))

    def fares(self, parsecs: int) -> TripFares:
        """Charge for 6 parsecs where an atlas has a longer route."""
        return FARES[min(parsecs, max(FARES))]

    def rates_at(self, world: Mainworld) -> Rates:
        """Give the port's own fee, which is the same whichever edition made the world."""
        port = _EDITION.port(world.stream("world", _EDITION.dice), world.uwp)
        return replace(RATES, berthing=port.berthing or 0)


def _zone(world: Mainworld) -> str:
    return ZONES.get(zone_of(world) or "", "")


def _world_dms(world: Mainworld) -> TrafficDms:
    uwp, zone = world.uwp, _zone(world)
    port = STARPORT_DM.get(uwp.starport, 0)
    return TrafficDms(
        passengers=PASSENGER_POPULATION_DM[uwp.population] + port + PASSENGER_ZONE_DM.get(zone, 0),
        freight=FREIGHT_POPULATION_DM[uwp.population]
        + port
        + FREIGHT_TECH_DM[uwp.tech]
        + FREIGHT_ZONE_DM.get(zone, 0),
        mail=MAIL_TECH_DM[uwp.tech],
    )


def _trip_dms(
    origin: TrafficDms, destination: TrafficDms, parsecs: int, party: Party
) -> tuple[int, int, int]:
    """Add up the DMs for passengers, for freight, and for mail before the freight's effect."""
    shared = party.skill - (parsecs - 1)
    return (
        origin.passengers + destination.passengers + shared + party.steward,
        origin.freight + destination.freight + shared,
        origin.mail + MAIL_ARMED_DM * party.armed,
    )


def _dms_by_kind(passengers: int, freight: int, mail: int) -> list[tuple[str, int]]:
    return [
        *((passage, passengers + dm) for passage, dm in PASSAGE_DM.items()),
        *((size, freight + dm) for size, (dm, _) in LOT_SIZES.items()),
        ("mail", mail - 2 + sum(freight >= least for least in MAIL_FREIGHT_DMS)),
    ]


def _dice_for(kind: str, result: int) -> int:
    """Return how many dice give the number of passengers, lots or containers."""
    if kind == "mail":
        return int(result >= MAIL_TARGET)
    return sum(result >= least for least in (FREIGHT_DICE if kind in LOT_SIZES else PASSENGER_DICE))


@cache  # a sector asks for each of a few thousand many times over
def _mean_traffic(passengers: int, freight: int, mail: int) -> MeanTraffic:
    mean = {kind: _mean_count(kind, dm) for kind, dm in _dms_by_kind(passengers, freight, mail)}
    tons = sum(mean.pop(size) * tons * MEAN_DIE // PARTS for size, (_, tons) in LOT_SIZES.items())
    return MeanTraffic(freight=tons, **mean)


@cache
def _mean_count(kind: str, dm: int) -> int:
    dice = sum(_dice_for(kind, result + dm) * count for result, count in ways(2).items())
    return dice * MEAN_DIE // 36
