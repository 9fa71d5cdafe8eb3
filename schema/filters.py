"""Which worlds a search keeps, and in what order."""

from collections.abc import Mapping
from dataclasses import dataclass, field

UWP_DIGITS = ("size", "atmosphere", "hydrographics", "population", "government", "law", "tech")
MEASURES = (*UWP_DIGITS, "temperature", "gas_giants", "belts")
SORT_KEYS = ("hex", "name", "starport", *MEASURES)


@dataclass(frozen=True)
class Filters:
    starports: tuple[str, ...] = ()  # any of them
    trade_codes: tuple[str, ...] = ()  # all of them
    bases: tuple[str, ...] = ()  # all of them
    part_of_name: str = ""  # case-folded
    ranges: Mapping[str, range] = field(default_factory=dict)  # by measure
    zones: tuple[str, ...] = ()  # any of these letters; G is no zone
    allegiances: tuple[str, ...] = ()  # any of these codes, case-folded
    sort: tuple[str, ...] = ()  # "-" before a key reverses it
    limit: int | None = None
