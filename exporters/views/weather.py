"""A run of days."""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter

from exporters import wording
from exporters.documents import Column, Document, Facts, Table
from exporters.views.surfaces import whereabouts
from exporters.views.titles import with_address
from schema.weather import Day, Weather
from worldgen.worlds.mainworld import Mainworld


def _of(part: str, field: str) -> Callable[[Day], object]:
    """A field of a part of the day that may be missing."""
    return lambda day: getattr(getattr(day, part), field, None)


def warmth(day: Day) -> str:
    if day.low and day.high:
        return f"{wording.degrees(day.low)} to {wording.degrees(day.high)}"
    return _in_both_scales(day.conditions.celsius)


@lru_cache(maxsize=512)
def _in_both_scales(celsius: int) -> str:
    return f"{round(celsius * 1.8 + 32)}°F ({celsius}°C)"


def _headline(day: Day) -> str:
    return f"{day.event.severity} {day.event.kind}" if day.event else day.conditions.sky


def _timing(day: Day) -> str:
    event = day.event
    return f"{event.hour:02}:00, {event.minutes or '<1'} min" if event else ""


_FOR_FILES: list[Column[Day]] = [
    Column("date", None, attrgetter("date")),
    Column("season", None, attrgetter("season")),
    Column("temperature", None, attrgetter("temperature.value")),
    Column("temperature_label", None, attrgetter("temperature.label")),
    Column("fahrenheit", None, attrgetter("temperature.fahrenheit")),
    Column("celsius", None, attrgetter("temperature.celsius")),
    *(
        Column(f"{part}_{scale}", None, _of(part, scale))
        for scale in ("fahrenheit", "celsius")
        for part in ("high", "low")
    ),
    *(
        Column(name, None, _of("event", name))
        for name in ("kind", "severity", "intensity", "skill_dm", "hour", "minutes")
    ),
    Column("summary", None, attrgetter("summary")),
    Column("conditions_celsius", None, attrgetter("conditions.celsius")),
    *(
        Column(name, None, attrgetter(f"conditions.{name}"))
        for name in ("wind", "sky", "visibility")
    ),
]

_FOR_PEOPLE: list[Column[Day]] = [
    Column(None, "Date", attrgetter("date")),
    Column(None, "Season", attrgetter("season")),
    Column(None, "Temperature", warmth),
    Column(None, "Wind", attrgetter("conditions.wind")),
    Column(None, "Visibility", attrgetter("conditions.visibility")),
    Column(None, "Weather", _headline),
    Column(None, "DM", _of("event", "skill_dm")),
    Column(None, "When", _timing),
]


def weather_table(world: Mainworld, weather: Weather) -> Table:
    return Table(_FOR_FILES, weather.days)


def outlook(weather: Weather) -> Table:
    """A line for each day."""
    return Table(_FOR_PEOPLE, weather.days)


def weather_document(world: Mainworld, weather: Weather) -> Document:
    where = whereabouts(weather.site) if weather.site else f"{weather.hemisphere}ern hemisphere"
    parts = (f"Weather on {with_address(world)}", weather.place, where)
    summaries = Facts([(day.date, day.summary) for day in weather.days])
    return Document(", ".join(filter(None, parts)), [outlook(weather), summaries])
