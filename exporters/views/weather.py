"""A run of days."""

from collections.abc import Callable
from operator import attrgetter

from exporters import wording
from exporters.documents import Column, Document, Table
from schema.addresses import short
from schema.weather import Day, Weather
from worldgen.worlds.mainworld import Mainworld


def _of(part: str, field: str) -> Callable[[Day], object]:
    """A field of a part of the day that may be missing."""
    return lambda day: getattr(getattr(day, part), field, None)


def _temperature(day: Day) -> str:
    if day.low and day.high:
        return f"{day.low.fahrenheit} to {day.high.fahrenheit}°F"
    return wording.degrees(day.temperature)


def _event(day: Day) -> str:
    return f"{day.event.severity} {day.event.kind}" if day.event else "calm"


_COLUMNS: list[Column[Day]] = [
    Column("date", "Date", attrgetter("date")),
    Column("season", "Season", attrgetter("season")),
    Column("temperature", None, attrgetter("temperature.value")),
    Column("temperature_label", "Temperature", attrgetter("temperature.label"), _temperature),
    Column("fahrenheit", None, attrgetter("temperature.fahrenheit")),
    Column("celsius", None, attrgetter("temperature.celsius")),
    *(
        Column(f"{part}_{scale}", None, _of(part, scale))
        for scale in ("fahrenheit", "celsius")
        for part in ("high", "low")
    ),
    Column("kind", "Weather", _of("event", "kind"), _event),
    Column("severity", None, _of("event", "severity")),
    Column("intensity", None, _of("event", "intensity")),
    Column("skill_dm", "DM", _of("event", "skill_dm")),
    Column(
        "hour",
        "At",
        _of("event", "hour"),
        lambda day: f"{day.event.hour:02}:00" if day.event else "",
    ),
    Column(
        "minutes",
        "Min",
        _of("event", "minutes"),
        lambda day: str(day.event.minutes or "<1") if day.event else "",
    ),
    Column("summary", None, attrgetter("summary")),
]


def weather_table(world: Mainworld, weather: Weather) -> Table:
    return Table(_COLUMNS, weather.days)


def weather_document(world: Mainworld, weather: Weather) -> Document:
    where = ", ".join(filter(None, [weather.place, f"{weather.hemisphere}ern hemisphere"]))
    title = f"Weather on {world.name} ({short(world.address)}), {where}"
    return Document(title, [weather_table(world, weather)])
