"""What a traveller asks of a journey, and the hexes that it may pass through."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from schema.addresses import Hex
from schema.choices import Fuel, Travel
from schema.dates import Date
from schema.errors import Code, RefusalError, invalid
from schema.limits import ITINERARY_DISTANCE, JOURNEY_DETOUR, JOURNEY_DISTANCE, LONGEST_JUMP
from worldgen.travel.cells import spot


class Stage(NamedTuple):
    """The part of a journey from one world that the traveller named to the next."""

    start: Hex
    end: Hex
    distance: int

    def passes(self, hex: Hex) -> bool:
        """Tell whether a stop at a hex is at most the detour out of the way."""
        start, end, distance = self
        return start.distance(hex) + end.distance(hex) <= distance + JOURNEY_DETOUR

    def corridor(self) -> Iterator[Hex]:
        """Yield every hex that it passes."""
        middle = Hex((self.start.x + self.end.x) // 2, (self.start.y + self.end.y) // 2)
        around = spot(middle).grown((self.distance + JOURNEY_DETOUR) // 2 + 2)
        return filter(self.passes, around.hexes())


@dataclass
class Plan:
    """One that cannot be followed is refused as it is made."""

    calls: tuple[Hex, ...]  # the start, each waypoint, and the end
    by: Travel = Travel.PASSAGE
    longest_jump: int | None = None
    fuel: Fuel = Fuel.ANY
    avoided_zones: frozenset[str] = frozenset()  # as letters
    avoided_worlds: frozenset[Hex] = frozenset()
    date: Date | None = None

    def __post_init__(self) -> None:
        self.stages = [Stage(a, b, a.distance(b)) for a, b in pairwise(self.calls)]
        for stage in self.stages:
            if stage.distance > JOURNEY_DISTANCE:
                raise RefusalError(
                    Code.TOO_FAR,
                    f"{stage.end} is {stage.distance} parsecs from {stage.start}, and a journey"
                    f" spans at most {JOURNEY_DISTANCE}. Plan it in stages.",
                )
        if (parsecs := sum(stage.distance for stage in self.stages)) > ITINERARY_DISTANCE:
            raise RefusalError(
                Code.TOO_FAR,
                f"The straight lines through the worlds of `via` add up to {parsecs} parsecs, and"
                f" may be at most {ITINERARY_DISTANCE}. Plan it as several journeys.",
            )
        for hex in self.calls:
            if hex in self.avoided_worlds:
                raise invalid("avoid", f"{hex} is also an end of the journey, or in `via`")

    @property
    def jump(self) -> int:
        return self.longest_jump or (LONGEST_JUMP if self.by is Travel.PASSAGE else 1)
