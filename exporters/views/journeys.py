"""A journey, stop by stop."""

from itertools import starmap

from exporters.csv import Spreadsheet
from exporters.documents import Document, Facts, Link, Row, Table
from exporters.views.trade_words import fares
from exporters.wording import counted, zone_name
from schema.addresses import short
from schema.choices import Travel
from schema.journeys import Stop
from worldgen.journeys.search import Itinerary
from worldgen.worlds.universe import Mainworld


def journey_table(start: Mainworld, itinerary: Itinerary) -> Spreadsheet:
    names = ("address", "name", "uwp", "jump", "fuel", "zone", "arrives", "departs")
    rows = [vars(stop) | {"fuel": ", ".join(stop.fuel)} for stop in itinerary.record.stops]
    return Spreadsheet(names, rows)


def journey_document(start: Mainworld, itinerary: Itinerary) -> Document:
    journey, plan = itinerary.record, itinerary.plan
    jump = plan.jump if plan.by is Travel.SHIP else None

    def line(number: int, stop: Stop) -> Row:
        """Link to the world and to its market, on the day of arrival."""
        date = "date", stop.arrives
        market = stop.arrives and Link(
            stop.arrives, stop.address, "/market", (date, ("jump", jump))
        )
        return {
            "Stop": number or None,  # as on the map
            "Hex": short(stop.address, start.universe.home),
            "World": Link(stop.name, stop.address, options=(date,)),
            "UWP": stop.uwp,
            "Jump": stop.jump or None,
            "Fuel": stop.fuel or "none",
            "Zone": zone_name(stop.zone),
            "Arrives": market,
            "Departs": stop.departs,
        }

    length = f"{counted(journey.jumps, 'jump')}, {counted(journey.parsecs, 'parsec')}"
    facts = [
        ("Time", f"{counted(journey.days, 'day')}: a week in each jump and each port between"),
        ("Fares", fares(journey.fares)),
        ("Straight line", counted(journey.distance, "parsec") if journey.distance else ""),
    ]
    title = f"{start.name} to {journey.stops[-1].name}: {length}"
    return Document(title, [Table(starmap(line, enumerate(journey.stops))), Facts(facts)])
