"""Daily weather, after the weather article."""

from collections.abc import Iterator

from schema.addresses import Hex
from schema.choices import Hemisphere, Season
from schema.dates import DAYS, YEAR, Date
from schema.weather import Day, Weather, WeatherEvent
from schema.worlds import Place, Temperature, World
from worldgen.dice import Dice, Rule
from worldgen.prose.forecast import Forecaster
from worldgen.weather.climate import season_of, step
from worldgen.weather.storms import KIND_CHOICES, kind_of
from worldgen.worlds.mainworld import Mainworld
from worldgen.worlds.tables import SEVERITY, SEVERITY_DM, WEATHER_OCCURS

# A year at one place is one stream, in which each day has so many dice.
DAY_DICE = 16
ADVERSE = Rule("adverse weather", at=0, dice=1)
REACTION = Rule("severity", at=1, dice=2, floor=2, cap=12)
DURATION = Rule("duration", at=3, dice=2)
HOUR_AT, KIND_AT, WORDING_AT = 5, 8, 12


def throw_weather(
    mainworld: Mainworld, start: Date, count: int, hemisphere: Hemisphere, place: str | None
) -> Weather:
    source, world = mainworld.universe.source, mainworld.record
    climate = world.climate
    swing = climate.day_night_swing
    forecaster = Forecaster(world)
    days = []
    for year, run in _runs(start, count):
        purpose = f"weather {year} {hemisphere} {place or ''}"
        faces = source.faces(purpose, Hex(world.x, world.y), run[-1] * DAY_DICE)
        of_year = str(Date(year, 1))[3:]
        for number in run:
            dice = Dice(faces[(number - 1) * DAY_DICE : number * DAY_DICE])
            season, temperature = season_of(climate, hemisphere, number)
            high, low = (step(temperature, swing), step(temperature, -swing)) if swing else _NONE
            event = throw_event(dice, world, season, temperature)
            day = Day(DAYS[number] + of_year, season, temperature, high, low, event, "")
            day.summary = forecaster.summary(day, year * YEAR + number, dice.faces[WORDING_AT:])
            days.append(day)
    after = start.plus(count)
    here = Place(world.address, world.name)
    return Weather(here, hemisphere, place or None, climate, str(after) if after else None, days)


_NONE = (None, None)


def throw_event(
    dice: Dice, world: World, season: Season | None, temperature: Temperature
) -> WeatherEvent | None:
    atmosphere = world.atmosphere.value
    if atmosphere == 0 or dice.throw(ADVERSE) < WEATHER_OCCURS:
        return None
    dm = SEVERITY_DM["atmosphere"][atmosphere] + SEVERITY_DM["size"][world.size.value]
    reaction = dice.throw(REACTION, dm)
    severity, skill_dm = SEVERITY[reaction]
    minutes = dice.throw(DURATION, -2) * 5
    hour = dice.pick(HOUR_AT, 3, 24)
    pick = dice.pick(KIND_AT, 4, KIND_CHOICES)
    kind = kind_of(atmosphere, world.hydrographics.value, temperature.value, season, severity, pick)
    return WeatherEvent(kind, severity, 12 - reaction, skill_dm, hour, minutes)


def _runs(start: Date, count: int) -> Iterator[tuple[int, range]]:
    """The days of a run, year by year, as far as the calendar goes."""
    date: Date | None = start
    while date and count:
        run = range(date.day, min(date.day + count, YEAR + 1))
        yield date.year, run
        date, count = date.plus(len(run)), count - len(run)
