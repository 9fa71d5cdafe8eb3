"""The kinds of adverse weather, and when each can occur. docs/weather.md says how one is chosen.

A seed's weather depends on every cell of the table and on the order of its rows.
"""

from collections.abc import Sequence

from schema.choices import Season, Severity
from worldgen.core.digits import DigitTable

KIND_CHOICES = 6**4

# Atmospheres. Very thin air holds too little water for heavy weather.
AIR = "2-9,D+"
FULL_AIR = "4-9,D+"
TAINTED = "2,4,7,9"

# None is the season of a world that has no seasons.
ALL_YEAR = (*Season, None)
NOT_WINTER = (Season.SPRING, Season.SUMMER, Season.AUTUMN, None)
NOT_SUMMER = (Season.AUTUMN, Season.WINTER, Season.SPRING, None)
SPRING = (Season.SPRING,)

# fmt: off
SLIGHT =   (Severity.LIMITED, Severity.MINOR)
MILD =     (Severity.LIMITED, Severity.MINOR, Severity.MODERATE)
MIDDLING =                   (Severity.MINOR, Severity.MODERATE, Severity.MAJOR)
STRONG =                                     (Severity.MODERATE, Severity.MAJOR)
ROUGH =                                      (Severity.MODERATE, Severity.MAJOR, Severity.EXTREME)
VIOLENT =                                                       (Severity.MAJOR, Severity.EXTREME)

