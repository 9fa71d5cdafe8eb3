"""A world's shipping: the ships in port, the board, and each day's encounter in space."""

from collections.abc import Iterator
from typing import NamedTuple

from exporters.csv import Spreadsheet
from exporters.documents import (
    Block,
    Document,
    Facts,
    Link,
    Paragraph,
    Row,
    Secret,
    Section,
    Table,
    Text,
)
from exporters.wording import with_address
from prose.grammar import capital
from schema.dates import Date
from schema.encounters import Attitude
from schema.shipping import Departure, Shipping, SpaceEncounter, Vessel
from schema.worlds import Place
from worldgen.politics.zones import is_interdicted
from worldgen.travel.timetable import DAYS_IN_JUMP
from worldgen.worlds.universe import Mainworld


class _Movement(NamedTuple):
    date: str
    way: str
    ship: Vessel
    world: Place


_COLUMNS = (
    *("date", "movement", "address", "world", "ship", "type", "flag", "captain", "profile"),
    "business",
)


def board_table(world: Mainworld, shipping: Shipping) -> Spreadsheet:
    rows = [
        {
            **vars(ship),
            "date": date,
            "movement": way,
            "address": place.address,
            "world": place.name,
            "ship": ship.name,
            "captain": ship.captain.name,
            "profile": ship.captain.profile.text,
        }
        for date, way, ship, place in _movements(shipping)
    ]
    return Spreadsheet(_COLUMNS, rows)


def _movements(shipping: Shipping) -> list[_Movement]:
    rows = [_Movement(it.date, "arrives", it.ship, it.from_) for it in shipping.arrivals]
    rows += (_Movement(it.date, "departs", it.ship, it.to) for it in shipping.departures)
    order = {day.date: at for at, day in enumerate(shipping.encounters)}
    return sorted(rows, key=lambda row: order[row.date])


def shipping_document(world: Mainworld, shipping: Shipping) -> Document:
    days, board = shipping.encounters, Table(map(_line, _movements(shipping)))
    berths = [block for each in shipping.in_port for block in _berth(each)]
    why = ": no scheduled ship calls at a red zone" * is_interdicted(world)
    met = [(day.date, encounter_line(day.encounter)) for day in days if day.encounter]
    quiet = f"Nothing is met on {'the other' if met else 'these'} days. " * (len(met) < len(days))
    note = Paragraph(f"{quiet}Use the day on which the party enters or leaves.", aside=True)
    return Document(
        f"Shipping at {with_address(world)}",
        [
            Section(f"In port on {days[0].date}", berths or [Paragraph(f"None{why}.")]),
            Section("Arrivals and departures", [board or Paragraph("None.")]),
            Secret([Section("Met in space", [Facts(met), note])]),
        ],
        f"{days[0].date} to {days[-1].date}",
    )


def ship_name(ship: Vessel) -> str:
    """Name a ship like "Lucky Wren, a free trader"."""
    return f"{ship.name}, {'an' if ship.type[0] in 'aeiou' else 'a'} {_type(ship)}"


def encounter_line(met: SpaceEncounter) -> Text:
    """Say all that it takes to run an encounter."""
    attitude = met.reaction and met.reaction.attitude
    manner = f" ({'attacking' if attitude is Attitude.ATTACKS else attitude})" if attitude else ""
    if not (ship := met.ship):
        return f"{capital(met.kind)}{manner}. {met.description}"
    who = ship.name if _type(ship) in met.kind else ship_name(ship)
    flag = f", flag of {ship.flag}" if ship.flag else ""
    base = f" Its base is in the {met.base.name} system." if met.base else ""
    return (
        f"{capital(met.kind)}{manner}: {who}{flag}. {ship.business} {met.description}{base}"
        f" Captain {ship.captain.name}: {ship.captain.profile.text}."
    )


def _berth(departure: Departure) -> Iterator[Block]:
    ship = departure.ship
    to = Link(departure.to.name, departure.to.address)
    text = "Leaves for ", to, f" on {departure.date}. {ship.business} Flag of {ship.flag}."
    yield Facts([(ship_name(ship), text)])
    captain = f"Captain {ship.captain.name}: {ship.captain.profile.text}."
    yield Secret([Paragraph(captain, aside=True)])


def _line(movement: _Movement) -> Row:
    """Link to the other world's board, on the day that the ship is on it."""
    date, way, ship, place = movement
    words, sign = ("Arrives from ", -1) if way == "arrives" else ("Leaves for ", +1)
    there = Date.parse(date).plus(sign * DAYS_IN_JUMP)
    return {
        "Date": date,
        "Movement": (words, Link(place.name, place.address, "/shipping", (("date", there),))),
        "Ship": ship.name,
        "Type": _type(ship),
        "Flag": ship.flag,
        "Captain": ship.captain.name,
    }


def _type(ship: Vessel) -> str:
    return ship.type.replace("-", " ").replace("ships ", "ship's ")
