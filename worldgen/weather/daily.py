"""Daily weather, after the weather article."""

from collections.abc import Iterator, Sequence
from itertools import compress
from struct import Struct

from schema.choices import Hemisphere
from schema.dates import YEAR, Date, dates_of
from schema.surfaces import Site
from schema.uwp import Uwp
from schema.weather import Conditions, Day, Weather, WeatherEvent
from worldgen.core.dice import clamp_table, pick
from worldgen.editions.climate import curve_of, midsummer_of, nearest_step, step, year_of
from worldgen.editions.tables import SEVERITY, SEVERITY_DM, WEATHER_OCCURS
from worldgen.weather import conditions
from worldgen.weather.locales import Locale, locale_of
from worldgen.weather.storms import KIND_CHOICES, WEIGHTED_KINDS, kind_of
from worldgen.worlds.universe import Mainworld

# A year at one place is one stream, in which each day has sixteen dice: one for whether the
# weather is adverse, then those of an event's severity, duration, hour and kind. Four are unused.
DAY_DICE = 16
EVENT_DICE = Struct("x 2B 2B 3s 4s")
HOURS = 24
STEPS = (*range(7), *range(-6, 0))  # every swing, each at its own index

_REACTION = clamp_table(2, 12)
_IS_ADVERSE = bytes(face >= WEATHER_OCCURS for face in range(256))


def throw_weather(
    world: Mainworld,
    start: Date,
    count: int,
    hemisphere: Hemisphere = Hemisphere.NORTH,
    place: str | None = None,
    site: Site | None = None,
) -> Weather:
    """Throw a run of days. Their summaries are left empty, for `prose.weather` to write."""
    locale = locale_of(world, hemisphere, place, site)
    days: list[Day] = []
    for year, run in _runs(start, count):
        days += _days(world, locale, year, run)
    after = start.plus(count)
    following = str(after) if after else None
    return Weather(
        world.place, locale.hemisphere, place or None, world.climate, following, days, site
    )


def add_events(days: Sequence[Day], faces: bytes, uwp: Uwp, locale: Locale) -> None:
    """Throw the adverse weather of calm days, whose dice these are."""
    if (atmosphere := uwp.atmosphere) == 0:
        return
    dm = SEVERITY_DM["atmosphere"][atmosphere] + SEVERITY_DM["size"][uwp.size]
    water = locale.hydrographics
    for number in compress(range(len(days)), faces[::DAY_DICE].translate(_IS_ADVERSE)):
        day, dice = days[number], EVENT_DICE.unpack_from(faces, number * DAY_DICE)
        first, second, third, fourth, hour, which = dice
        reaction, minutes = _REACTION[first + second + dm], (third + fourth - 2) * 5
        severity, skill_dm = SEVERITY[reaction]
        kinds = WEIGHTED_KINDS.all(atmosphere, water, day.temperature.value, day.season, severity)
        if locale.barred:
            kinds = tuple(kind for kind in kinds if kind not in locale.barred)
        kind = kind_of(kinds, pick(which, KIND_CHOICES))
        day.event = WeatherEvent(
            kind, severity, 12 - reaction, skill_dm, pick(hour, HOURS), minutes
        )
        conditions.apply_event(day.event, day.conditions)


def _days(world: Mainworld, locale: Locale, year: int, run: range) -> list[Day]:
    """Throw some days of one year."""
    days = _calm_days(world, locale, year, run)
    start, end = (run[0] - 1) * DAY_DICE, run[-1] * DAY_DICE
    faces = world.stream(f"weather {year} {locale.stream}", end).faces[start:end]
    add_events(days, faces, world.uwp, locale)
    return days


def _calm_days(world: Mainworld, locale: Locale, year: int, run: range) -> list[Day]:
    """Work out the days as they would be with no adverse weather."""
    uwp, climate, warmer = world.uwp, world.climate, locale.warmer
    levels = conditions.levels(world, locale.stream, year * YEAR + run[0], len(run))
    seasons = year_of(climate.seasonal_swing)
    curve = curve_of(climate.temperature.value, climate.seasonal_swing)
    wander = conditions.wander_by_level(uwp.atmosphere)
    winds = conditions.wind_by_level(uwp.atmosphere)
    midsummer, swing = midsummer_of(climate, locale.hemisphere), climate.day_night_swing
    by_steps = [step(climate.temperature, steps) for steps in STEPS]

    days, temperature, dates = [], None, dates_of(year)[run.start : run.stop]
    since_midsummer = range(run.start - midsummer, run.stop - midsummer)
    for date, since, warmth, wind, cloud in zip(dates, since_midsummer, *levels, strict=True):
        season, steps = seasons[since]
        celsius, today = curve[since], by_steps[steps]
        if warmer is not None:
            celsius += warmer
            today = nearest_step(celsius)
        if today is not temperature:  # what follows from it seldom changes
            temperature = today
            high, low = (step(today, swing), step(today, -swing)) if swing else (None, None)
            outlooks = conditions.outlook_by_level(world, locale.hydrographics, today.value)
        sky, visibility = outlooks[cloud]
        outdoors = Conditions(celsius + wander[warmth], winds[wind], sky, visibility)
        days.append(Day(date, season, today, high, low, None, "", outdoors))
    return days


def _runs(start: Date, count: int) -> Iterator[tuple[int, range]]:
    """Split a run into the days of each year, as far as the calendar goes."""
    date: Date | None = start
    while date and count:
        run = range(date.day, min(date.day + count, YEAR + 1))
        yield date.year, run
        date, count = date.plus(len(run)), count - len(run)
