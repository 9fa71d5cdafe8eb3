"""Daily weather, after the weather article."""

from collections.abc import Iterator

from schema.choices import Hemisphere, Season
from schema.dates import DAYS, YEAR, Date
from schema.surfaces import Site
from schema.uwp import Uwp
from schema.weather import Conditions, Day, Weather, WeatherEvent
from schema.worlds import Temperature
from worldgen.dice import Dice, Rule, picks
from worldgen.prose.forecast import Forecaster
from worldgen.weather import conditions
from worldgen.weather.climate import curve_of, midsummer_of, nearest_step, step, year_of
from worldgen.weather.locales import Locale, locale_of
from worldgen.weather.storms import KIND_CHOICES, kind_of
from worldgen.worlds.mainworld import Mainworld
from worldgen.worlds.tables import SEVERITY, SEVERITY_DM, WEATHER_OCCURS

# A year at one place is one stream, in which each day has so many dice.
DAY_DICE = 16
ADVERSE = Rule("adverse weather", at=0, dice=1)
REACTION = Rule("severity", at=1, dice=2, floor=2, cap=12)
DURATION = Rule("duration", at=3, dice=2)
HOUR_AT, KIND_AT, WORDING_AT = 5, 8, 12
STEPS = (*range(7), *range(-6, 0))  # every swing, each at its own index

_HOURS, _KIND_PICKS = picks(3, range(24)), picks(4, range(KIND_CHOICES))


def throw_weather(
    world: Mainworld,
    start: Date,
    count: int,
    hemisphere: Hemisphere = Hemisphere.NORTH,
    place: str | None = None,
    site: Site | None = None,
) -> Weather:
    locale = locale_of(world, hemisphere, place, site)
    days = [day for year, run in _runs(start, count) for day in _days(world, locale, year, run)]
    after = start.plus(count)
    following = str(after) if after else None
    return Weather(
        world.place, locale.hemisphere, place or None, world.climate, following, days, site
    )


def throw_event(
    dice: Dice, uwp: Uwp, locale: Locale, season: Season | None, temperature: Temperature
) -> WeatherEvent | None:
    atmosphere = uwp.atmosphere
    if atmosphere == 0 or dice.throw(ADVERSE) < WEATHER_OCCURS:
        return None
    dm = SEVERITY_DM["atmosphere"][atmosphere] + SEVERITY_DM["size"][uwp.size]
    reaction = dice.throw(REACTION, dm)
    severity, skill_dm = SEVERITY[reaction]
    minutes = dice.throw(DURATION, -2) * 5
    hour = _HOURS[dice.faces[HOUR_AT : HOUR_AT + 3]]
    pick = _KIND_PICKS[dice.faces[KIND_AT : KIND_AT + 4]]
    kind = kind_of(
        atmosphere, locale.hydrographics, temperature.value, season, severity, pick, locale.barred
    )
    return WeatherEvent(kind, severity, 12 - reaction, skill_dm, hour, minutes)


def _days(world: Mainworld, locale: Locale, year: int, run: range) -> list[Day]:
    """Each step is done for the whole run, which is quicker than all the steps for each day."""
    days = _calm_days(world, locale, year, run)
    faces = world.stream(f"weather {year} {locale.stream}", run[-1] * DAY_DICE).faces
    starts, uwp = range((run[0] - 1) * DAY_DICE, run[-1] * DAY_DICE, DAY_DICE), world.uwp
    for day, at in zip(days, starts, strict=True):
        if faces[at + ADVERSE.at] >= WEATHER_OCCURS:  # most days need no more than this
            dice = Dice(faces[at : at + DAY_DICE])
            day.event = throw_event(dice, uwp, locale, day.season, day.temperature)
            if day.event:
                conditions.apply_event(day.event, day.conditions)
    forecaster = Forecaster(world, locale)
    for number, (day, at) in enumerate(zip(days, starts, strict=True), year * YEAR + run[0]):
        day.summary = forecaster.summary(day, number, faces[at + WORDING_AT : at + DAY_DICE])
    return days


def _calm_days(world: Mainworld, locale: Locale, year: int, run: range) -> list[Day]:
    """The days as they would be with no adverse weather, and not yet put into words."""
    uwp, climate, warmer = world.uwp, world.climate, locale.warmer
    levels = conditions.levels(world, locale.stream, year * YEAR + run[0], len(run))
    seasons = year_of(climate.seasonal_swing)
    curve = curve_of(climate.temperature.value, climate.seasonal_swing)
    wander = conditions.wander_by_level(uwp.atmosphere)
    winds = conditions.wind_by_level(uwp.atmosphere)
    midsummer, swing = midsummer_of(climate, locale.hemisphere), climate.day_night_swing
    by_steps = [step(climate.temperature, steps) for steps in STEPS]

    days, temperature, of_year = [], None, str(Date(year, 1))[3:]
    for number, warmth, wind, cloud in zip(run, *levels, strict=True):
        season, steps = seasons[number - midsummer]
        celsius, today = curve[number - midsummer], by_steps[steps]
        if warmer is not None:
            celsius += warmer
            today = nearest_step(celsius)
        if today is not temperature:  # what follows from it seldom changes
            temperature = today
            high, low = (step(today, swing), step(today, -swing)) if swing else (None, None)
            outlooks = conditions.outlook_by_level(world, locale.hydrographics, today.value)
        sky, visibility = outlooks[cloud]
        outdoors = Conditions(celsius + wander[warmth], winds[wind], sky, visibility)
        days.append(Day(DAYS[number] + of_year, season, today, high, low, None, "", outdoors))
    return days


def _runs(start: Date, count: int) -> Iterator[tuple[int, range]]:
    """The days of a run, year by year, as far as the calendar goes."""
    date: Date | None = start
    while date and count:
        run = range(date.day, min(date.day + count, YEAR + 1))
        yield date.year, run
        date, count = date.plus(len(run)), count - len(run)
