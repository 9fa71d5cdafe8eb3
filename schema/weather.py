"""The record of a run of days on one world."""

from dataclasses import dataclass
from enum import StrEnum, auto

from schema.choices import Hemisphere, Season, Severity
from schema.surfaces import Site
from schema.worlds import Climate, Place, Temperature


class Wind(StrEnum):
    """Calm is under 5 km/h, light under 20, fresh under 40 and strong under 60. Vacuum has none."""

    NONE = auto()
    CALM = auto()
    LIGHT = auto()
    FRESH = auto()
    STRONG = auto()
    GALE = auto()


class Sky(StrEnum):
    """What is overhead. The last three are those of atmospheres 0 and 1."""

    CLEAR = auto()
    HAZY = auto()
    CLOUDY = auto()
    OVERCAST = auto()
    FOG = auto()
    DUST = auto()
    RAIN = auto()
    SNOW = auto()
    STORM = auto()
    STARS = auto()
    METEORS = auto()
    FLARE = auto()


class Visibility(StrEnum):
    """Excellent is to the horizon, good 10 km, moderate 2 km, poor 200 m and nil a few paces."""

    EXCELLENT = auto()
    GOOD = auto()
    MODERATE = auto()
    POOR = auto()
    NIL = auto()


@dataclass
class Conditions:
    """What it is like outdoors. On a day with an event, this is the day at its worst."""

    celsius: int
    """The day's average, which moves smoothly between the steps of the temperature table."""
    wind: Wind
    sky: Sky
    visibility: Visibility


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
    """The season's, on this day. At a site, it is the step nearest to the local one."""
    high: Temperature | None
    """By day, in atmospheres 0 and 1."""
    low: Temperature | None
    """By night, in atmospheres 0 and 1."""
    event: WeatherEvent | None
    """Null on a day with no adverse weather."""
    summary: str
    """The day in words, to read aloud. Editorial."""
    conditions: Conditions


@dataclass
class Weather:
    """A run of days at one place on a world."""

    world: Place
    hemisphere: Hemisphere
    """The one that was asked for, or else the site's. The equator counts as north."""
    place: str | None
    """The label that was asked for, trimmed and case-folded."""
    climate: Climate
    next_date: str | None
    """The day after the run. Null at the end of the calendar."""
    days: list[Day]
    """In order."""
    site: Site | None
    """The one that was asked for."""
