"""The throws of star mapping and world creation, and the steps that every edition shares."""

from collections.abc import Callable
from functools import cache

from schema.choices import Density
from worldgen.core.dice import Dice, Rule
from worldgen.editions.tables import DENSITY_DM, DISUNION, WORLD_OCCURS

# The stream "world" of a hex. Law and tech stop at J, the highest digit that importers read.
# fmt: off
OCCURRENCE =    Rule("occurrence",    at=0,  dice=1)
PORT =          Rule("starport",      at=1,  dice=2)
NAVAL_BASE =    Rule("naval base",    at=3,  dice=2)
SCOUT_BASE =    Rule("scout base",    at=5,  dice=2)
SIZE =          Rule("size",          at=7,  dice=2)
ATMOSPHERE =    Rule("atmosphere",    at=9,  dice=2, floor=0)
HYDROGRAPHICS = Rule("hydrographics", at=11, dice=2, floor=0, cap=10)
POPULATION =    Rule("population",    at=13, dice=2, floor=0, cap=10)
CONCENTRATION = Rule("concentration", at=15, dice=1)
GOVERNMENT =    Rule("government",    at=16, dice=2, floor=0)
LAW =           Rule("law",           at=18, dice=2, floor=0, cap=18)
TECH =          Rule("tech",          at=20, dice=1, floor=0, cap=18)
TERRITORIES =   Rule("territories",   at=21, dice=1)
# climate.py has those up to 36. The rest are for later editions.
GAS_GIANT_PRESENCE = Rule("gas giant presence",    at=37, dice=2)
GAS_GIANTS =         Rule("gas giants",            at=39, dice=1, floor=1)
BELT_PRESENCE =      Rule("belt presence",         at=40, dice=2)
BELTS =              Rule("belts",                 at=42, dice=1, floor=1)
MULTIPLIER =         Rule("population multiplier", at=43, dice=2, floor=1, cap=9)
PIRATE_BASE =        Rule("pirate base",           at=45, dice=2)
CORSAIR_BASE =       Rule("corsair base",          at=45, dice=2)
MILITARY_BASE =      Rule("military base",         at=47, dice=2)
HIGHPORT =           Rule("highport",              at=49, dice=2)
BERTHING =           Rule("berthing",              at=51, dice=1)
# fmt: on
WORLD_DICE, LATER_DICE = 40, 52

TERRITORY_DICE = 64


def least_occurrence(density: Density) -> int:
    """Return the lowest face on which a hex holds a world."""
    return WORLD_OCCURS - DENSITY_DM[density]


def throw_concentration(dice: Dice, population: int) -> int | None:
    return dice.throw(CONCENTRATION) if population else None


def throw_territory_count(dice: Dice, government: int) -> int:
    return dice.throw(TERRITORIES, +1) if government == DISUNION else 0


def throw_territory(
    dice: Dice, number: int, population: int, throw_law: Callable[[Dice, Rule, int], int]
) -> tuple[int, int]:
    """Government and law, from the territory's own stream. Disunion is thrown again."""
    for at in range(2, TERRITORY_DICE, 2):
        rule = _of_territory(number, "government", at, 15)
        if (government := dice.throw(rule, -7 + population)) != DISUNION:
            break
    else:  # at odds of 6 to the 31st
        government = 0
    return government, throw_law(dice, _of_territory(number, "law", 0, LAW.cap), government)


@cache
def _of_territory(number: int, name: str, at: int, cap: int) -> Rule:
    return Rule(f"territory {number} {name}", at, dice=2, floor=0, cap=cap)
