"""A day's weather in two sentences: the temperature, then the event or the calm."""

from functools import lru_cache
from zlib import crc32

from schema.choices import Season
from schema.weather import Day, WeatherEvent
from schema.worlds import World
from worldgen.digits import digits
from worldgen.prose.speaker import DEGREES, capital
from worldgen.prose.wording import Pool, weather

_CALM = [
    ([digits(column) for column in heading.split()], wordings)
    for heading, wordings in weather.CALM.items()
]


class Forecaster:
    """Puts one world's days into words."""

    def __init__(self, world: World) -> None:
        self._size = min(world.size.value, 1)
        self._atmosphere = world.atmosphere.value
        self._hydrographics = world.hydrographics.value
        self._start = world.x + 7 * world.y

    def summary(self, day: Day, number: int, picks: bytes) -> str:
        """The number counts days from the start of the calendar. The picks are four dice."""
        first, second, third, fourth = picks
        temperature = day.temperature.value
        if day.high and day.low:
            leads = _swinging_days(day.season, day.high.value, day.low.value)
        else:
            leads = _steady_days(day.season, temperature)
        # Successive days draw on different parts of a pool, so that wordings are slow to recur.
        turn = self._start + number
        lead = leads[6 * (turn % 2) + first - 1]
        if day.event:
            return f"{lead} {_event(day.event, second, third, fourth)}"
        calm = _calm(self._size, self._atmosphere, temperature, self._hydrographics, day.season)
        return f"{lead} {calm[(2 * turn + second % 2) % len(calm)]}"


def _event(event: WeatherEvent, wording: int, effect: int, order: int) -> str:
    happenings, effects = weather.EVENTS[event.kind], weather.EFFECTS[event.severity]
    what = f"{happenings[wording % len(happenings)]} for {weather.DURATIONS[event.minutes]}"
    hour = weather.HOURS[event.hour]
    hour_first = order <= 4 or not event.minutes
    timed = f"At {hour}, {what}" if hour_first else f"{capital(what)}, starting at {hour}"
    dm = f" (DM {event.skill_dm})" if event.skill_dm else ""
    return f"{timed}{effects[effect % len(effects)]}{dm}."


@lru_cache(maxsize=128)
def _steady_days(season: Season | None, temperature: int) -> Pool:
    """Twelve: a die's worth for even days and another for odd."""
    return tuple(
        wording.format(feel=feel, day=_day(season), average=DEGREES[temperature])
        for wording in weather.STEADY_DAYS
        for feel in weather.FEELS[temperature]
    )


@lru_cache(maxsize=512)
def _swinging_days(season: Season | None, high: int, low: int) -> Pool:
    """Twelve: a die's worth for even days and another for odd."""
    return tuple(
        wording.format(day=_day(season), high=DEGREES[high], low=DEGREES[low])
        for wording in weather.SWINGING_DAYS
    )


def _day(season: Season | None) -> str:
    return f"{season} day" if season else "day"


@lru_cache(maxsize=4096)
def _calm(
    size: int, atmosphere: int, temperature: int, hydrographics: int, season: Season | None
) -> Pool:
    seasonal = weather.SEASONAL_CALM[season] if season and size else ()
    fitting = seasonal + tuple(
        wording
        for (sizes, airs, temperatures, waters), wordings in _CALM
        if atmosphere in airs
        and temperature in temperatures
        and hydrographics in waters
        and size in sizes
        for wording in wordings
    )
    # A fixed shuffle, so that wordings on one theme do not fall on successive days.
    return tuple(sorted(fitting, key=lambda wording: crc32(wording.encode())))
