"""The brief, which has to fit one printed page."""

from collections.abc import Iterator

from exporters import wording
from exporters.documents import Block, Document, Facts, Link, Paragraph, Secret, Section, Text
from exporters.records import world_record
from exporters.systems.wording import useful_trips
from exporters.views import markets
from exporters.views.animals import animal_fact
from exporters.views.encounters import job_blocks
from exporters.views.shipping import ship_name
from exporters.views.society import (
    contacts_section,
    faction_blocks,
    hidden,
    history_sections,
    territory_fact,
    works_and_product,
)
from exporters.views.surfaces import whereabouts
from exporters.wording import with_address
from prose.grammar import capital, listed
from prose.people.landfall import temperature_range, ways_to_refuel
from prose.people.society import husbandry_of, scale_of
from prose.systems.durations import duration
from prose.terrain import DRIED_UP, terrain_on
from prose.traits import has
from prose.weather import climate_note
from prose.worlds import HARVESTS
from prose.worlds.remarks import notable_remarks
from schema.animals import AnimalRow, Movement
from schema.briefs import Brief
from schema.dates import Date
from schema.surfaces import Site
from schema.systems import Trip
from schema.weather import Day, Sky
from worldgen.core.digits import by_digit
from worldgen.names.regions import state_name
from worldgen.people.industry import chief_industry
from worldgen.surface.census import census
from worldgen.surface.sites import territory_at
from worldgen.surface.terrain import OPEN_SEA
from worldgen.worlds.universe import Mainworld

_NO_FUEL = "None: arrive with enough to leave."
_IMPORTS = "Anything finer is from offworld."

# What a law level's label leaves unsaid. The whole list of bans would fill three lines.
_ARMS = by_digit(
    [
        ("0-1", ""),
        ("2", "So are explosives, gas and guns that evade detectors."),
        ("3", "Submachine guns, pistols, rifles, shotguns and blades are legal."),
        ("4", "Pistols, rifles, shotguns and blades are legal."),
        ("5", "Rifles, shotguns and blades are legal."),
        ("6", "Blades are legal."),
        ("7", "Blades are legal."),
        ("8", "No gun is legal."),
        ("9", ""),
        ("A+", "No weapon may be carried."),
    ]
)
_ARMS_BY_LABEL = {
    "Shotguns banned": "So is every other gun. Blades are legal.",
    "All weapons banned": "",
}
_ARMOUR = {
    "battle dress": "No battle dress.",
    "combat armour": "No combat armour or battle dress.",
    "flak armour": "No flak armour, or heavier.",
    "cloth armour": "No cloth armour, or heavier.",
    "mesh armour": "No mesh armour, or heavier.",
    "visible armour": "No visible armour.",
    "any armour": "No armour.",
}


def brief_document(world: Mainworld, brief: Brief) -> Document:
    date = Date.parse(brief.date)
    aloud = [Paragraph(brief.approach, aloud=True), Paragraph(brief.arrival, aloud=True)]
    blocks: list[Block] = [
        *aloud,
        Section("Port and law", [Facts([*_port(world, brief), *_law(world, brief)])]),
        Section(
            "This week",
            [
                Facts([*_weather(world, brief), *_ships(world, brief)]),
                markets.summary(world, date, brief.offer, brief.resale),
            ],
        ),
    ]
    if brief.history:
        blocks += history_sections(brief.history)
    else:
        blocks += Section("People", _people(world, brief)), contacts_section(brief.contacts)
    hooks = [block for job in brief.hooks for block in job_blocks(world, job, brief.date)]
    blocks.append(Secret([Section("Hooks", hooks)]))
    rows = _wildlife(brief)
    title = "Wildlife" if any(row.animal for row in rows) else "On the surface"
    blocks.append(Secret([Section(title, [Facts(map(animal_fact, rows))])]))
    if world.note:
        blocks.append(hidden(world.note, "Note"))
    marks = [str(world.uwp), " ".join(world.trade_codes), *wording.remarks(world_record(world))]
    title = f"{with_address(world)}, {brief.date}"
    return Document(title, blocks, ", ".join(filter(None, marks)))


def _port(world: Mainworld, brief: Brief) -> Iterator[tuple[str, Text]]:
    afloat = brief.site.cell and brief.site.cell.terrain in OPEN_SEA
    place = whereabouts(brief.site, brief.weather[:1])
    yield "Landing", f"{place}{', on pontoons' if afloat else ''}. {brief.port}"
    fuels = ", or ".join(ways_to_refuel(world))
    yield "Fuel", f"{fuels.capitalize()}." if fuels else _NO_FUEL
    yield "At 1 G", (Link(_trips(brief.trips), world.address, "/system"), ".")
    yield "Wear", f"{brief.wear} Gravity {world_record(world).size.gravity:g} g."


def _trips(trips: list[Trip]) -> str:
    limit, *others = useful_trips(trips)
    clear = f", clear of {limit.body}" if limit.body else ""
    legs = [f"{duration(limit.hours[0])} to the jump limit{clear}"]
    legs += (f"{duration(trip.hours[0])} to the {trip.kind} {trip.body}" for trip in others)
    return "; ".join(legs)


