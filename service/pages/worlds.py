"""The page of a world, with its weather."""

from dataclasses import replace
from functools import partial
from typing import Any

from exporters.maps import MapOptions, jump_chart
from exporters.views.routes import departures
from exporters.views.surfaces import whereabouts
from exporters.views.weather import warmth
from schema import options
from schema.addresses import Hex
from schema.choices import Hemisphere, RouteSet, Style
from schema.dates import YEAR, Date
from schema.edits import Edits
from schema.links import Links
from service.operations.operation import Result
from service.operations.surface import SITE
from service.operations.weather import WEATHER
from service.operations.worlds import WORLD
from service.pages import facts, navigation
from service.pages.downloads import downloads
from service.pages.rendering import inline_map, render
from service.pages.year import plot_year
from worldgen.travel.routes import routes_of
from worldgen.weather.daily import throw_weather
from worldgen.worlds.mainworld import Mainworld


def world_page(result: Result[Mainworld, Any]) -> str:
    mainworld, given = result.subject, result.arguments
    hex, world = mainworld.hex, mainworld.record
    # These settings hold the user's own name, UWP and climate as an edit, so every link keeps them.
    links = result.links
    start, days = given[options.DATE], given[options.DAYS]
    weather = WEATHER.run(mainworld, given)
    where = weather.hemisphere, weather.place, weather.site
    year = throw_weather(mainworld, Date(start.year, 1), YEAR, *where)
    asked = {each.name: given.get(each) for each in WEATHER.parameters}
    radius = given[options.RADIUS]
    near = mainworld.neighbours(radius)
    around = jump_chart(result.universe, hex, radius, near, RouteSet.CHARTED, MapOptions())
    return render(
        "world",
        result.root,
        world=world,
        links=links,
        trail=navigation.trail(result),
        tabs=navigation.tabs(result),
        map=inline_map(around, partial(links.world, format="html")),
        paper_map=inline_map(replace(around, options=MapOptions(Style.PRINT))),
        lanes=departures(routes_of(result.universe, around.lanes))[world.address],
        trade=facts.trade_labels(given[options.RULES]),
        system=facts.system,
        weather=weather,
        weather_url=partial(replace(links, options=asked).world, hex, below="/weather"),
        site=given.get(SITE),
        whereabouts=weather.site and whereabouts(weather.site),
        warmth=warmth,
        days=days,
        earlier=start.plus(-days),
        hemispheres=list(Hemisphere),
        year=plot_year(year.days, range(start.day, min(start.day + days, YEAR + 1))),
        downloads=downloads(WORLD),
        weather_downloads=downloads(WEATHER),
        unedited=unedited(links, hex),
        options=options,
    )


def unedited(links: Links, hex: Hex) -> str | None:
    """The URL of this hex as it was thrown, if it has been edited. Other hexes keep their edits."""
    edits = Edits.parse(links.universe.edit or "")
    if hex not in edits.worlds:
        return None
    settings = replace(links.universe, edit=str(edits.without(hex)) or None)
    return Links(settings, links.root).world(hex, "html")
