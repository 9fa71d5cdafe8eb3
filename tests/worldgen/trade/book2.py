"""Book 2's tables a second time, and their odds by plain counting.

The figures of goods and passengers are those of a public trading game for the 1977 rules, in
another layout than ours. It alone gives row 66 other DMs (Ri -3 to buy, and no Po to sell), and
there this has the majority's.
"""

from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

CLASSES = ("Ag", "Na", "In", "Ni", "Ri", "Po")

_GOODS = """
                                              purchase              resale
                                        Ag Na In Ni Ri Po   Ag Na In Ni Ri Po
11 | Textiles             | 3x5  |     3000 | -7 -5  0 -3  0  0 | -6  1  0  0  3  0
12 | Polymers             | 4x5  |     7000 |  0  0 -2  0 -3  2 |  0  0 -2  0  3  0
13 | Liquor               | 1x5  |    10000 | -4  0  0  0  0  0 | -3  0  1  0  2  0
14 | Wood                 | 2x10 |     1000 | -6  0  0  0  0  0 | -6  0  1  0  2  0
15 | Crystals             | 1x1  |    20000 |  0 -3  4  0  0  0 |  0 -3  3  0  3  0
16 | Radioactives         | 1x1  |  1000000 |  0  0  7 -3  5  0 |  0  0  6 -3 -4  0
21 | Steel                | 4x10 |      500 |  0  0 -2  0 -1  1 |  0  0 -2  0 -1  3
22 | Copper               | 2x10 |     2000 |  0  0 -3  0 -2  1 |  0  0 -3  0 -1  0
23 | Aluminum             | 5x10 |     1000 |  0  0 -3  0 -2  1 |  0  0 -3  4 -1  0
24 | Tin                  | 3x10 |     9000 |  0  0 -3  0 -2  1 |  0  0 -3  0 -1  0
25 | Silver               | 1x5  |    70000 |  0  0  5  0 -1  2 |  0  0  5  0 -1  0
26 | Special Alloys       | 1x1  |   200000 |  0  0 -3  5 -2  0 |  0  0 -3  4 -1  0
31 | Petrochemicals       | 6x5  |    10000 |  0 -4  1 -5  0  0 |  0 -4  3 -5  0  0
32 | Grain                | 8x5  |      300 | -2  1  2  0  0  0 | -2  0  0  0  0  0
33 | Meat                 | 4x5  |     1500 | -2  2  3  0  0  0 | -2  0  2  0  0  1
34 | Spices               | 1x5  |     6000 | -2  3  2  0  0  0 | -2  0  0  0  2  3
35 | Fruit                | 2x5  |     1000 | -3  1  2  0  0  0 | -2  0  3  0  0  2
36 | Pharmaceuticals      | 1x1  |   100000 |  0 -3  4  0  0  3 |  0 -3  5  0  4  0
41 | Gems                 | 1x1  |  1000000 |  0  0  4 -8  0 -3 |  0  0  4 -2  8  0
42 | Firearms             | 2x1  |    30000 |  0  0 -3  0 -2  3 |  0  0 -2  0 -1  3
43 | Ammunition           | 2x1  |    30000 |  0  0 -3  0 -2  3 |  0  0 -2  0 -1  3
44 | Blades               | 2x1  |    10000 |  0  0 -3  0 -2  3 |  0  0 -2  0 -1  3
45 | Tools                | 2x1  |    10000 |  0  0 -3  0 -2  3 |  0  0 -2  0 -1  3
46 | Body Armor           | 2x1  |    50000 |  0  0 -1  0 -3  3 |  0  0 -2  0  1  4
51 | Aircraft             | 1x1  |  1000000 |  0  0 -4  0 -3  0 |  0  0  0  2  0  1
52 | Air/raft             | 1x1  |  6000000 |  0  0 -3  0 -2  0 |  0  0  0  2  0  1
53 | Computers            | 1x1  | 10000000 |  0  0 -2  0 -2  0 | -3  0  0  2  0  1
54 | All Terrain Vehicles | 1x1  |  3000000 |  0  0 -2  0 -2  0 |  1  0  0  2  0  1
55 | Armored Vehicles     | 1x1  |  7000000 |  0  0 -5  0 -2  4 |  2 -2  0  0  1  0
56 | Farm Machinery       | 1x1  |   150000 |  0  0 -5  0 -2  0 |  5 -8  0  0  0  1
61 | Electronics Parts    | 1x5  |   100000 |  0  0 -4  0 -3  0 |  0  0  0  2  0  1
62 | Mechanical Parts     | 1x5  |    75000 |  0  0 -5  0 -3  0 |  2  0  0  3  0  0
63 | Cybernetic Parts     | 1x5  |   250000 |  0  0 -4  0 -1  0 |  1  2  0  4  0  0
64 | Computer Parts       | 1x5  |   150000 |  0  0 -5  0 -3  0 |  1  2  0  3  0  0
65 | Machine Tools        | 1x5  |   750000 |  0  0 -5  0 -4  0 |  1  2  0  3  0  0
66 | Vacc Suits           | 1x5  |   400000 |  0 -5 -3  0 -1  0 |  0 -1  0  2  0  1
"""

