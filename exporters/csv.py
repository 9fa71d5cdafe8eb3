"""RFC 4180 CSV, with flat columns that sort and filter well.

A new column goes at the very end of each file, which for a region is after its two names.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter, itemgetter
from typing import Any

from schema.addresses import Hex
from schema.answers import (
    JourneyAnswer,
    NeighboursAnswer,
    RoutesAnswer,
    WeatherAnswer,
    WorldAnswer,
    WorldsAnswer,
)
from schema.regions import Stop
from schema.sheets import RegionSheet
from schema.worlds import UnsurveyedWorld, World

# A spreadsheet would run such text as a formula. Text that already begins with apostrophes gets
# one more, so that a reader can always take one away.
FORMULA = re.compile(r"'*[=+\-@\t\r]")

Row = Mapping[str, object]

_DIGITS = ("size", "atmosphere", "hydrographics", "population", "government", "law", "tech")
_T5 = (
    *("bases", "remarks", "zone", "pbg", "allegiance", "stars", "importance", "economic"),
    *("cultural", "nobility", "worlds", "resource_units"),
)

# Each column, and the path to its value in the record.
SURVEYED = {
    "starport": "starport.code",
    **{name: f"{name}.value" for name in _DIGITS},
    "trade_codes": "trade_codes",
    "climate": "climate.code",
    "tilt": "climate.tilt.value",
    "tilt_degrees": "climate.tilt.degrees",
    "temperature": "climate.temperature.value",
    "fahrenheit": "climate.temperature.fahrenheit",
    "celsius": "climate.temperature.celsius",
    "seasonal_swing": "climate.seasonal_swing",
    "day_night_swing": "climate.day_night_swing",
    "midsummer": "climate.midsummer",
    "gravity": "size.gravity",
    "inhabitants": "population.inhabitants",
    "concentration": "population.concentration",
    "fuel": "starport.fuel",
    **{f"{name}_label": f"{name}.label" for name in ("starport", *_DIGITS)},
    "temperature_label": "climate.temperature.label",
    "description": "description",
}
WORLD = ("address", "hex", "name", "uwp", *SURVEYED, *_T5, "subsector", "sector_x", "sector_y")
ROUTE = ("start", "start_name", "end", "end_name", "jump", "charted")
EVENT = ("kind", "severity", "intensity", "skill_dm", "hour", "minutes")
DAY = (
    *("date", "season", "temperature", "temperature_label", "fahrenheit", "celsius"),
    *("high_fahrenheit", "low_fahrenheit", "high_celsius", "low_celsius", *EVENT, "summary"),
)
STOP = ("address", "name", "uwp", "jump", "fuel")

_surveyed = attrgetter(*SURVEYED.values())


def write_region(sheet: RegionSheet) -> str:
    rows = [*map(_world, sheet.region.worlds), *map(_world, sheet.region.unsurveyed)]
    rows.sort(key=itemgetter("hex"))
    for row in rows:
        row["sector_name"] = sheet.sector_name
        row["subsector_name"] = sheet.subsector_names[row["subsector"]]
    return _table((*WORLD, "sector_name", "subsector_name"), rows)


def write_neighbours(answer: NeighboursAnswer) -> str:
    rows = ({"distance": near.distance, **_world(near.world)} for near in answer.neighbours)
    return _table(("distance", *WORLD), rows)


def write_routes(answer: RoutesAnswer) -> str:
    cells = attrgetter("start.address", "start.name", "end.address", "end.name", "jump", "charted")
    return _table(ROUTE, (dict(zip(ROUTE, cells(route), strict=True)) for route in answer.routes))


def write_weather(answer: WeatherAnswer) -> str:
    rows = (
        {
            "date": day.date,
            "season": day.season,
            "temperature": day.temperature.value,
            "temperature_label": day.temperature.label,
            "fahrenheit": day.temperature.fahrenheit,
            "celsius": day.temperature.celsius,
            "high_fahrenheit": day.high and day.high.fahrenheit,
            "low_fahrenheit": day.low and day.low.fahrenheit,
            "high_celsius": day.high and day.high.celsius,
            "low_celsius": day.low and day.low.celsius,
            **(vars(day.event) if day.event else {}),
            "summary": day.summary,
        }
        for day in answer.weather.days
    )
    return _table(DAY, rows)


def _world(world: World | UnsurveyedWorld) -> dict[str, Any]:
    hex = Hex.parse(world.address)
    return {
        "address": world.address,
        "hex": hex.number,
        "name": world.name,
        "uwp": world.uwp,
        **(dict(zip(SURVEYED, _surveyed(world), strict=True)) if isinstance(world, World) else {}),
        **vars(world.t5),
        "subsector": hex.letter,
        "sector_x": hex.sector.x,
        "sector_y": hex.sector.y,
    }


def _table(columns: tuple[str, ...], rows: Iterable[Row]) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(columns)
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return file.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        value = " ".join(value)
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value


def _stop(stop: Stop) -> Row:
    return vars(stop) | {"fuel": ", ".join(stop.fuel)}


WRITERS: dict[type, Callable[[Any], str]] = {
    RegionSheet: write_region,
    WorldAnswer: lambda answer: _table(WORLD, [_world(answer.world)]),
    WorldsAnswer: lambda answer: _table(WORLD, map(_world, answer.worlds)),
    NeighboursAnswer: write_neighbours,
    RoutesAnswer: write_routes,
    WeatherAnswer: write_weather,
    JourneyAnswer: lambda answer: _table(STOP, map(_stop, answer.journey.stops)),
}
