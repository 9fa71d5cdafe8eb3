"""The brief, which has to fit one printed page."""

from collections.abc import Iterator

from exporters import wording
from exporters.documents import Block, Document, Facts, Link, Paragraph, Secret, Section, Text
from exporters.systems.wording import destination
from exporters.views import markets
from exporters.views.animals import animal_fact
from exporters.views.encounters import job_blocks
from exporters.views.society import (
    contacts_section,
    faction_fact,
    hidden,
    history_sections,
    territory_fact,
)
from exporters.views.surfaces import whereabouts
from exporters.views.titles import with_address
from schema.briefs import Brief
from schema.dates import Date
from schema.systems import Trip
from schema.weather import Day
from worldgen.people.industry import chief_industry
from worldgen.people.landfall import temperature_range
from worldgen.systems.trips import duration
from worldgen.worlds.mainworld import Mainworld

_FUELS = {"gas giant": "skim the gas giant", "water": "take on local water"}
_NO_FUEL = "None: arrive with enough to leave."


def brief_document(world: Mainworld, brief: Brief) -> Document:
    date = Date.parse(brief.date)
    aloud = [Paragraph(brief.approach, aloud=True), Paragraph(brief.arrival, aloud=True)]
    blocks: list[Block] = [
        *aloud,
        Section("Port and law", [Facts([*_port(world, brief), *_law(world, brief)])]),
        Section("This week", [Facts([*_weather(world, brief)]), *markets.summary(world, date)]),
    ]
    if brief.history:
        blocks += history_sections(brief.history)
    else:
        blocks += Section("People", [*_people(world, brief)]), contacts_section(brief.contacts)
    hooks = [block for job in brief.hooks for block in job_blocks(world, job)]
    blocks.append(Secret([Section("Hooks", hooks)]))
    if brief.wildlife:
        title = "Wildlife" if any(row.animal for row in brief.wildlife) else "Hazards"
        blocks.append(Secret([Section(title, [Facts([*map(animal_fact, brief.wildlife)])])]))
    if world.note:
        blocks.append(hidden(world.note, "Note"))
    marks = [str(world.uwp), " ".join(world.trade_codes), *wording.remarks(world.record)]
    title = f"{with_address(world)}, {brief.date}"
    return Document(title, blocks, ", ".join(filter(None, marks)))


def _port(world: Mainworld, brief: Brief) -> Iterator[tuple[str, Text]]:
    yield "Landing", f"{whereabouts(brief.site)}. {brief.port}"
    fuels = ", or ".join(_FUELS.get(source, f"{source} at the port") for source in brief.fuel)
    yield "Fuel", f"{fuels.capitalize()}." if fuels else _NO_FUEL
    trips = Link("; ".join(map(_trip, brief.trips)), world.address, "/system")
    yield "At 1 G", (trips, ".")
    yield "Wear", f"{brief.wear} Gravity {world.record.size.gravity:.2g} g."


def _trip(trip: Trip) -> str:
    return f"{destination(trip)}, {duration(trip.hours[0])}"


def _law(world: Mainworld, brief: Brief) -> Iterator[tuple[str, Text]]:
    if warning := wording.warning(world.record):
        yield "Warning", warning
    if world.life_support_fails:
        yield "Life support", "Failing, for want of the technology to keep it up."
    if world.uwp.population:
        law = world.record.law
        banned = f" Leave aboard: {', '.join(brief.banned)}." if brief.banned else ""
        yield f"Law {law.code}", f"{law.label}.{banned}"


def _weather(world: Mainworld, brief: Brief) -> Iterator[tuple[str, Text]]:
    today, *later = brief.weather
    lowest, highest = temperature_range(brief.weather)
    span = f"From {lowest} to {highest}°C" if lowest < highest else f"Steady at {lowest}°C"
    events = ", ".join(_event(day) for day in later if day.event and day.event.skill_dm)
    options = ("date", brief.date), ("site", brief.site.name)
    yield "Today", today.summary
    outlook = Link(span, world.address, "/weather", options)
    yield (
        "Outlook",
        (outlook, f", with {events}." if events else ", and nothing to delay a traveller."),
    )


def _event(day: Day) -> str:
    assert day.event
    return f"{day.event.kind} on {day.date[:3]} (DM {day.event.skill_dm})"


def _people(world: Mainworld, brief: Brief) -> Iterator[Block]:
    industry, people = chief_industry(world), world.record.population
    number = f"{people.inhabitants:,}" if people.inhabitants else people.label
    living = "Population", f"{number}; chief product, {industry.goods}."
    if ruler := brief.ruler:
        yield Facts([living, (world.record.government.label, ruler.description)])
        yield hidden(ruler.secret)
    else:
        first, *others = brief.territories
        stances = ", ".join(f"{state.name} ({state.stance})" for state in others)
        yield Facts([living, territory_fact(first), ("Other states", f"{stances}.")])
    if faction := brief.faction:
        yield Facts([faction_fact(faction)])
        yield hidden(faction.secret)
    yield Facts([("Custom", brief.custom or "")])
