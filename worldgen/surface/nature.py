"""What a world's air, warmth and water allow on its surface."""

from enum import Enum, auto

from schema.surfaces import Terrain
from worldgen.core.digits import DigitTable, digits, dms
from worldgen.worlds.universe import Mainworld


class Nature(Enum):
    AIRLESS = auto()
    CHEMICAL = auto()  # its seas are not water
    LIVING = auto()
    BARREN = auto()


# fmt: off
# The first row that fits holds.
NATURES = DigitTable[Nature]([
    # atmosphere hydro temperature
    ("0-1",      "0+", "0-C", Nature.AIRLESS),
    ("A-C",      "0+", "0-C", Nature.CHEMICAL),
    ("4+",       "1+", "3-8", Nature.LIVING),
    ("0+",       "0+", "0-C", Nature.BARREN),
])

# By atmosphere: how much colder a pole is than the equator, in hundredths of the average in kelvin.
CONTRAST = dms({"0-1": 24, "2-3": 20, "4-5,E": 17, "6-7,F+": 15, "8-A,D": 11, "B-C": 6})
# fmt: on

KELVIN = 273
AVERAGE_LATITUDE = 39  # where the year is as warm as the world's average
CONTRAST_HEIGHT = 12_000  # a climb of so many metres would be as good as a trip to the pole
SEA_FREEZES = -4
FROZEN, WINTRY, BOILING = digits("0-2"), 3, digits("A-C")


def nature_of(world: Mainworld) -> Nature:
    return nature_at(world.uwp.atmosphere, world.uwp.hydrographics, world.climate.temperature.value)


def nature_at(atmosphere: int, hydrographics: int, temperature: int) -> Nature:
    return NATURES.first(atmosphere, hydrographics, temperature)


def water_state(world: Mainworld) -> Terrain | None:
    """Return the state of all of a world's water, or None if it is sea wherever warm enough."""
    return water_at(nature_of(world), world.uwp.hydrographics, world.climate.temperature.value)


def water_at(nature: Nature, hydrographics: int, temperature: int) -> Terrain | None:
    sheltered = nature in (Nature.LIVING, Nature.BARREN) and hydrographics > 2
    if temperature in FROZEN or (temperature == WINTRY and not sheltered):
        return Terrain.ICE
    if nature is Nature.AIRLESS:
        return Terrain.BURIED_WATER
    return Terrain.STEAM_BASIN if temperature in BOILING else None


def yearly_celsius(world: Mainworld, latitudes: list[int], elevations: list[int]) -> list[int]:
    """Work out the year's average at each of these places."""
    average, atmosphere = world.climate.temperature.celsius, world.uwp.atmosphere
    contrast = (average + KELVIN) * CONTRAST[atmosphere]
    lapse = contrast if atmosphere > 1 else 0
    return [
        average
        + (
            contrast * (AVERAGE_LATITUDE**2 - latitude**2) // 90**2
            - lapse * max(elevation, 0) // CONTRAST_HEIGHT
            + 50
        )
        // 100
        for latitude, elevation in zip(latitudes, elevations, strict=True)
    ]