# By population from 2 to 10.
THROWS = {
    "high": "1D-1D 3D-2D 3D-3D 3D-2D 3D-2D 3D-2D 2D-1D 2D-1D 2D-1D",
    "middle": "1D-1D 2D-2D 3D-3D 3D-2D 3D-2D 3D-2D 3D-2D 2D-1D 2D-1D",
    "low": "3D-1D 3D-1D 4D-1D 4D-1D 3D-0D 3D-0D 4D-0D 4D-0D 4D-0D",
}
DMS = {
    "high": (-1, -1, -1, 0, 0, 0, 1, 1, 1),
    "middle": (-2, -1, -1, -1, 0, 0, 0, 1, 1),
    "low": (-4, -3, -2, -1, -1, 0, 0, 0, 2),
}
FARES = {"high": 10000, "middle": 8000, "low": 1000}
PERCENTS = (40, 50, 70, 80, 90, 100, 110, 120, 130, 150, 170, 200, 300, 400)  # from 2 to 15

DIE = range(1, 7)
TWO_DICE = [first + second for first in DIE for second in DIE]


class Row(NamedTuple):
    name: str
    dice: int
    times: int
    price: int
    purchase: dict
    resale: dict

    @classmethod
    def read(cls, name, lot, price, *dms):
        columns = (dict(zip(CLASSES, map(int, cell.split()), strict=True)) for cell in dms)
        return cls(name.strip(), *map(int, lot.split("x")), int(price), *columns)


GOODS = {line[:2]: Row.read(*line.split("|")[1:]) for line in _GOODS.splitlines()[3:]}


def classes(uwp):
    air, water, people = uwp.atmosphere, uwp.hydrographics, uwp.population
    tests = {
        "Ag": 4 <= air <= 9 and 4 <= water <= 8 and 5 <= people <= 7,
        "Na": air <= 3 and water <= 3 and people >= 6,
        "In": air in (0, 1, 2, 4, 7, 9) and people >= 9,
        "Ni": people <= 6,
        "Ri": air in (6, 8) and 6 <= people <= 8 and 4 <= uwp.government <= 9,
        "Po": 2 <= air <= 5 and water <= 3,
    }
    return sorted(code for code, passed in tests.items() if passed)


def dm(column, uwp):
    return sum(column[code] for code in classes(uwp))


def percent(result):
    return PERCENTS[min(max(result, 2), 15) - 2]


def code(tens, units, population):
    tens += 1 if population >= 9 else -1 if population <= 5 else 0
    return f"{min(max(tens, 1), 6)}{units}"


def passenger_throw(passage, origin, destination):
    """The dice to add, the dice to take away, and the DM."""
    throw = THROWS[passage].split()[min(origin, 10) - 2]
    return int(throw[0]), int(throw[3]), DMS[passage][min(destination, 10) - 2]


def rounded(fraction):
    return (fraction + Fraction(1, 2)) // 1


@cache
def mean_percent(dm):
    return Fraction(sum(percent(total + dm) for total in TWO_DICE), 36)


@cache
def _mean_passengers(added, subtracted, dm):
    throws = list(product(DIE, repeat=added + subtracted))
    counts = (max(0, sum(dice[:added]) - sum(dice[added:]) + dm) for dice in throws)
    return Fraction(sum(counts), len(throws))


def mean_fares(origin, destination):
    if min(origin, destination) < 2:
        return 0
    return sum(
        fare * _mean_passengers(*passenger_throw(passage, origin, destination))
        for passage, fare in FARES.items()
    )


@cache
def _mean_gain(buy, sell):
    return Fraction(sum(max(0, mean_percent(sell) - percent(t + buy)) for t in TWO_DICE), 3600)


def mean_speculation(origin, destination):
    total = 0
    for tens, units in product(DIE, DIE):
        row = GOODS[code(tens, units, origin.population)]
        gain = _mean_gain(dm(row.purchase, origin), dm(row.resale, destination))
        total += gain * row.price * Fraction(7, 2) * row.dice * row.times
    return total / 36


def mean_leg(origin, destination):
    """Freight, passengers and speculation, each to the nearest credit."""
    return (
        17_500 * destination.population,
        rounded(mean_fares(origin.population, destination.population)),
        rounded(mean_speculation(origin, destination)),
    )
