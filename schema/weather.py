"""The record of a run of days on one world."""

from dataclasses import dataclass

from schema.choices import Hemisphere, Season, Severity
from schema.worlds import Climate, Place, Temperature


@dataclass
class WeatherEvent:
    """Adverse weather."""

    kind: str
    """Like `dust storm`. The list may grow."""
    severity: Severity
    intensity: int
    """From 0, slight, to 10, violent."""
    skill_dm: int
    """The DM on skill throws while it lasts, 0 to -4."""
    hour: int
    """When it starts, 0-23."""
    minutes: int
    """How long it lasts, 0-50. 0 is a passing moment."""


@dataclass
class Day:
    """One day's weather."""

    date: str
    """`DDD-YYYY`."""
    season: Season | None
    """Null on a world with no seasons."""
    temperature: Temperature
    """The season's, on this day."""
    high: Temperature | None
    """By day, in atmospheres 0 and 1."""
    low: Temperature | None
    """By night, in atmospheres 0 and 1."""
    event: WeatherEvent | None
    summary: str
    """The day in words, to read aloud. Editorial."""


@dataclass
class Weather:
    """A run of days at one place on a world."""

    world: Place
    hemisphere: Hemisphere
    place: str | None
    """The label that was asked for, trimmed and case-folded."""
    climate: Climate
    next_date: str | None
    """The day after the run. Null at the end of the calendar."""
    days: list[Day]
