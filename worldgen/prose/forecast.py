"""A day's weather in two sentences: its conditions, then its event or a detail of the calm."""

from bisect import bisect
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from schema.choices import Season, Severity
from schema.weather import Day, Sky, WeatherEvent, Wind
from worldgen.digits import digits
from worldgen.prose.speaker import DEGREES, capital
from worldgen.prose.wording import Pool, calm, weather
from worldgen.weather.climate import nearest_step
from worldgen.weather.locales import Locale
from worldgen.weather.rows import index, numbers
from worldgen.worlds.mainworld import Mainworld

T = TypeVar("T")

TURNS = 3  # a detail is kept for every third day, so none is said two days running
NO_SEA_IN_SIGHT = 5  # the most hydrographics at which no detail speaks of one
ICY = 3  # the warmest temperature at which none speaks of liquid water
_FEELS_FROM = [*weather.FEELS]


class _Detail(NamedTuple):
    words: str
    turn: int
    heading: list[str]


def _among(column: int, every: list[T]) -> dict[T, int]:
    """The details that each value allows, by a column of words like "clear,hazy" or "any"."""
    cells = (detail.heading[column].split(",") for detail in _DETAILS)
    return index([each for each in every if cell == ["any"] or each in cell] for cell in cells)


_DETAILS = [
    _Detail(words, number % TURNS, heading.split())
    for heading, wordings in calm.DETAILS.items()
    for number, words in enumerate(wordings)
]
_SIZE, _ATMOSPHERE, _TEMPERATURE, _HYDROGRAPHICS = (
    index(map(cache(digits), (detail.heading[column] for detail in _DETAILS)))
    for column in range(4)
)
_SKY, _WIND, _SEASON = _among(4, [*Sky]), _among(5, [*Wind]), _among(6, [*Season, None])
_TURN = index([detail.turn] for detail in _DETAILS)

_OUTLOOKS = {
    sky: {wind: f", {overhead} {blowing}." for wind, blowing in weather.WINDS.items()}
    for sky, overhead in weather.SKIES.items()
}


class Forecaster:
    """Puts one place's days into words."""

    def __init__(self, world: Mainworld, locale: Locale) -> None:
        uwp, water = world.uwp, locale.hydrographics
        water = min(water, NO_SEA_IN_SIGHT) if locale.inland else water
        self._details = _SIZE[uwp.size] & _ATMOSPHERE[uwp.atmosphere] & _HYDROGRAPHICS[water]
        self._start = world.hex.x + 7 * world.hex.y
        self._wordings: dict[int, list[str]] = {}  # of each set of details, since spells recur

    def summary(self, day: Day, number: int, picks: bytes) -> str:
        """The number counts days from the start of the calendar. The picks are four dice."""
        outdoors, season = day.conditions, day.season
        cycle, turn = divmod(self._start + number, TURNS)
        lead, details = _warmth(season, outdoors.celsius, turn)
        if day.high and day.low:
            lead = _swinging_days(season, day.high.value, day.low.value)[4 * turn + picks[0] % 4]
        else:
            lead += "." if day.event else _OUTLOOKS[outdoors.sky][outdoors.wind]
        if day.event:
            return f"{lead} {_event(day.event, *picks[1:])}"
        details &= self._details & _SKY[outdoors.sky] & _WIND[outdoors.wind]
        if not (fitting := self._wordings.get(details)):
            fitting = self._wordings[details] = [_DETAILS[row].words for row in numbers(details)]
        return f"{lead} {fitting[cycle % len(fitting)]}"


def feel_of(celsius: int) -> str:
    """The one way in which a temperature is told, like "bitterly cold"."""
    return weather.FEELS[_FEELS_FROM[bisect(_FEELS_FROM, celsius) - 1]]


def _event(event: WeatherEvent, wording: int, effect: int, order: int) -> str:
    happenings = weather.EVENTS[event.kind]
    what = f"{happenings[wording % len(happenings)]} for {weather.DURATIONS[event.minutes]}"
    hour, ending = weather.HOURS[event.hour], _ending(event.severity, event.skill_dm, effect)
    if order <= 4 or not event.minutes:
        return f"At {hour}, {what}{ending}"
    return f"{capital(what)}, starting at {hour}{ending}"


@cache
def _ending(severity: Severity, skill_dm: int, pick: int) -> str:
    effects = weather.EFFECTS[severity]
    return effects[pick % len(effects)] + (f" (DM {skill_dm})." if skill_dm else ".")


@cache
def _warmth(season: Season | None, celsius: int, turn: int) -> tuple[str, int]:
    """How a day's first sentence begins if it is under air, and the details that suit it."""
    feel, step = feel_of(celsius), nearest_step(celsius).value
    article = "An" if feel[0] in "aeiou" else "A"
    words = f"{article} {feel} {_day(season)}{weather.READINGS[turn].format(f'{celsius}°C')}"
    step = step if celsius > 0 else min(step, ICY)
    return words, _TEMPERATURE[step] & _SEASON[season] & _TURN[turn]


@lru_cache(maxsize=512)
def _swinging_days(season: Season | None, high: int, low: int) -> Pool:
    """Twelve: four for each turn."""
    return tuple(
        wording.format(day=_day(season), high=DEGREES[high], low=DEGREES[low])
        for wording in weather.SWINGING_DAYS
    )


def _day(season: Season | None) -> str:
    return f"{season} day" if season else "day"
