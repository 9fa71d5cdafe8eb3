"""Worlds as rows of CSV, with flat columns that sort and filter well."""

from collections.abc import Iterable
from operator import attrgetter

from exporters.csv import Spreadsheet
from exporters.documents import Row
from exporters.records import world_record
from schema.filters import UWP_DIGITS
from worldgen.regions.neighbours import Nearby
from worldgen.regions.region import Region
from worldgen.regions.t5 import Unsurveyed, t5_of
from worldgen.worlds.universe import Mainworld

# Columns that an unsurveyed world leaves empty, and the path to each one's value in the record.
SURVEYED = {
    "starport": "starport.code",
    **{name: f"{name}.value" for name in UWP_DIGITS},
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
    **{f"{name}_label": f"{name}.label" for name in ("starport", *UWP_DIGITS)},
    "temperature_label": "climate.temperature.label",
    "description": "description",
}


_read_surveyed = attrgetter(*SURVEYED.values())
_FIRST = (
    *("address", "hex", "name", "uwp", *SURVEYED),
    *("bases", "remarks", "zone", "pbg", "allegiance", "stars", "importance", "economic"),
    *("cultural", "nobility", "worlds", "resource_units", "subsector", "sector_x", "sector_y"),
)
# These come after a region's two names.
_LAST = ("gas_giants", "belts", "note", "polity", "zone_reason")


def worlds_table(worlds: Iterable[Mainworld]) -> Spreadsheet:
    return Spreadsheet([*_FIRST, *_LAST], [*map(_row, worlds)])


def region_table(region: Region) -> Spreadsheet:
    sector, subsectors = region.sector_name, region.subsector_names
    rows = [
        _row(world, sector_name=sector, subsector_name=subsectors[world.hex.letter])
        for world in region.all_worlds
    ]
    return Spreadsheet([*_FIRST, "sector_name", "subsector_name", *_LAST], rows)


def neighbours_table(neighbours: Iterable[Nearby]) -> Spreadsheet:
    rows = [_row(near.world, distance=near.distance) for near in neighbours]
    return Spreadsheet(["distance", *_FIRST, *_LAST], rows)


def _row(world: Mainworld | Unsurveyed, **more: object) -> Row:
    hex = world.hex
    row = vars(t5_of(world)) | more
    row.update(address=str(hex), hex=hex.number, name=world.name, uwp=str(world.uwp))
    row.update(subsector=hex.letter, sector_x=hex.sector.x, sector_y=hex.sector.y, note=world.note)
    if isinstance(world, Mainworld):
        record = world_record(world)
        row.update(zip(SURVEYED, _read_surveyed(record), strict=True))
        row.update(gas_giants=record.gas_giants, belts=record.belts)
        row["polity"] = record.polity and record.polity.name
        row["zone_reason"] = record.zone_reason and record.zone_reason.label
    return row
