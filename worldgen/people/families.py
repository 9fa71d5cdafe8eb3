"""Family names: a tongue's stems with its endings, and some of the settlers' surnames."""

from collections.abc import Container
from functools import cache
from itertools import filterfalse

from worldgen.names.patterns import Pattern
from worldgen.names.settlers import FOUNDERS
from worldgen.people.kin import KIN
from worldgen.roller import Roller

SETTLERS = 3  # one family in so many has a settler's surname


class Stock:
    """What the families of a subsector are named from."""

    def __init__(self, tongue: Pattern, given_names: Container[str]) -> None:
        self.stems, self.endings = tongue.words, KIN[tongue].endings
        self.stems_of_surnames = _stems_of_surnames(tongue)
        self.given_names = given_names  # which no settler's surname may repeat


class Families:
    """Those of one world, shuffled. Few are ever met, so each is spelled only when it is drawn."""

    def __init__(self, roller: Roller, stock: Stock) -> None:
        self._roller, self._endings = roller, stock.endings
        self._stems = roller.sample(stock.stems, len(stock.stems))
        settlers = roller.sample(FOUNDERS.words, len(self._stems) // (SETTLERS - 1))
        self._settlers = [*filterfalse(stock.given_names.__contains__, settlers)]
        for stem in stock.stems_of_surnames:
            if (native := self._spelled(self._stems.index(stem))) in self._settlers:
                self._settlers.remove(native)
        self._left = [*range(len(self._stems) + len(self._settlers))]

    def __len__(self) -> int:
        """How many are left."""
        return len(self._left)

    def draw(self, count: int) -> list[str]:
        return [self._spelled(number) for number in self._roller.take(self._left, count)]

    def _spelled(self, number: int) -> str:
        """The stems come first, and take the endings in turn."""
        stems, endings = self._stems, self._endings
        if number < len(stems):
            return stems[number] + endings[number % len(endings)]
        return self._settlers[number - len(stems)]


@cache
def _stems_of_surnames(tongue: Pattern) -> list[str]:
    """Those that some ending makes into a settler's surname, like Valdez."""
    surnames, endings = set(FOUNDERS.words), KIN[tongue].endings
    return [stem for stem in tongue.words if any(stem + each in surnames for each in endings)]
