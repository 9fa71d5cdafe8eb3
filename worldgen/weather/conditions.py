"""Each day's temperature, wind, sky and visibility. docs/weather.md explains the tables.

Warmth, wind and cloud each have a level from 0 to 252, which is the sum of four days' dice: today's
and the three before. So a spell of weather lasts, and yet any day can be worked out alone.
"""

from bisect import bisect
from functools import cache
from typing import NamedTuple, TypeVar

from schema.choices import Severity
from schema.systems import Flares
from schema.weather import Conditions, Sky, Visibility, WeatherEvent, Wind
from worldgen.core.digits import DigitTable, by_digit, digits
from worldgen.core.rounding import nearest
from worldgen.systems.light import sunlight
from worldgen.worlds.universe import Mainworld

T = TypeVar("T")
S, V, W = Sky, Visibility, Wind

LEVELS, USUAL_LEVEL = 253, 126
SPELL = 4  # days
BLOCK = 56  # days to a stream, which has three bytes for each
_SIX_BITS = bytes(byte % 64 for byte in range(256))

Outlook = tuple[Sky, Visibility]

# A row holds from its level up. One day in ten is below 78, and one in ten above 174.
# fmt: off
WINDS = by_digit([  # by atmosphere
    ("0",  {0: W.NONE}),
    ("1",  {0: W.CALM, 170: W.LIGHT}),
    ("2+", {0: W.CALM, 98: W.LIGHT, 142: W.FRESH, 184: W.STRONG}),
])
WANDER = by_digit([("0-1", 3), ("2-9,D+", 10), ("A-C", 6)])  # °C at the furthest, by atmosphere

FINE_DAY, CLEAR, HAZY = (S.CLEAR, V.EXCELLENT), (S.CLEAR, V.GOOD), (S.HAZY, V.MODERATE)
CLOUDY, OVERCAST, GLOOMY = (S.CLOUDY, V.GOOD), (S.OVERCAST, V.GOOD), (S.OVERCAST, V.MODERATE)
MURKY = (S.OVERCAST, V.POOR)

SKIES = (  # The first row that fits holds.
    # atmosphere hydro  temperature
    ("B-C",      "0+",  "0-C", {0: HAZY,     105: GLOOMY, 150: MURKY}),
    ("A",        "0+",  "0-C", {0: CLEAR,    90:  HAZY,   150: GLOOMY}),
    ("2+",       "0",   "0-C", {0: FINE_DAY, 135: CLEAR,  170: HAZY}),
    ("2+",       "1+",  "A-C", {0: HAZY,     95:  GLOOMY, 165: MURKY}),
    ("2+",       "1+",  "0-1", {0: FINE_DAY, 135: CLEAR,  170: HAZY}),
    ("2-3",      "1+",  "2-9", {0: FINE_DAY, 140: CLEAR,  175: CLOUDY}),
    ("4+",       "1-2", "2-9", {0: FINE_DAY, 115: CLEAR,  150: CLOUDY, 190: OVERCAST}),
    ("4+",       "3-6", "2-9", {0: FINE_DAY, 95:  CLEAR,  122: CLOUDY, 158: OVERCAST, 185: GLOOMY}),
    ("4+",       "7+",  "2-9", {0: FINE_DAY, 75:  CLEAR,  102: CLOUDY, 142: OVERCAST, 170: GLOOMY}),
)
AIRLESS = digits("0-1")
METEORS_BELOW = 72
FLARES_FROM = {Flares.NONE: LEVELS, Flares.RARE: 206, Flares.FREQUENT: 158}


class Effect(NamedTuple):
    """What an event does to the day. Its severity adds to its wind and its murk, if it has any."""

    sky: Sky | None  # None leaves it as it was
    wind: int        # steps above calm, at least
    murk: int        # steps below excellent visibility, at least
    coldest: int = -999
    warmest: int = 999


