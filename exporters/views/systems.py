"""A star system."""

from collections.abc import Iterator
from dataclasses import replace

from exporters.documents import (
    Block,
    Document,
    Facts,
    Figure,
    Link,
    Number,
    Paragraph,
    Row,
    Section,
    Table,
)
from exporters.systems.wording import contents, destination, figure, useful_trips
from exporters.wording import short_address
from prose.systems.durations import duration
from schema.systems import Body, Star, StarSystem, Trip, TripKind
from worldgen.systems.trips import THRUSTS
from worldgen.worlds.universe import Mainworld


def system_document(world: Mainworld, system: StarSystem) -> Document:
    blocks: list[Block] = [
        Figure(f"A diagram of the {world.name} system", Link("", world.address, "/system"), "svg"),
        *(Section(f"{star.name}, {star.class_}", _star(star, system)) for star in system.stars),
        Section("Outposts", [Facts(_outposts(system))]),
        Section("Travel times", [Table(map(_trip, useful_trips(system.trips)))]),
        *(Paragraph(note, aside=True) for note in system.notes),
    ]
    return Document(f"The {world.name} system ({short_address(world)})", blocks, contents(system))


def without_outposts(system: StarSystem) -> StarSystem:
    """Remove a system's outposts for a handout, since rumours and jobs lead to them."""
    bodies = [
        replace(body, outpost=None, uwp=f"Y{body.uwp[1:4]}000-0")
        if body.outpost and body.uwp
        else body
        for body in system.bodies
    ]
    trips = [trip for trip in system.trips if trip.kind is not TripKind.OUTPOST]
    return replace(system, bodies=bodies, trips=trips)


def _star(star: Star, system: StarSystem) -> Iterator[Block]:
    where = f", {figure(star.orbit_au)} AU from the primary" if star.orbit_au else ""
    yield Paragraph(
        f"{star.label.capitalize()}{where}, with {figure(star.luminosity)} times the Sun's light"
        f" and {figure(star.mass)} times its mass."
    )
    if bodies := [body for body in system.bodies if body.star == star.name]:
        yield Paragraph(f"Its daylight is {star.radiation.daylight}. {star.radiation.advice}")
        yield Table(map(_body, bodies))
        yield Facts((it.name, it.description + " It has rings." * it.rings) for it in bodies)


def _body(body: Body) -> Row:
    return {
        "AU": Number(figure(body.orbit_au)),
        "Zone": body.zone,
        "Name": body.name,
        "Kind": f"{body.kind} (moon)" if body.moon_of else body.kind,
        "UWP": body.uwp,
        "°C": body.celsius,
        "Km across": body.diameter_km,
        "Day (h)": body.day_hours,
        "Moons": len(body.moons) or None,
    }


def _trip(trip: Trip) -> Row:
    times = zip(THRUSTS, trip.hours, strict=True)
    return {"To": destination(trip)} | {f"{thrust} G": duration(hours) for thrust, hours in times}


def _outposts(system: StarSystem) -> Iterator[tuple[str, str]]:
    for body in system.bodies:
        if outpost := body.outpost:
            where = f"{'on' if body.diameter_km else 'in the'} {body.name}"
            port = "no spaceport" if outpost.spaceport == "Y" else f"spaceport {outpost.spaceport}"
            what = f"A {outpost.kind} of {outpost.inhabitants:,} people {where}, with {port}."
            yield outpost.name, f"{what} {outpost.description}"
