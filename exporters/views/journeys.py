"""A journey, stop by stop."""

from operator import attrgetter

from exporters.documents import Block, Column, Document, Facts, Link, Table
from exporters.views.trade_words import fares, zone_name
from exporters.wording import counted
from schema.addresses import short
from schema.choices import Travel
from schema.journeys import Stop
from worldgen.travel.journeys import Voyage
from worldgen.travel.plans import Plan
from worldgen.worlds.mainworld import Mainworld


def journey_table(start: Mainworld, voyage: Voyage) -> Table:
    columns: list[Column[Stop]] = [
        Column("address", "Hex", attrgetter("address"), lambda stop: short(stop.address)),
        Column("name", "World", lambda stop: Link(stop.name, stop.address)),
        Column("uwp", "UWP", attrgetter("uwp")),
        Column("jump", "Jump", attrgetter("jump"), lambda stop: str(stop.jump or "")),
        Column("fuel", "Fuel", _fuel, lambda stop: _fuel(stop) or "none"),
        Column("zone", "Zone", attrgetter("zone"), lambda stop: zone_name(stop.zone)),
        Column(
            "arrives", "Arrives", attrgetter("arrives"), lambda stop: _market(stop, voyage.plan)
        ),
        Column("departs", "Departs", attrgetter("departs")),
    ]
    return Table(columns, voyage.record.stops)


def journey_document(start: Mainworld, voyage: Voyage) -> Document:
    journey = voyage.record
    length = f"{counted(journey.jumps, 'jump')}, {counted(journey.parsecs, 'parsec')}"
    facts = [
        (
            "Time",
            f"{counted(journey.days, 'day')}: a week in each jump and each port between",
        ),
        ("Fares", fares(vars(journey.fares))),
    ]
    if journey.distance:
        facts.append(("Straight line", counted(journey.distance, "parsec")))
    blocks: list[Block] = [journey_table(start, voyage), Facts(facts)]
    return Document(f"{start.name} to {journey.stops[-1].name}: {length}", blocks)


def _market(stop: Stop, plan: Plan) -> Link | str:
    """The day of arrival leads to that day's market."""
    if not stop.arrives:
        return ""
    jump = plan.jump if plan.by is Travel.SHIP else None
    return Link(stop.arrives, stop.address, "/market", (("date", stop.arrives), ("jump", jump)))


def _fuel(stop: Stop) -> str:
    return ", ".join(stop.fuel)
