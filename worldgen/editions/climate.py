"""Axial tilt, temperature and the seasons, after the weather article."""

from functools import cache, lru_cache

from schema.choices import Hemisphere, Season
from schema.dates import YEAR
from schema.uwp import HIGHEST_TEMPERATURE
from schema.worlds import Climate, Temperature
from worldgen.core.dice import Dice, Rule, choose, pick
from worldgen.core.rounding import nearest
from worldgen.editions import labels
from worldgen.editions.clothing import SUITED, protection
from worldgen.editions.tables import EXTREME_SWING, SEASONAL_SWING

# The stream "world" of a hex, after the throws of creation.py.
TILT = Rule("axial tilt", at=22, dice=2)
TEMPERATURE = Rule("temperature", at=24, dice=2, floor=0, cap=HIGHEST_TEMPERATURE)
SEASONAL_DICE, DAY_NIGHT_DICE, MIDSUMMER_DICE = slice(26, 28), slice(28, 30), slice(30, 37)

FINE = 256  # fine steps to a step of the temperature table
HALF_YEAR = YEAR // 2
LATER = {Hemisphere.NORTH: 0, Hemisphere.SOUTH: HALF_YEAR}  # its seasons, in days
SEASONS = (Season.SUMMER, Season.AUTUMN, Season.WINTER, Season.SPRING)


def throw_climate(dice: Dice, atmosphere: int, code: tuple[int, int]) -> Climate:
    """Throw the swings and the calendar that go with a tilt and a temperature."""
    tilt, temperature = code
    axis, average, faces = labels.TILT[tilt], labels.TEMPERATURE[temperature], dice.faces
    seasonal = choose(faces[SEASONAL_DICE], SEASONAL_SWING[tilt])
    day_night = choose(faces[DAY_NIGHT_DICE], EXTREME_SWING) if atmosphere <= 1 else 0
    swapped = HALF_YEAR if axis.degrees < 0 else 0
    midsummer = (pick(faces[MIDSUMMER_DICE], YEAR) + swapped) % YEAR + 1
    needs = protection_in(atmosphere, temperature, seasonal + day_night)
    return Climate(axis.code + average.code, axis, average, seasonal, day_night, midsummer, needs)


def extremes(temperature: int, swing: int) -> tuple[int, int]:
    """Return the lowest and highest steps of the table that an average reaches."""
    return max(temperature - swing, 0), min(temperature + swing, HIGHEST_TEMPERATURE)


@lru_cache(maxsize=2048)
def protection_in(atmosphere: int, temperature: int, swing: int) -> str:
    return protection(*extremes(temperature, swing), suited=atmosphere in SUITED)


def midsummer_of(climate: Climate, hemisphere: Hemisphere) -> int:
    return (climate.midsummer + LATER[hemisphere] - 1) % YEAR + 1


def step(temperature: Temperature, steps: int) -> Temperature:
    """Move so many steps up or down the table, held to its ends."""
    value = temperature.value + steps
    return labels.TEMPERATURE[0 if value < 0 else min(value, HIGHEST_TEMPERATURE)]


@cache
def year_of(swing: int) -> list[tuple[Season | None, int]]:
    """List each day's season, and its steps above the average.

    It counts from midsummer, so a day before that is found by a negative index.
    """
    return [
        (SEASONS[(8 * day + YEAR) // (2 * YEAR) % 4] if swing else None, _steps(swing, day))
        for day in range(YEAR)
    ]


@cache
def curve_of(temperature: int, swing: int) -> list[int]:
    """List each day's °C, counting from midsummer, on straight lines between the table's steps."""
    return [_celsius(temperature * FINE + _steps(swing * FINE, day)) for day in range(YEAR)]


@cache
def nearest_step(celsius: int) -> Temperature:
    """Find the step of the table nearest to a temperature. Of A and B, which are equal, take A."""
    return min(labels.TEMPERATURE, key=lambda row: abs(row.celsius - celsius))


def _celsius(fine: int) -> int:
    whole, part = divmod(max(fine, 0), FINE)
    below, above = (step(labels.TEMPERATURE[0], whole + up).celsius for up in (0, 1))
    return below + nearest((above - below) * part, FINE)


def _steps(swing: int, days_from_midsummer: int) -> int:
    """swing × cos(2π × days / 365), rounded.

    The cosine is Bhaskara's ratio of integers, since no floating point may decide a result.
    """
    halves = 2 * min(days_from_midsummer, YEAR - days_from_midsummer)
    sign, halves = (1, halves) if 2 * halves < YEAR else (-1, YEAR - halves)
    above, below = YEAR**2 - 4 * halves**2, YEAR**2 + halves**2
    return sign * nearest(swing * above, below)
