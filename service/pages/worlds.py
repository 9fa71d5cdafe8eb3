"""The page of a world, with its weather."""

from dataclasses import replace
from functools import partial

from exporters.departures import departures
from schema import options
from schema.addresses import Hex, SubsectorAddress
from schema.answers import WeatherAnswer, WorldAnswer
from schema.choices import Hemisphere, RouteSet, Style
from schema.dates import YEAR, Date
from schema.edits import parse_edits, write_edits
from schema.links import Links
from service import sheets
from service.call import Call
from service.pages import facts
from service.pages.downloads import downloads
from service.pages.rendering import inline_map, render
from service.pages.year import plot_year


def world_page(call: Call) -> str:
    (universe, hex, world), given = call.focus(), call.arguments
    # These settings hold the user's own name, UWP and climate as an edit, so every link keeps them.
    links = Links(universe.settings, call.root)
    start, days = given[options.DATE], given[options.DAYS]
    where = given[options.HEMISPHERE], given.get(options.PLACE)
    weather = universe.weather(world, start, days, *where)
    year = universe.weather(world, Date(start.year, 1), YEAR, *where)
    asked = {each.name: given.get(each) for each in options.WEATHER}
    radius, everything = given[options.RADIUS], options.filters(given)
    around = sheets.of_jump(universe, hex, radius, everything, RouteSet.CHARTED, Style.SCREEN)
    subsector = SubsectorAddress(hex.sector, hex.letter)
    return render(
        "world",
        call.root,
        world=world,
        links=links,
        sector=(universe.name_of(hex.sector), links.region(hex.sector, "html")),
        subsector=(universe.name_of(subsector), links.region(subsector, "html")),
        map=inline_map(around, partial(links.world, format="html")),
        paper_map=inline_map(replace(around, style=Style.PRINT)),
        lanes=departures(around.routes)[world.address],
        trade=facts.trade_labels(given[options.RULES]),
        system=facts.system,
        weather=weather,
        weather_url=partial(replace(links, options=asked).world, hex, below="/weather"),
        days=days,
        earlier=start.plus(-days),
        hemispheres=list(Hemisphere),
        year=plot_year(year.days, range(start.day, min(start.day + days, YEAR + 1))),
        downloads=downloads(WorldAnswer),
        weather_downloads=downloads(WeatherAnswer),
        unedited=unedited(links, hex),
        options=options,
    )


def unedited(links: Links, hex: Hex) -> str | None:
    """The URL of this hex as it was thrown, if it has been edited. Other hexes keep their edits."""
    edits = dict(parse_edits(links.universe.edit or ""))
    if edits.pop(hex, None) is None:
        return None
    return Links(replace(links.universe, edit=write_edits(edits)), links.root).world(hex, "html")
