"""What the resolvers of one query share."""

from typing import Any

import strawberry
from graphql.pyutils import Path

from readers.packed import MARK
from schema.addresses import SectorAddress
from schema.parameters import Arguments
from service.graphql.budget import (
    ATLAS_SECTOR,
    CAPITAL_SEARCH,
    FURTHER_SECTOR,
    RESOLVER,
    UNPACKING,
    VALUE,
    Budget,
    Price,
)
from service.operations.operation import Result
from worldgen.politics.politics import politics_of
from worldgen.worlds.universe import Mainworld, Universe


class Context:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.parsed: dict[object, Arguments] = {}  # a variable may be used by thousands of fields
        self.worlds_paid_for: set[Mainworld] = set()
        self._universes: list[Universe] = []
        self._paid: set[object] = set()
        self._results: dict[Path, Result[Any, Any]] = {}

    def open(self, universe: Universe) -> Universe:
        """Charge for a universe, and close it when the query ends."""
        self.budget.spend(RESOLVER, 1 + min(len(universe.spec.edits), 100))
        self.budget.spend(VALUE, 2 * len(universe.spec.edits.history[100:]))
        universe.before_seeking_further = lambda: self.budget.spend(FURTHER_SECTOR)
        if universe.spec.politics:
            politics_of(universe).sites.before_survey = lambda: self.budget.spend(CAPITAL_SEARCH)
        self._universes.append(universe)
        return universe

    def pay_to_unpack(self, key: str | None) -> None:
        if key and key.startswith(MARK):
            self._pay_once(UNPACKING, key)

    def pay_to_read(self, key: str | None, sector: SectorAddress) -> None:
        self._pay_once(ATLAS_SECTOR, (key, sector))

    def _pay_once(self, price: Price, what: object) -> None:
        if what not in self._paid:
            self._paid.add(what)
            self.budget.spend(price)

    def close(self) -> None:
        """Free the worlds now. They would wait for the collector, as the executor is a cycle."""
        for universe in self._universes:
            universe.close()
        self.worlds_paid_for.clear()
        self._results.clear()

    def keep(self, path: Path, result: Result[Any, Any]) -> None:
        self._results[path] = result

    def result_above(self, path: Path) -> Result[Any, Any]:
        """Return the result of the nearest enclosing operation, which knows its universe."""
        while path not in self._results:
            assert path.prev, "every record comes from an operation"
            path = path.prev
        return self._results[path]


Info = strawberry.Info[Context, None]
