"""Counts the work that a query really causes, and stops it at a limit.

Limits on depth and size do not stop fan-out: four nested `neighbours` take 61 bytes. Work is paid
for before it is done, wherever its amount is known. A point is about a microsecond.
"""

from collections.abc import Iterable
from enum import Enum

from schema.addresses import Hex
from worldgen.universe import Universe

POINTS = 450_000
QUICK_POINTS = 20_000  # a query within this does not wait for slow ones


class Work(Enum):
    """The price of each kind of work, and what to ask for instead."""

    VALUE = 1, "ask for fewer fields, or for fewer worlds with `filter`"
    RESOLVER = 32, "ask for fewer `neighbours` and `routes`, and do not nest them"
    HEX = 8, "ask for a subsector at a time, and do not nest `neighbours`"
    NEW_HEX = 65, "ask for one sector at a time, or for a few subsectors"
    ROUTE_HEX = 10, "ask for the routes of a region, not for those of each world"
    DAY = 6, "ask for fewer `days`, or for the weather of fewer worlds"
    NAME_SEARCH = 15_000, "give worlds by hex, not by name"
    JOURNEY_HEX = 35, "ask for one or two journeys at a time"
    EXPORTED = 100, "ask for one export at a time"
    DRAWN = 240, "ask for one map at a time"
    ERROR = 1000, "try one world first, to see which field fails"

    def __init__(self, price: int, advice: str) -> None:
        self.price, self.advice = price, advice

    __hash__ = object.__hash__  # Enum's own is written in Python, and this is a key in a hot loop


class Exhausted(BaseException):
    """Ends the whole query. An Exception would end one field, and the next would try again."""


class Budget:
    def __init__(self, points: int) -> None:
        self.left = points
        self._spent = dict.fromkeys(Work, 0)

    def spend(self, work: Work, times: int = 1) -> None:
        price = work.price * times
        self.left -= price
        self._spent[work] += price
        if self.left < 0:
            raise Exhausted

    def advice(self) -> str:
        """For the two kinds of work that cost the most."""
        dearest = sorted(Work, key=self._spent.__getitem__, reverse=True)[:2]
        return "; or ".join(work.advice for work in dearest if self._spent[work])


class Account:
    """A universe, and the budget that pays for it. A hex is paid for in full only once."""

    def __init__(self, universe: Universe, budget: Budget) -> None:
        self.universe = universe
        self.budget = budget
        self._paid: set[Hex] = set()

    def pay_for(self, hexes: Iterable[Hex]) -> list[Hex]:
        asked = list(hexes)
        new = set(asked) - self._paid
        self.budget.spend(Work.HEX, len(asked))
        self.budget.spend(Work.NEW_HEX, len(new))
        self._paid |= new
        return asked