EFFECTS = {
    kind.strip(): effect
    for kinds, effect in {
        "thin wind, gusty wind, hot wind":                       Effect(None,    2, 0),
        "thaw wind":                                             Effect(None,    2, 0, coldest=1),
        "wind shear, slope wind, heat burst, gas surge":         Effect(None,    2, 0),
        "whirlwind, furnace wind, pressure surge":               Effect(None,    3, 0),
        "gale, windstorm":                                       Effect(None,    4, 0),
        "freezing wind":                                         Effect(None,    2, 0, warmest=-1),
        "static discharge":                                      Effect(None,    0, 0),
        "dust haze":                                             Effect(S.DUST,  0, 2),
        "blowing dust, dust devil":                              Effect(S.DUST,  2, 2),
        "dust storm, sandstorm, ash storm":                      Effect(S.DUST,  3, 3),
        "static storm, dry lightning, ion storm":                Effect(S.STORM, 2, 1),
        "foul haze, glowing haze, acid haze, spore cloud":       Effect(S.HAZY,  0, 2),
        "ice haze":                                              Effect(S.HAZY,  0, 2, warmest=-1),
        "seeping vapour, steam cloud, fume cloud":               Effect(S.FOG,   0, 2),
        "mist":                                                  Effect(S.FOG,   0, 2, coldest=1),
        "fog bank":                                              Effect(S.FOG,   0, 3, coldest=1),
        "freezing fog":                                          Effect(S.FOG,   0, 3, warmest=-1),
        "drizzle, rain shower":                                  Effect(S.RAIN,  0, 2, coldest=1),
        "black rain, oily rain, acid rain":                      Effect(S.RAIN,  0, 2, coldest=1),
        "downpour, cloudburst":                                  Effect(S.RAIN,  1, 3, coldest=1),
        "scalding rain":                                         Effect(S.RAIN,  1, 2),
        "hailstorm, thunderstorm, waterspout":                   Effect(S.STORM, 2, 2, coldest=1),
        "tornado, sea squall, storm surge":                      Effect(S.STORM, 3, 2, coldest=1),
        "steam storm, caustic storm, solvent storm":             Effect(S.STORM, 3, 3),
        "sleet":                                                 Effect(S.SNOW,  1, 2, 0, 4),
        "snow flurry, ammonia snow, acid snow":                  Effect(S.SNOW,  0, 2, warmest=2),
        "snow squall, blizzard, ground blizzard":                Effect(S.SNOW,  3, 3, warmest=-1),
    }.items()
    for kind in kinds.split(",")
}
# fmt: on
VIOLENT = {Severity.MAJOR, Severity.EXTREME}
STILL = (S.FOG, S.HAZY)  # an event that brings these stills the wind

_WINDS, _VISIBILITIES = [*Wind][1:], [*Visibility]


def levels(world: Mainworld, stream: str, first: int, count: int) -> tuple[bytes, bytes, bytes]:
    """Warmth, wind and cloud for so many days. `first` counts from the start of the calendar."""
    start = first - (SPELL - 1)
    raw = b"".join(
        world.universe.streams.raw(f"conditions {block} {stream}", world.hex, 3 * BLOCK)
        for block in range(start // BLOCK, (first + count - 1) // BLOCK + 1)
    )
    dice = raw[3 * (start % BLOCK) :][: 3 * (count + SPELL - 1)].translate(_SIX_BITS)
    # Four bytes of six bits never carry, so one long addition sums every day's at once.
    whole = int.from_bytes(dice)
    sums = sum(whole >> 24 * day for day in range(SPELL)).to_bytes(len(dice))[3 * (SPELL - 1) :]
    return sums[0::3], sums[1::3], sums[2::3]


@cache
def wander_by_level(atmosphere: int) -> list[int]:
    """List the °C by which a day differs from its season."""
    most = WANDER[atmosphere]
    return [nearest(most * level, USUAL_LEVEL) - most for level in range(LEVELS)]


@cache
def wind_by_level(atmosphere: int) -> list[Wind]:
    return _by_level(WINDS[atmosphere])


def outlook_by_level(world: Mainworld, hydrographics: int, temperature: int) -> list[Outlook]:
    atmosphere = world.uwp.atmosphere
    if atmosphere in AIRLESS:
        return _in_space(sunlight(world).flares)
    return _UNDER_AIR.first(atmosphere, hydrographics, temperature)


def apply_event(event: WeatherEvent, day: Conditions) -> None:
    sky, day.wind, day.visibility, coldest, warmest = _worsened(
        event.kind, event.severity in VIOLENT, day.wind, day.visibility
    )
    if not coldest <= day.celsius <= warmest:
        day.celsius = coldest if day.celsius < coldest else warmest
    day.sky = sky or day.sky


@cache
def _worsened(
    kind: str, worse: bool, wind: Wind, view: Visibility
) -> tuple[Sky | None, Wind, Visibility, int, int]:
    """Return the event's effect, with the wind and the visibility that it leaves."""
    effect, force = EFFECTS[kind], _WINDS.index(wind)
    if effect.wind:
        force = max(force, min(effect.wind + worse, len(_WINDS) - 1))
    elif effect.sky in STILL:
        force = min(force, _WINDS.index(W.LIGHT))
    murk = max(_VISIBILITIES.index(view), effect.murk and effect.murk + worse)
    return effect.sky, _WINDS[force], _VISIBILITIES[murk], effect.coldest, effect.warmest


@cache
def _in_space(flares: Flares) -> list[Outlook]:
    skies = {0: S.METEORS, METEORS_BELOW: S.STARS, FLARES_FROM[flares]: S.FLARE}
    return [(sky, V.EXCELLENT) for sky in _by_level(skies)]


def _by_level(rows: dict[int, T]) -> list[T]:
    floors = sorted(rows)
    return [rows[floors[bisect(floors, level) - 1]] for level in range(LEVELS)]


_UNDER_AIR = DigitTable[list[Outlook]]((*row[:3], _by_level(row[3])) for row in SKIES)
