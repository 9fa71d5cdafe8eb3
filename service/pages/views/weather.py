"""The page of a world's weather: a run of days, and the year around it."""

from dataclasses import replace

from exporters.views.surfaces import whereabouts
from exporters.views.weather import warmth
from prose.weather import climate_note, forecast
from schema import options
from schema.dates import YEAR, Date
from schema.parameters import Arguments
from schema.text import fold_name
from schema.weather import Weather
from service.operations.surface import SITE
from service.pages.page import Page
from service.pages.views.documents import render_result
from service.pages.views.year import plot_year
from worldgen.surface.sites import arrival, named_sites


def weather_page(page: Page) -> str:
    page = _at_a_site(page)
    weather: Weather = page.result.value
    start, days = page.args[options.DATE], page.args[options.DAYS]
    where = weather.hemisphere, weather.place, weather.site
    year = forecast(page.subject, Date(start.year, 1), YEAR, *where)
    return render_result(
        "weather",
        page,
        weather=weather,
        whereabouts=weather.site and whereabouts(weather.site, weather.days),
        note=weather.site and climate_note(page.subject, weather.site, weather.days[0]),
        is_belt=not page.subject.uwp.size,
        warmth=warmth,
        year=plot_year(year.days, range(start.day, min(start.day + days, YEAR + 1))),
    )


def _at_a_site(page: Page) -> Page:
    """Open on the landing place, unless another is asked for. A `place` may name a site too."""
    args, place = page.args, page.args.get(options.PLACE)
    if args.get(SITE) or (args.get(options.HEMISPHERE) and not place):
        return page
    name = arrival(page.subject).name
    if place:
        names = (site.name for site in named_sites(page.subject) if site.name)
        name = next((each for each in names if fold_name(each) == fold_name(place)), None)
    if not name:
        return page
    moved = args | Arguments.of([SITE], [(SITE.name, name)])
    for given in (moved.values, moved.texts):
        given.pop(options.PLACE.name, None)
    return replace(page, args=moved)