def _law(world: Mainworld, brief: Brief) -> Iterator[tuple[str, Text | None]]:
    warnings = wording.warning(world_record(world)), brief.interdiction
    yield "Warning", " ".join(filter(None, warnings))
    yield "Enemies", brief.conflict
    if remarks := notable_remarks(world):
        yield "Remarks", f"{capital(remarks)}."
    if brief.noble:
        yield "Nobility", brief.noble.description
    if world.life_support_fails:
        needs = "masks and filters" if has(world, "mask") else "plant"
        yield "Life support", f"Failing, since nobody here can make or mend the {needs}."
    if world.uwp.population:
        law = world_record(world).law
        armour = [_ARMOUR[ban] for ban in brief.prohibited if ban in _ARMOUR]
        arms = _ARMS_BY_LABEL.get(law.label, _ARMS[world.uwp.law])
        notes = [f"{law.label}.", arms, *([] if "armour" in law.label else armour[-1:])]
        notes.append(_local_law(world, brief.site) if brief.territories else "")
        yield f"Law {law.code}", " ".join(filter(None, notes))


def _local_law(world: Mainworld, site: Site) -> str:
    state = territory_at(world, site)
    around = (
        f", and the nearest is {state_name(state.name)} (law {state.law.code})" if state else ""
    )
    return f"That holds where traders lodge. Elsewhere each state has its own law{around}."


def _weather(world: Mainworld, brief: Brief) -> Iterator[tuple[str, Text]]:
    today, *later = brief.weather
    lowest, highest = temperature_range(brief.weather)
    span = f"From {lowest} to {highest}°C" if lowest < highest else f"Steady at {lowest}°C"
    events = _events(later)
    options = ("date", brief.date), ("site", brief.site.name)
    yield "Today", f"{today.summary} {climate_note(world, brief.site, today)}".rstrip()
    outlook = Link(span, world.address, "/weather", options)
    ahead = f". Ahead: {events}." if events else ", with no bad weather ahead."
    yield "Outlook", (outlook, ahead)


def _ships(world: Mainworld, brief: Brief) -> Iterator[tuple[str, Text]]:
    here, out = brief.ship_in_port, brief.next_departure
    if out:
        link = Link(ship_name(out.ship), world.address, "/shipping", (("date", brief.date),))
        state = "is in port, and leaves" if here == out else "is next out,"
        other = f" Ships in port include {ship_name(here.ship)}." if here and here != out else ""
        note = "Ships only pass through. " * (not world.population) + "None is in port. " * (
            not here
        )
        yield "Ships", (note, link, f", {state} for {out.to.name} on {out.date[:3]}.{other}")


def _events(days: list[Day]) -> str:
    """Name each kind once, with its days and their DMs. A flare has none, but stops work."""
    kinds: dict[str, list[str]] = {}
    for day in days:
        if day.event and day.event.skill_dm:
            when = f"{day.date[:3]} (DM {day.event.skill_dm})"
            kinds.setdefault(day.event.kind, []).append(when)
        if day.conditions.sky is Sky.FLARE:
            kinds.setdefault("solar flare", []).append(day.date[:3])
    return "; ".join(f"{kind} on {listed(when)}" for kind, when in kinds.items())


def _wildlife(brief: Brief) -> list[AnimalRow]:
    """Leave out any swimmer whose water has boiled away today."""
    cell = brief.site.cell
    if cell and terrain_on(cell.terrain, brief.weather[:1]).startswith(DRIED_UP):
        rows = brief.animals
        return [row for row in rows if not row.animal or row.animal.movement != Movement.SWIMMER]
    return brief.animals


def _uncounted(world: Mainworld) -> str:
    """Account for more workers and patrons than so few residents could supply."""
    staff = has(world, "few") and (has(world, "port") or world.bases not in ("", "C"))
    others = ["port staff"] * staff + ["passing hands"] * has(world, "population=1")
    return f" (besides {listed(others)})" if others else ""


def _people(world: Mainworld, brief: Brief) -> Iterator[Block]:
    industry, people = chief_industry(world), world_record(world).population
    number = f"{people.inhabitants:,}" if people.inhabitants else people.label
    tech = world_record(world).tech
    level = f"Tech {tech.code}: {tech.label[0].lower()}{tech.label[1:]}."
    works = works_and_product(industry.works, industry.goods)
    towns = census(world).towns
    share = "all in or near" if has(world, "concentration=6") else "mostly in"
    where = share if len(towns) == 1 else "whose chief settlement is"
    notes = [
        f"{number}{_uncounted(world)}, {where} {towns[0].name}.",
        f"They live chiefly by the {works}.",
        husbandry_of(world) if industry.kind in HARVESTS else "",
        level,
        _IMPORTS if has(world, "primitive") else "",
    ]
    living = "Population", " ".join(filter(None, notes))
    if brief.sophonts:
        yield Paragraph(brief.sophonts)
    if ruler := brief.ruler:
        yield Facts([living, (world_record(world).government.label, ruler.description)])
        yield hidden(ruler.secret)
    else:
        first, *others = brief.territories
        stances = ", ".join(f"{state.name} ({state.stance})" for state in others)
        rest = "Other states", f"{stances}. {scale_of(world, 'states')}".rstrip()
        yield Facts([living, territory_fact(world, first), rest])
    if brief.faction:
        yield from faction_blocks(brief.faction)
    yield Facts([("Custom", brief.custom)])
