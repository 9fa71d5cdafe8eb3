"""A journey, stop by stop."""

from operator import attrgetter

from exporters.documents import Column, Document, Link, Table
from exporters.wording import counted
from schema.addresses import short
from schema.regions import Journey, Stop
from worldgen.worlds.mainworld import Mainworld

_COLUMNS: list[Column[Stop]] = [
    Column("address", "Hex", attrgetter("address"), lambda stop: short(stop.address)),
    Column("name", "World", lambda stop: Link(stop.name, stop.address)),
    Column("uwp", "UWP", attrgetter("uwp")),
    Column("jump", "Jump", attrgetter("jump"), lambda stop: str(stop.jump or "")),
    Column(
        "fuel",
        "Fuel",
        lambda stop: ", ".join(stop.fuel),
        lambda stop: ", ".join(stop.fuel) or "none",
    ),
]


def journey_table(start: Mainworld, journey: Journey) -> Table:
    return Table(_COLUMNS, journey.stops)


def journey_document(start: Mainworld, journey: Journey) -> Document:
    length = f"{counted(journey.jumps, 'jump')}, {counted(journey.parsecs, 'parsec')}"
    title = f"{start.name} to {journey.stops[-1].name}: {length}"
    return Document(title, [journey_table(start, journey)])
