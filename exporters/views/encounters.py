"""A run of days' encounters: a diary for people, and a row for each meeting in a spreadsheet."""

from collections.abc import Iterator
from dataclasses import replace

from exporters.csv import Spreadsheet
from exporters.documents import Block, Document, Facts, Link, Paragraph, Secret, Section, Text
from exporters.views.animals import animal_fact
from exporters.views.society import hidden, with_profile
from exporters.views.surfaces import whereabouts
from exporters.views.trade_words import money
from exporters.wording import with_address
from prose.grammar import listed
from prose.traits import has
from schema.addresses import short
from schema.animals import AnimalRow
from schema.dates import Date
from schema.encounters import (
    Attitude,
    EncounterDay,
    Encounters,
    Job,
    JobKind,
    LegalStop,
    Patron,
    Persons,
    Reaction,
)
from worldgen.people.encounters import ATTITUDES, REACTION_DM
from worldgen.people.weeks import next_week
from worldgen.worlds.universe import Mainworld

_SINGULARS = {
    "children": "child",
    "gentry": "aristocrat",
    "police": "police officer",
    "rowdies": "rowdy",
    "thieves": "thief",
}


_COLUMNS = (
    *("date", "encounter", "kind", "name", "calling", "number", "arms", "reaction", "pay", "law"),
    *("true", "refers_to", "text", "truth"),
)


def encounters_table(world: Mainworld, encounters: Encounters) -> Spreadsheet:
    rows = [row | {"date": day.date} for day in encounters.days for row in _meetings(day)]
    return Spreadsheet(_COLUMNS, rows)


def encounters_document(world: Mainworld, encounters: Encounters) -> Document:
    days, site = encounters.days, encounters.site
    usual = "where people live" if world.uwp.population else "among the ruins"
    met: dict[int, str] = {}
    busy = [*filter(None, (Section(day.date, _day(world, day, met)) for day in days))]
    notes, routine = [], [day.date for day in days if day.legal and day.legal.routine]
    if routine:
        dates = listed([date[:3] for date in routine])
        who = "The law" if has(world, "police") else "Someone"
        notes.append(f"{who} makes a routine check on {dates}, and lets the blameless go.")
    if len(busy) < len(days):
        nothing = "Nothing else" if routine else "Nothing"
        notes.append(f"{nothing} happens on {'the other' if busy else 'these'} days.")
    stop = next((day.legal for day in days if day.legal), None)
    if stop and world.universe.rules.arrest_throw:
        notes.append(
            f"Anyone whom the law finds at fault throws {stop.law}+ on 2D to avoid arrest."
        )
    warning = Facts([("Interdiction", encounters.interdiction)])
    return Document(
        f"Encounters on {with_address(world)}",
        [warning, *busy, *(Paragraph(note, aside=True) for note in notes)],
        f"{days[0].date} to {days[-1].date}, {f'at {whereabouts(site)}' if site else usual}",
    )


def job_blocks(world: Mainworld, job: Job, date: str, manner: str = "") -> list[Block]:
    if job.name:
        who, pay = f"{job.name}, {job.calling}{manner}", f"Pays {money(job.pay)}."
    else:
        who, pay = job.calling.capitalize(), f"The affair may be worth {money(job.pay)}."
    market = next_week(Date.parse(date))[0] if job.kind is JobKind.CARGO else None
    return [
        Facts([(who, _linked(world, f"{job.job} {pay}", job.refers_to, market))]),
        hidden(with_profile(job.truth, job.profile), "Truth"),
    ]


def _linked(world: Mainworld, text: str, addresses: list[str], market: Date | None = None) -> Text:
    """Add the hex of each other world that a text concerns, linked to it or to its market."""
    home = world.universe.home
    links = [Link(short(each, home), each) for each in addresses if each != world.address]
    if market:
        links = [replace(link, subpath="/market", options=(("date", market),)) for link in links]
    return (text, *(part for link in links for part in (" (hex ", link, ")")))


def _day(world: Mainworld, day: EncounterDay, met: dict[int, str]) -> Iterator[Block]:
    """Lay out one day. `met` has the date on which each row of the animals' table first came up."""
    if persons := day.persons:
        yield Facts([(f"{_party(persons)} ({_manner(persons.reaction)})", persons.description)])
        yield hidden(f"{persons.profile.text}.", "Each" if persons.number > 1 else "Profile")
    if (stop := day.legal) and not stop.routine:
        yield Facts([(f"The law ({_manner(stop.reaction)})", stop.description)])
    if patron := day.patron:
        trap = patron.reaction.attitude is Attitude.ATTACKS
        attitude = _feigned_attitude(world, day) if trap else patron.reaction.attitude
        manner = "hostile, but has nobody else to ask" if attitude is Attitude.HOSTILE else attitude
        yield from job_blocks(world, patron, day.date, f" ({manner})")
        if trap:
            yield hidden(
                "It is a trap: an impostor offers the patron's job, and attacks.", "Reaction"
            )
    if rumour := day.rumour:
        said = _linked(world, f"“{rumour.text}”", rumour.refers_to)
        yield Facts([(f"Rumour, from {rumour.source}", said)])
        yield hidden(rumour.truth, str(rumour.true))
    if day.animals:
        yield Secret([Facts([_sighting(row, day.date, met) for row in day.animals])])


def _feigned_attitude(world: Mainworld, day: EncounterDay) -> Attitude:
    """Throw the manner of a patron who has set a trap, with the odds of any other patron's."""
    roller, dm = world.roller(f"manner of a trap {day.date}"), REACTION_DM[world.uwp.population]
    while (attitude := ATTITUDES[roller.throw(2, dm)]) is Attitude.ATTACKS:
        pass
    return attitude


def _sighting(row: AnimalRow, date: str, met: dict[int, str]) -> tuple[str, str]:
    name, entry = animal_fact(row)
    if row.throw in met:
        return name, f"Again: see {'above' if met[row.throw] == date else met[row.throw]}."
    met[row.throw] = date
    return name, entry


def _party(persons: Persons) -> str:
    """Word a group like "5 guards with swords" or "A thief with a dagger"."""
    group, arms = persons.group, persons.arms
    if persons.number == 1:
        group, arms = _one(group).capitalize(), arms and _one(arms)
    else:
        group = f"A mob of {persons.number}" if group == "mob" else f"{persons.number} {group}"
    return f"{group} with {arms}" if arms else f"{group}, unarmed"


def _one(plural: str) -> str:
    noun = _SINGULARS.get(plural, plural.removesuffix("s"))
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _manner(reaction: Reaction) -> str:
    return "attacking" if reaction.attitude is Attitude.ATTACKS else reaction.attitude


def _meetings(day: EncounterDay) -> Iterator[dict[str, object]]:
    """Make a row of each meeting. Its record's fields fill the columns that have their names."""
    if persons := day.persons:
        yield _meeting("persons", persons, persons.description) | {"kind": persons.group}
    if stop := day.legal:
        yield _meeting("legal", stop, stop.description)
    if patron := day.patron:
        yield _meeting("patron", patron, patron.job)
    if rumour := day.rumour:
        yield vars(rumour) | {"encounter": "rumour", "calling": rumour.source}
    for row in day.animals:
        name, text = animal_fact(row)
        kind, number = (row.animal.type, row.animal.number) if row.animal else ("event", None)
        yield {"encounter": "animals", "kind": kind, "name": name, "number": number, "text": text}


def _meeting(encounter: str, met: Persons | LegalStop | Patron, text: str) -> dict[str, object]:
    return vars(met) | {"encounter": encounter, "reaction": met.reaction.attitude, "text": text}
