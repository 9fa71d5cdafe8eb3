"""A row of a table of trade goods, and a table of prices."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product

TON, ITEM = "ton", "item"
ITEM_TONS = 10  # Book 2 leaves the size of a vehicle or a computer to the referee
FACES = range(1, 7)

# A world's trade codes, with "Amber" or "Red" where its zone affects prices.
Conditions = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Good:
    """A lot of it is `dice` dice, multiplied by `times`."""

    code: str
    name: str
    base_price: int
    purchase_dms: str
    resale_dms: str
    dice: int
    times: int
    unit: str = TON
    illegal: bool = False

    @property
    def unit_tons(self) -> int:
        return ITEM_TONS if self.unit == ITEM else 1

    def price_at(self, percent: int) -> int:
        """Return the price of one unit. Every base price is a whole number of hundreds."""
        return self.base_price * percent // 100


class PriceTable:
    """The percentage of the base price for each result of a throw."""

    def __init__(self, dice: int, lowest: int, percents: Iterable[int]) -> None:
        self.dice = dice
        self.percents = dict(enumerate(percents, lowest))
        self.outcomes: int = 6**dice
        self._lowest, self._highest = lowest, max(self.percents)
        self.total = cache(self._total)

    def at(self, result: int) -> int:
        return self.percents[max(self._lowest, min(result, self._highest))]

    def _total(self, dm: int) -> int:
        """Add up the percentages of all the `outcomes` of a throw with this DM."""
        return sum(count * self.at(result + dm) for result, count in ways(self.dice).items())


def dms_that_apply(cell: str, conditions: Conditions) -> list[int]:
    """Pick a world's DMs out of a cell like "Ag-7 Na-5 Ni-3"."""
    return [int(dm) for name, dm in re.findall(r"(\w+)([-+]\d+)", cell) if name in conditions]


@cache
def ways(added: int, subtracted: int = 0) -> Counter[int]:
    """Count the throws of so many dice, less so many others, that give each result."""
    results = Counter([0])
    for sign in [+1] * added + [-1] * subtracted:
        before, results = results, Counter()
        for (result, count), face in product(before.items(), FACES):
            results[result + sign * face] += count
    return results
