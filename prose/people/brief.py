"""Gathers what a referee needs for one visit."""

from operator import attrgetter

from prose.animals.wildlife import animal_table
from prose.people import landfall
from prose.people.jobs import jobs_of
from prose.people.nouns import PORT_SERVICES
from prose.people.society import society_of
from prose.people.standing import conflict_of, interdiction_of
from prose.shipping import ships_of_brief
from prose.traits import has
from prose.weather import forecast
from prose.worlds.ports import RAIDERS
from schema.animals import AnimalRow
from schema.briefs import Brief
from schema.dates import Date
from schema.surfaces import Site
from schema.systems import TripKind
from worldgen.people.weeks import WEEK
from worldgen.politics.zones import is_interdicted
from worldgen.surface import sites
from worldgen.systems.system import throw_system
from worldgen.trade.market import lawful, party_call
from worldgen.travel.fuel import fuel_at
from worldgen.worlds.universe import Mainworld

BEST_PRICES = 3
WILDLIFE_THROWS = (7, 9)
WHOLE_NAMES = ("depot", "embassy", "outpost", "way station")  # none is called a base


def brief_of(world: Mainworld, date: Date) -> Brief:
    society, site = society_of(world), sites.arrival(world)
    days = forecast(world, date, WEEK, site=site).days
    trips = throw_system(world).trips
    market = party_call(world, date)
    prices = sorted(lawful(market.resales), key=attrgetter("percent"), reverse=True)
    ship_in_port, next_departure = ships_of_brief(world, date)
    return Brief(
        world=world.place,
        date=str(date),
        site=site,
        approach=landfall.approach(world, site, days[0]),
        arrival=landfall.arrival(world, site, days[0]),
        port=_port(world),
        interdiction=interdiction_of(world),
        conflict=conflict_of(world),
        fuel=fuel_at(world),
        trips=[trip for trip in trips if trip.kind is not TripKind.OUTPOST],
        prohibited=list(world.universe.rules.labels.law[world.uwp.law].prohibited)
        if world.uwp.population
        else [],
        wear=landfall.what_to_wear(world, days),
        custom=next(iter(society.customs), None),
        sophonts=society.sophonts,
        ruler=society.ruler,
        noble=society.noble,
        territories=society.territories,
        faction=next(iter(society.factions), None),
        history=society.history,
        weather=days,
        offer=market.offer,
        resale=prices[:BEST_PRICES],
        contacts=society.contacts,
        hooks=jobs_of(world, date),
        animals=_wildlife(world, site),
        ship_in_port=ship_in_port,
        next_departure=next_departure,
    )


def _port(world: Mainworld) -> str:
    yard = world.universe.rules.labels.starport[world.starport].yard
    repairs = world.starport == "D" and "repairs" in yard  # only some editions' do
    notes = [yard if repairs else PORT_SERVICES[world.starport]]
    if world.port.highport:
        notes.append("a highport")
    notes += map(_base, world.base_names)
    if world.port.berthing:
        notes.append(f"a berth costs Cr{world.port.berthing:,}")
    return f"Class {world.uwp.port_code}: {'; '.join(notes)}.{_staff(world)}"


def _base(name: str) -> str:
    if name in RAIDERS:
        return f"a {name} base elsewhere in the system"
    return name if name in WHOLE_NAMES else f"{name} base"


def _staff(world: Mainworld) -> str:
    """Say, after a space, why a port is so much more, or less, than its people could run."""
    if not world.uwp.population:
        return (
            " Machines run it all, for ships that pass through."
            if has(world, "port") or has(world, "naval") or has(world, "scout")
            else ""
        )
    if has(world, "port") and is_interdicted(world):
        return " It serves only ships with a permit."
    if has(world, "great") and not has(world, "port") and not is_interdicted(world):
        return " The busy local port serves no starships."
    return " Its equipment is from offworld." * (has(world, "port") and has(world, "primitive"))


def _wildlife(world: Mainworld, site: Site) -> list[AnimalRow]:
    if not site.cell:
        return []
    table = animal_table(world, site.cell.terrain)
    return [row for row in table.rows if row.throw in WILDLIFE_THROWS]
