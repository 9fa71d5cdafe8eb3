"""A day's weather in two sentences: its conditions, then its event or a detail of the calm."""

from bisect import bisect
from functools import cache

from prose.card_files import Decks
from prose.dealer import Dealer
from prose.grammar import capital
from prose.traits import Traits, traits
from schema.choices import Hemisphere, Season
from schema.dates import YEAR, Date
from schema.ehex import EHEX
from schema.surfaces import Site
from schema.weather import Day, Sky, Weather, WeatherEvent, Wind
from worldgen.editions import labels
from worldgen.editions.climate import extremes, nearest_step
from worldgen.weather.daily import throw_weather
from worldgen.weather.locales import locale_of
from worldgen.worlds.universe import Mainworld

DECKS = Decks("weather")

NO_SEA_IN_SIGHT = 5  # the most hydrographics at which no card speaks of one
ICY = 3  # the warmest temperature at which none speaks of liquid water
UNTYPICAL = 6  # °C from the world's average, at which a day seems to belie its description
HIGHLAND = 1500  # metres
POLE = 90
LATITUDE_BOUNDS = (16, 32, 50, 66)
LATITUDES = (
    "near the equator",
    "in low latitudes",
    "in middle latitudes",
    "in high latitudes",
    "near the pole",
)

# fmt: off
FEELS = {  # each holds from its °C up
    -999: "lethally cold", -80: "savagely cold", -40: "bitterly cold", -15: "freezing",
    1: "chilly", 8: "cool", 14: "mild", 21: "warm", 30: "hot", 40: "sweltering", 55: "scorching",
    90: "searing", 135: "infernal",
}
READINGS = (" at", ", around", " of")
SKIES = {
    Sky.CLEAR: "with a clear sky and", Sky.HAZY: "hazy, with",
    Sky.CLOUDY: "with broken cloud and", Sky.OVERCAST: "overcast, with",
}
VEILED_SKIES = SKIES | {Sky.CLEAR: "with clear air and"}  # under an exotic world's high cloud
WINDS = {
    Wind.CALM: "no wind", Wind.LIGHT: "a light wind",
    Wind.FRESH: "a fresh wind", Wind.STRONG: "a strong wind",
}
DURATIONS = {
    0: "a passing moment", 5: "five minutes", 10: "ten minutes", 15: "a quarter of an hour",
    20: "twenty minutes", 25: "twenty-five minutes", 30: "half an hour", 35: "thirty-five minutes",
    40: "forty minutes", 45: "three quarters of an hour", 50: "fifty minutes",
}
# fmt: on
_CLOCK = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
HOURS = (
    "midnight",
    *(f"{hour} in the morning" for hour in _CLOCK),
    "noon",
    *(f"{hour} in the afternoon" for hour in _CLOCK[:5]),
    *(f"{hour} in the evening" for hour in _CLOCK[5:9]),
    *(f"{hour} at night" for hour in _CLOCK[9:]),
)


def forecast(
    world: Mainworld,
    start: Date,
    count: int,
    hemisphere: Hemisphere = Hemisphere.NORTH,
    place: str | None = None,
    site: Site | None = None,
) -> Weather:
    """Throw a run of weather, and give each day its summary."""
    weather = throw_weather(world, start, count, hemisphere, place, site)
    locale = locale_of(world, hemisphere, place, site)
    damp = min(locale.hydrographics, NO_SEA_IN_SIGHT) if locale.inland else locale.hydrographics
    dealer = Dealer(world).about(locale.stream).given(f"damp={EHEX[damp]}")
    polar_circle = POLE - abs(world.climate.tilt.degrees)
    if site and site.cell and abs(site.cell.latitude) >= polar_circle:
        dealer = dealer.given("locked")  # no dawn or dusk comes daily there either
    for number, day in enumerate(weather.days, start.year * YEAR + start.day):
        day.summary = summary(day, number, dealer)
    return weather