TABLE = (
    # kind               atmosphere hydro  temp   seasons     severity  weight
    ("thin wind",        "1-3",     "0+",  "0-C", ALL_YEAR,   MILD,     2),
    ("gusty wind",       "4+",      "0+",  "0-C", ALL_YEAR,   MILD,     1),
    ("wind shear",       "2+",      "0+",  "0-C", ALL_YEAR,   MIDDLING, 1),
    ("gale",             "4+",      "0+",  "0-C", ALL_YEAR,   STRONG,   1),
    ("whirlwind",        "1+",      "0+",  "0-C", ALL_YEAR,   ROUGH,    1),
    ("windstorm",        "2+",      "0+",  "0-C", ALL_YEAR,   VIOLENT,  1),
    ("slope wind",       "D-E",     "0-8", "0-C", ALL_YEAR,   MIDDLING, 3),

    ("dust haze",        "1+",      "0-4", "0-C", ALL_YEAR,   SLIGHT,   2),
    ("blowing dust",     "1+",      "0-4", "0-C", ALL_YEAR,   MILD,     2),
    ("dust devil",       "1+",      "0-3", "3-C", NOT_WINTER, MILD,     1),
    ("dust storm",       "1+",      "0-3", "0-C", ALL_YEAR,   ROUGH,    3),
    ("sandstorm",        "4+",      "0-2", "3-C", ALL_YEAR,   ROUGH,    3),
    ("static discharge", "1-3",     "0+",  "0-C", ALL_YEAR,   MILD,     1),
    ("static storm",     "1-3",     "0+",  "0-C", ALL_YEAR,   ROUGH,    1),
    ("dry lightning",    "4+",      "0-2", "5-C", ALL_YEAR,   MIDDLING, 2),

    ("mist",             AIR,       "1+",  "4-7", ALL_YEAR,   SLIGHT,   2),
    ("fog bank",         FULL_AIR,  "3+",  "4-7", NOT_SUMMER, MIDDLING, 2),
    ("drizzle",          FULL_AIR,  "3+",  "4-7", ALL_YEAR,   SLIGHT,   3),
    ("rain shower",      AIR,       "1+",  "4-8", ALL_YEAR,   MILD,     3),
    ("downpour",         FULL_AIR,  "3+",  "4-8", ALL_YEAR,   STRONG,   3),
    ("cloudburst",       FULL_AIR,  "1+",  "5-8", ALL_YEAR,   VIOLENT,  2),
    ("hailstorm",        FULL_AIR,  "2+",  "4-7", NOT_WINTER, STRONG,   1),
    ("thunderstorm",     FULL_AIR,  "2+",  "5-9", NOT_WINTER, ROUGH,    3),
    ("tornado",          "6-9,D",   "2-8", "6-8", NOT_WINTER, VIOLENT,  2),
    ("sea squall",       FULL_AIR,  "6+",  "4-9", ALL_YEAR,   ROUGH,    3),
    ("waterspout",       FULL_AIR,  "7+",  "6-9", ALL_YEAR,   ROUGH,    1),
    ("storm surge",      "4+",      "5-9", "4-9", ALL_YEAR,   VIOLENT,  1),

    ("thaw wind",        FULL_AIR,  "1+",  "4",   SPRING,     MILD,     3),
    ("sleet",            FULL_AIR,  "2+",  "4",   NOT_SUMMER, MIDDLING, 3),
    ("snow flurry",      AIR,       "1+",  "1-4", ALL_YEAR,   SLIGHT,   3),
    ("snow squall",      FULL_AIR,  "2+",  "1-3", ALL_YEAR,   STRONG,   3),
    ("blizzard",         FULL_AIR,  "3+",  "1-3", ALL_YEAR,   VIOLENT,  4),
    ("ground blizzard",  AIR,       "1+",  "0-2", ALL_YEAR,   ROUGH,    2),
    ("freezing fog",     AIR,       "2+",  "1-3", ALL_YEAR,   MILD,     2),
    ("ice haze",         "2+",      "1+",  "0-2", ALL_YEAR,   SLIGHT,   2),
    ("freezing wind",    "2+",      "0+",  "0-3", ALL_YEAR,   MIDDLING, 2),

    ("hot wind",         "2+",      "0+",  "8-9", ALL_YEAR,   MILD,     2),
    ("heat burst",       "2+",      "0+",  "7-C", NOT_WINTER, MIDDLING, 1),
    ("furnace wind",     "2+",      "0+",  "9-C", ALL_YEAR,   ROUGH,    2),
    ("scalding rain",    FULL_AIR,  "2+",  "9",   ALL_YEAR,   ROUGH,    3),
    ("steam cloud",      AIR,       "1+",  "9-C", ALL_YEAR,   MILD,     3),
    ("steam storm",      FULL_AIR,  "3+",  "A-C", ALL_YEAR,   ROUGH,    3),

    ("foul haze",        TAINTED,   "0+",  "0-C", ALL_YEAR,   SLIGHT,   2),
    ("fume cloud",       TAINTED,   "0+",  "0-C", ALL_YEAR,   MIDDLING, 2),
    ("ash storm",        TAINTED,   "0-8", "0-C", ALL_YEAR,   VIOLENT,  2),
    ("black rain",       "4,7,9",   "3+",  "4-8", ALL_YEAR,   MIDDLING, 2),
    ("spore cloud",      "4,7,9",   "3+",  "5-8", NOT_WINTER, MILD,     2),

    ("glowing haze",     "A",       "0+",  "0-C", ALL_YEAR,   SLIGHT,   3),
    ("gas surge",        "A",       "0+",  "0-C", ALL_YEAR,   MIDDLING, 3),
    ("ion storm",        "A",       "0+",  "0-C", ALL_YEAR,   ROUGH,    3),
    ("oily rain",        "A",       "1+",  "4-9", ALL_YEAR,   MIDDLING, 3),
    ("ammonia snow",     "A",       "1+",  "0",   ALL_YEAR,   MIDDLING, 3),

    ("acid haze",        "B",       "0+",  "0-C", ALL_YEAR,   MILD,     4),
    ("caustic storm",    "B",       "0+",  "0-C", ALL_YEAR,   ROUGH,    4),
    ("acid rain",        "B-C",     "1+",  "4-9", ALL_YEAR,   MIDDLING, 3),
    ("acid snow",        "B-C",     "1+",  "0-3", ALL_YEAR,   MIDDLING, 3),

    ("seeping vapour",   "C",       "0+",  "0-C", ALL_YEAR,   MILD,     4),
    ("pressure surge",   "C",       "0+",  "0-C", ALL_YEAR,   ROUGH,    2),
    ("solvent storm",    "C",       "0+",  "0-C", ALL_YEAR,   VIOLENT,  4),
)
# fmt: on

KINDS = tuple(sorted(row[0] for row in TABLE))

# Each kind stands here as many times as its weight.
WEIGHTED_KINDS = DigitTable[str](
    (atmosphere, water, temperature, seasons, severities, kind)
    for kind, atmosphere, water, temperature, seasons, severities, weight in TABLE
    for _ in range(weight)
)


def kind_of(kinds: Sequence[str], pick: int) -> str:
    """Share the picks below KIND_CHOICES evenly among some kinds, and choose by one."""
    return kinds[pick * len(kinds) // KIND_CHOICES]
