"""Plain text that pastes well into chat: narrow, and aligned in a fixed-width font."""

from collections.abc import Callable, Iterable, Sequence
from textwrap import fill
from typing import Any

from exporters import wording
from schema.addresses import short
from schema.answers import JourneyAnswer, ThrowsAnswer, WeatherAnswer, WorldAnswer
from schema.weather import Day

WIDTH = 72


def write_card(answer: WorldAnswer) -> str:
    world = answer.world
    climate = f"Climate {world.climate.code}: {wording.climate(world.climate)}"
    notes = [f"Hex {short(world.address)}", " ".join(world.trade_codes)]
    notes += [f"{base} base" for base in world.bases]
    return _lines(
        f"{world.name.upper()}     {world.uwp}",
        fill(world.description, WIDTH),
        "",
        fill(climate, WIDTH),
        "",
        ", ".join(filter(None, notes)),
    )


def write_weather(answer: WeatherAnswer) -> str:
    weather = answer.weather
    where = ", ".join(filter(None, [weather.place, f"{weather.hemisphere}ern hemisphere"]))
    headings = ("Date", "Season", "Temperature", "Weather", "At", "Min", "DM")
    return _lines(
        f"Weather on {weather.world.name} ({short(weather.world.address)}), {where}",
        "",
        *_table(headings, map(_day, weather.days)),
    )


def write_throws(answer: ThrowsAnswer) -> str:
    rows = (
        (throw.name, " ".join(map(str, throw.dice)), _signed(throw.modifier), throw.result)
        for throw in answer.throws
    )
    title = f"Throws for {answer.world.name} ({short(answer.world.address)})"
    return _lines(title, "", *_table(("Throw", "Dice", "DM", "Result"), rows))


def write_journey(answer: JourneyAnswer) -> str:
    journey = answer.journey
    rows = (
        (stop.jump or "", short(stop.address), stop.name, stop.uwp, ", ".join(stop.fuel) or "none")
        for stop in journey.stops
    )
    return _lines(
        f"{journey.stops[0].name} to {journey.stops[-1].name}:"
        f" {wording.counted(journey.jumps, 'jump')}, {wording.counted(journey.parsecs, 'parsec')}",
        "",
        *_table(("Jump", "Hex", "World", "UWP", "Fuel"), rows),
    )


def _day(day: Day) -> Sequence[object]:
    temperature = wording.degrees(day.temperature)
    if day.low and day.high:
        temperature = f"{day.low.fahrenheit} to {day.high.fahrenheit}°F"
    start = (day.date, day.season or "", temperature)
    if not (event := day.event):
        return (*start, "calm", "", "", "")
    what = f"{event.severity} {event.kind}"
    return (*start, what, f"{event.hour:02}:00", event.minutes or "<1", event.skill_dm)


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """A column with nothing in it is left out."""
    columns = []
    for heading, *cells in zip(headings, *(map(str, row) for row in rows), strict=True):
        if any(cells):
            width = max(map(len, [heading, *cells]))
            columns.append([cell.ljust(width) for cell in (heading, "-" * width, *cells)])
    return ["  ".join(line).rstrip() for line in zip(*columns, strict=True)]


def _signed(number: int) -> str:
    return f"{number:+}" if number else ""


def _lines(*lines: str) -> str:
    return "\n".join(lines) + "\n"


WRITERS: dict[type, Callable[[Any], str]] = {
    WorldAnswer: write_card,
    WeatherAnswer: write_weather,
    ThrowsAnswer: write_throws,
    JourneyAnswer: write_journey,
}
