"""A run of days."""

from exporters.csv import Spreadsheet, prefixed
from exporters.documents import Block, Document, Facts, Link, Paragraph, Row, Table
from exporters.views.surfaces import whereabouts
from exporters.wording import degrees, with_address
from schema.weather import Day, Weather
from worldgen.surface.census import census
from worldgen.worlds.universe import Mainworld

_COLUMNS = (
    *("date", "season", "temperature", "temperature_label", "fahrenheit", "celsius"),
    *("high_fahrenheit", "low_fahrenheit", "high_celsius", "low_celsius"),
    *("kind", "severity", "intensity", "skill_dm", "hour", "minutes"),
    *("summary", "conditions_celsius", "wind", "sky", "visibility"),
)


def warmth(day: Day) -> str:
    if day.low and day.high:
        return f"{degrees(day.low)} to {degrees(day.high)}"
    celsius = day.conditions.celsius
    return f"{round(celsius * 1.8 + 32)}°F ({celsius}°C)"


def _line(day: Day, has_seasons: bool) -> Row:
    outdoors, event = day.conditions, day.event
    return {
        "Date": day.date,
        "Season": day.season if has_seasons else None,
        "Temperature": warmth(day),
        "Wind": outdoors.wind,
        "Visibility": outdoors.visibility,
        "Weather": f"{event.severity} {event.kind}" if event else outdoors.sky,
        "DM": event and event.skill_dm,
        "When": event and f"{event.hour:02}:00, {event.minutes or '<1'} min",
    }


def weather_table(world: Mainworld, weather: Weather) -> Spreadsheet:
    return Spreadsheet(_COLUMNS, [*map(_cells, weather.days)])


def _cells(day: Day) -> Row:
    return {
        **vars(day),
        **vars(day.conditions),
        **vars(day.temperature),
        **(vars(day.event) if day.event else {}),
        **(prefixed("high", day.high) | prefixed("low", day.low) if day.high else {}),
        "temperature": day.temperature.value,
        "temperature_label": day.temperature.label,
        "conditions_celsius": day.conditions.celsius,
    }


def weather_document(world: Mainworld, weather: Weather) -> Document:
    half = f"{weather.hemisphere}ern hemisphere" if world.uwp.size else ""
    where = whereabouts(weather.site, weather.days) if weather.site else half
    parts = (f"Weather on {with_address(world)}", weather.place, where)
    blocks: list[Block | None] = [
        Table(_line(day, has_seasons=world.uwp.size > 0) for day in weather.days),
        Facts((day.date, day.summary) for day in weather.days),
        None if weather.site else _elsewhere(world),
    ]
    return Document(", ".join(filter(None, parts)), blocks)


def _elsewhere(world: Mainworld) -> Paragraph:
    """Point to the landing place, whose weather is the brief's."""
    places = census(world)
    name = places.starport or (places.towns[0].name if places.towns else places.ruins[0])
    link = Link(name, world.address, "/weather", (("site", name),))
    return Paragraph(
        ("The brief has the weather of the landing place, site ", link, "."), aside=True
    )
