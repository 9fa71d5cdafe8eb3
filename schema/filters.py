"""Choosing and ordering worlds by their characteristics."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from schema.text import fold
from schema.worlds import World

MEASURES: dict[str, Callable[[World], int]] = {
    "size": attrgetter("size.value"),
    "atmosphere": attrgetter("atmosphere.value"),
    "hydrographics": attrgetter("hydrographics.value"),
    "population": attrgetter("population.value"),
    "government": attrgetter("government.value"),
    "law": attrgetter("law.value"),
    "tech": attrgetter("tech.value"),
    "temperature": attrgetter("climate.temperature.value"),
}
SORT_KEYS: dict[str, Callable[[World], Any]] = {
    "hex": attrgetter("x", "y"),
    "name": lambda world: fold(world.name),
    "starport": attrgetter("starport.code"),
    **MEASURES,
}


@dataclass(frozen=True)
class Filters:
    starports: tuple[str, ...] = ()  # any of them
    trade_codes: tuple[str, ...] = ()  # all of them
    bases: tuple[str, ...] = ()  # all of them
    part_of_name: str = ""  # case-folded
    ranges: Mapping[str, range] = field(default_factory=dict)
    sort: tuple[str, ...] = ()  # "-" before a key reverses it
    limit: int | None = None

    def apply(self, worlds: Iterable[World]) -> list[World]:
        """Worlds that tie keep the order in which they came."""
        chosen = [world for world in worlds if self._passes(world)]
        for key in reversed(self.sort):
            chosen.sort(key=SORT_KEYS[key.lstrip("-")], reverse=key.startswith("-"))
        return chosen[: self.limit]

    def _passes(self, world: World) -> bool:
        return (
            (not self.starports or world.starport.code in self.starports)
            and all(code in world.trade_codes for code in self.trade_codes)
            and all(base in world.bases for base in self.bases)
            and (not self.part_of_name or self.part_of_name in fold(world.name))
            and all(MEASURES[name](world) in span for name, span in self.ranges.items())
        )
