"""Counts the work that a query really causes, and stops it at a limit.

Limits on depth and size do not stop fan-out: four nested `neighbours` take 61 bytes. Work is paid
for before it is done. A point is about a microsecond, and each operation declares its own cost.
"""

from collections import defaultdict
from typing import NamedTuple

POINTS = 450_000
CHARACTERS_PARSED = 10  # for a point


class Price(NamedTuple):
    points: int
    advice: str  # what to ask for instead


VALUE = Price(1, "ask for fewer fields, or for fewer worlds with `filter`")
RESOLVER = Price(32, "ask for fewer `neighbours` and `routes`, and do not nest them")
NEW_WORLD = Price(65, "ask for one sector at a time, or for a few subsectors")
CAPITAL_SEARCH = Price(2000, "with `politics`, ask for worlds and regions that lie near each other")
LIST_ITEM = Price(2, "give shorter lists as arguments")
PARSING = Price(1, "give shorter texts as arguments")
NAME_SEARCH = Price(15_000, "give worlds by hex, not by name")
FURTHER_SECTOR = Price(6000, NAME_SEARCH.advice)
UNPACKING = Price(40_000, "name one packed atlas at a time")
PACKED_EDIT = Price(20, "name one campaign at a time")
ATLAS_SECTOR = Price(9000, "ask about fewer of an atlas's sectors")
ERROR = Price(1000, "try one world first, to see which field fails")


class Exhausted(BaseException):
    """Ends the whole query. An Exception would end one field, and the next would try again."""


class Budget:
    def __init__(self, points: int) -> None:
        self.left = points
        self._spent: defaultdict[str, int] = defaultdict(int)  # by advice

    def spend(self, price: Price, times: int = 1) -> None:
        points = price.points * times
        self.left -= points
        self._spent[price.advice] += points
        if self.left < 0:
            raise Exhausted

    def advice(self) -> str:
        """Return the advice for the two kinds of work that cost the most."""
        costliest = sorted(self._spent, key=self._spent.__getitem__, reverse=True)[:2]
        return "; or ".join(advice for advice in costliest if self._spent[advice])
