"""The kind of place that a world is, which decides how its people make a living."""

from worldgen.core.digits import DigitTable
from worldgen.core.memo import memoise
from worldgen.worlds.universe import Mainworld

# fmt: off
# The first row that fits a world of size 1 or more names its biome.
_TABLE = (
    # atmosphere  temperature  hydrographics
    ("0-1",       "0-3",       "1+",  "ice"),
    ("0-1",       "0+",        "0+",  "rock"),
    ("A-C",       "4-9",       "A+",  "brine"),
    ("A-C",       "0+",        "0+",  "fumes"),
    ("2+",        "A+",        "0+",  "furnace"),
    ("2+",        "0+",        "0",   "desert"),
    ("2+",        "0-2",       "8+",  "icecap"),
    ("2+",        "3",         "9+",  "icecap"),
    ("2+",        "0-3",       "1+",  "ice"),
    ("2+",        "9",         "1-8", "furnace"),
    ("2+",        "9",         "9+",  "brine"),
    ("2+",        "4-8",       "A+",  "sea"),
    ("2+",        "4-8",       "9",   "isles"),
    ("2-3",       "4-8",       "1-8", "desert"),
    ("4+",        "4-8",       "1-2", "steppe"),
    ("4+",        "4-6",       "3-8", "forest"),
    ("4+",        "7-8",       "3-8", "tropics"),
)
# fmt: on
_BY_DIGITS = DigitTable[str](_TABLE)
BIOMES = ("belt", *dict.fromkeys(row[-1] for row in _TABLE))


@memoise
def biome_of(world: Mainworld) -> str:
    """Classify a world as one of `BIOMES`, like `ice` or `steppe`."""
    uwp, heat = world.uwp, world.climate.temperature.value
    return biome_at(uwp.size == 0, uwp.atmosphere, heat, uwp.hydrographics)


def biome_at(belt: bool, atmosphere: int, temperature: int, hydrographics: int) -> str:
    return "belt" if belt else _BY_DIGITS.first(atmosphere, temperature, hydrographics)