def summary(day: Day, number: int, dealer: Dealer) -> str:
    """Word one day. Its number counts from the start of the calendar."""
    outdoors = day.conditions
    season = None if dealer.has("biome=belt") else day.season
    opening, warmth = _opening(outdoors.celsius, season, number % len(READINGS))
    if day.event:
        ending, second = ".", _event(day.event, number, dealer)
    else:
        ending, outlook = _outlook(outdoors.sky, outdoors.wind, dealer.has("atmosphere=A"))
        second = dealer.draw(DECKS["calm"], number, warmth | outlook)
    if day.high and day.low:
        # A site's own mean can lie beyond the ends of the table, from which these two come.
        high = f"{day.high.celsius}°C" + " or more" * (outdoors.celsius > day.high.celsius)
        low = f"{day.low.celsius}°C" + " or less" * (outdoors.celsius < day.low.celsius)
        first = dealer.draw(DECKS["day and night"], number)
        return f"{first.format(day=_day(season), high=high, low=low)} {second}"
    return f"{opening}{ending} {second}"


def climate_note(world: Mainworld, site: Site, day: Day) -> str:
    """Say why a day at a site is far from the world's average, or nothing if it is not."""
    average = world.climate.temperature.celsius
    if not (cell := site.cell) or abs(day.conditions.celsius - average) < UNTYPICAL:
        return ""
    if day.low and day.temperature.celsius == average:  # its noon and night are the usual ones
        return ""
    latitude = abs(cell.latitude)
    place = LATITUDES[bisect(LATITUDE_BOUNDS, latitude)]
    if cell.elevation >= HIGHLAND and cell.celsius < average:
        place += f", {cell.elevation:,} m up"
    where = f"This is {day.season} {place}" if day.season else f"This place lies {place}"
    step, swing = world.climate.temperature.value, world.climate.seasonal_swing
    ends = extremes(step, swing)
    if swing and step in ends:  # At an end of the table, the average is one season's figure.
        low, high = (labels.TEMPERATURE[end].celsius for end in ends)
        return f"{where}; the world's seasons average {low} to {high}°C."
    return f"{where}; the world averages {average}°C."


def warmth_of(celsius: int) -> str:
    """Name the trait for a temperature, like "warmth=3"."""
    step = nearest_step(celsius).value
    return f"warmth={EHEX[step if celsius > 0 else min(step, ICY)]}"


def feel_of(celsius: int) -> str:
    """Tell a temperature in words, like "bitterly cold"."""
    return [*FEELS.values()][bisect([*FEELS], celsius) - 1]


@cache
def _opening(celsius: int, season: Season | None, reading: int) -> tuple[str, Traits]:
    """Word the like of "A cool winter day at 9°C", and give its traits."""
    feel, warmth = feel_of(celsius), traits(warmth_of(celsius))
    article = "An" if feel[0] in "aeiou" else "A"
    words = f"{article} {feel} {_day(season)}{READINGS[reading]} {celsius}°C"
    return words, warmth | (traits(f"season={season}") if season else 0)


@cache
def _outlook(sky: Sky, wind: Wind, veiled: bool) -> tuple[str, Traits]:
    """Word the end of a calm day's first sentence, and give its traits."""
    skies = VEILED_SKIES if veiled else SKIES
    words = f", {skies[sky]} {WINDS[wind]}." if sky in SKIES and wind in WINDS else "."
    return words, traits(f"sky={sky}", f"wind={wind}")


def _event(event: WeatherEvent, number: int, dealer: Dealer) -> str:
    what, effect = (
        dealer.draw(DECKS[event.kind], number),
        dealer.draw(DECKS[event.severity], number),
    )
    hour, duration = HOURS[event.hour], DURATIONS[event.minutes]
    dm = f" (DM {event.skill_dm})" if event.skill_dm else ""
    if number % 4 or not event.minutes:
        return f"At {hour}, {what} for {duration}; {effect}{dm}."
    return f"{capital(what)} for {duration}, starting at {hour}; {effect}{dm}."


def _day(season: Season | None) -> str:
    return f"{season} day" if season else "day"
