"""Trade codes, by the criteria of Book 2, of Mongoose's second edition and of Traveller 5."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from schema.uwp import Uwp
from worldgen.core.digits import DigitTable


class TradeCode(NamedTuple):
    """A row of a table. An empty column takes any digit."""

    code: str
    label: str
    size: str = ""
    atmosphere: str = ""
    hydrographics: str = ""
    population: str = ""
    government: str = ""
    tech: str = ""
    law: str = ""


_COLUMNS = attrgetter(*TradeCode._fields[2:])


class TradeTable:
    def __init__(self, rows: Iterable[TradeCode]) -> None:
        self.rows = sorted(rows)
        self.codes = frozenset(row.code for row in self.rows)
        self._table = DigitTable[str]((*row[2:], row.code) for row in self.rows)

    def classify(self, uwp: Uwp) -> tuple[str, ...]:
        return self._table.all(*_COLUMNS(uwp))


def revised(rows: Iterable[TradeCode], *changes: TradeCode) -> tuple[TradeCode, ...]:
    """Make a table in which some codes have other criteria."""
    return tuple({row.code: row for row in (*rows, *changes)}.values())


# fmt: off
BOOK_2 = (
    #                                   size   atmosphere     hydro  pop    gov    tech
    TradeCode("Ag", "Agricultural",     "",    "4-9",         "4-8", "5-7"),
    TradeCode("Na", "Non-agricultural", "",    "0-3",         "0-3", "6+"),
    TradeCode("In", "Industrial",       "",    "0-2,4,7,9",   "",    "9+"),
    TradeCode("Ni", "Non-industrial",   "",    "",            "",    "0-6"),
    TradeCode("Ri", "Rich",             "",    "6,8",         "",    "6-8", "4-9"),
    TradeCode("Po", "Poor",             "",    "2-5",         "0-3"),
)

MONGOOSE = (
    TradeCode("As", "Asteroid",         "0"),
    TradeCode("Ba", "Barren",           "",    "",            "",    "0"),
    TradeCode("De", "Desert",           "",    "2-9",         "0"),
    TradeCode("Fl", "Fluid oceans",     "",    "A+",          "1+"),
    TradeCode("Ga", "Garden",           "6-8", "5,6,8",       "5-7"),
    TradeCode("Hi", "High population",  "",    "",            "",    "9+"),
    TradeCode("Ht", "High tech",        "",    "",            "",    "",    "",    "C+"),
    TradeCode("Ic", "Ice-capped",       "",    "0-1",         "1+"),
    TradeCode("Lo", "Low population",   "",    "",            "",    "1-3"),
    TradeCode("Lt", "Low tech",         "",    "",            "",    "1+",  "",    "0-5"),
    TradeCode("Va", "Vacuum",           "",    "0"),
    TradeCode("Wa", "Water world",      "",    "3-9,D+",      "A+"),
)

# For the Remarks of sector files: TravellerMap warns of any code that is missing or extra by these.
T5_CODES = TradeTable((
    TradeCode("As", "Asteroid",         "0"),
    TradeCode("De", "Desert",           "",    "2-9",         "0"),
    TradeCode("Fl", "Fluid",            "",    "A-C",         "1+"),
    TradeCode("Ga", "Garden",           "6-8", "5,6,8",       "5-7"),
    TradeCode("He", "Hellworld",        "3-C", "2,4,7,9-C",   "0-2"),
    TradeCode("Ic", "Ice-capped",       "",    "0-1",         "1+"),
    TradeCode("Oc", "Ocean world",      "A+",  "3-9,D-F",     "A"),
    TradeCode("Va", "Vacuum",           "",    "0"),
    TradeCode("Wa", "Water world",      "3-9", "3-9,D-F",     "A"),
    TradeCode("Ba", "Barren",           "",    "",            "",    "0",   "",    "0"),
    TradeCode("Di", "Dieback",          "",    "",            "",    "0",   "",    "1+"),
    TradeCode("Lo", "Low population",   "",    "",            "",    "1-3"),
    TradeCode("Ni", "Non-industrial",   "",    "",            "",    "4-6"),
    TradeCode("Ph", "Pre-high",         "",    "",            "",    "8"),
    TradeCode("Hi", "High population",  "",    "",            "",    "9+"),
    TradeCode("Pa", "Pre-agricultural", "",    "4-9",         "4-8", "4,8"),
    TradeCode("Ag", "Agricultural",     "",    "4-9",         "4-8", "5-7"),
    TradeCode("Na", "Non-agricultural", "",    "0-3",         "0-3", "6+"),
    TradeCode("Pi", "Pre-industrial",   "",    "0-2,4,7,9",   "",    "7-8"),
    TradeCode("In", "Industrial",       "",    "0-2,4,7,9-C", "",    "9+"),
    TradeCode("Po", "Poor",             "",    "2-5",         "0-3"),
    TradeCode("Pr", "Pre-rich",         "",    "6,8",         "",    "5,9"),
    TradeCode("Ri", "Rich",             "",    "6,8",         "",    "6-8"),
))
# fmt: on
