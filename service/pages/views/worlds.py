"""The page of a world. It opens with what a referee needs when the ship arrives."""

from collections.abc import Sequence
from functools import partial

from exporters.maps import MapOptions, jump_chart
from exporters.records import world_record
from exporters.views.routes import Departure, departures
from exporters.views.surfaces import whereabouts
from exporters.views.weather import warmth
from exporters.views.worlds import given_facts
from prose.people.landfall import ways_to_refuel, what_to_wear
from prose.weather import climate_note, forecast
from schema import options
from schema.choices import RouteSet
from service.operations.journeys import JOURNEY
from service.pages.downloads import Download, downloads, for_players
from service.pages.forms.edits import edit_form
from service.pages.navigation import render_page
from service.pages.page import Page
from service.pages.rendering import inline_maps
from worldgen.people.weeks import WEEK
from worldgen.surface.sites import arrival
from worldgen.travel.links import linked_ends
from worldgen.travel.network import Lane
from worldgen.travel.routes import routes_of
from worldgen.worlds.universe import Mainworld

_GLOBE_SIDE = 400  # pixels; the page shows it at up to 360


def world_page(page: Page) -> str:
    world: Mainworld = page.subject
    universe, below = page.universe, partial(page.links.world, world.hex)
    site = arrival(world)
    week = forecast(world, page.args[options.DATE], WEEK, site=site).days
    radius = page.args[options.RADIUS]
    near = world.neighbours(radius)
    around = jump_chart(universe, world.hex, radius, near, RouteSet.CHARTED, MapOptions())
    return render_page(
        "world",
        page,
        world=world_record(world),
        globe=below("png", "/globe", size=_GLOBE_SIDE),
        globe_side=_GLOBE_SIDE,
        landing=whereabouts(site),
        fuel=ways_to_refuel(world),
        wear=what_to_wear(world, week),
        today=week[0],
        climate_note=climate_note(world, site, week[0]),
        given=given_facts(world),
        warmth=warmth(week[0]),
        forecast=below("html", "/weather", site=site.name),
        lanes=_ways_on(world, around.lanes),
        nearest=[Departure(each.place, world.hex.distance(each.hex), True) for each in near[:6]],
        journey=below("html", f"/{JOURNEY.subpath}"),
        map=inline_maps(around, page.world_url),
        form=edit_form(page),
        downloads=[
            *downloads(page),
            Download("png", "Globe", below("png", "/globe")),
            Download("csv", "Routes", below("csv", "/routes")),
        ],
        for_players=for_players(page),
    )


def _ways_on(world: Mainworld, lanes: Sequence[Lane]) -> list[Departure]:
    """Its lanes, and then the links of an atlas that no lane follows."""
    universe = world.universe
    ways = departures(routes_of(universe, lanes))[world.address]
    linked = universe.worlds(linked_ends(universe, world.hex))
    reached = [way.to for way in ways]
    return ways + [
        Departure(end.place, world.hex.distance(end.hex), charted=True)
        for end in linked
        if end.place not in reached
    ]
