"""Star mapping and world creation, step by step as in Book 3."""

from schema.choices import Density
from schema.uwp import Uwp
from worldgen.dice import Dice, Rule
from worldgen.rulesets import Ruleset
from worldgen.worlds.tables import DENSITY_DM, DISUNION, PORTS, STARPORT, TECH_DM, WORLD_OCCURS

# The stream "world" of a hex. Law and tech stop at J, the highest digit that importers read.
# fmt: off
OCCURRENCE =    Rule("occurrence",    at=0,  dice=1)
PORT =          Rule("starport",      at=1,  dice=2)
NAVAL_BASE =    Rule("naval base",    at=3,  dice=2)
SCOUT_BASE =    Rule("scout base",    at=5,  dice=2)
SIZE =          Rule("size",          at=7,  dice=2)
ATMOSPHERE =    Rule("atmosphere",    at=9,  dice=2, floor=0)
HYDROGRAPHICS = Rule("hydrographics", at=11, dice=2, floor=0, cap=10)
POPULATION =    Rule("population",    at=13, dice=2)
CONCENTRATION = Rule("concentration", at=15, dice=1)
GOVERNMENT =    Rule("government",    at=16, dice=2, floor=0)
LAW =           Rule("law",           at=18, dice=2, floor=0, cap=18)
TECH =          Rule("tech",          at=20, dice=1, floor=0, cap=18)
TERRITORIES =   Rule("territories",   at=21, dice=1)
# fmt: on
WORLD_DICE = 40  # climate.py has the rest

TERRITORY_DICE = 64


def throw_starport(dice: Dice, density: Density) -> str | None:
    """None when the hex is empty."""
    if dice.throw(OCCURRENCE, DENSITY_DM[density]) < WORLD_OCCURS:
        return None
    return STARPORT[dice.throw(PORT)]


def throw_bases(dice: Dice, starport: str) -> str:
    """N for a naval base, S for a scout base."""
    port = PORTS[starport]
    naval = port.naval_base and dice.throw(NAVAL_BASE) >= port.naval_base
    scout = port.scout_base and dice.throw(SCOUT_BASE) >= port.scout_base
    return ("N" if naval else "") + ("S" if scout else "")


def throw_uwp(dice: Dice, starport: str, rules: Ruleset) -> Uwp:
    size = dice.throw(SIZE, -2)
    atmosphere = dice.throw(ATMOSPHERE, -7 + size) if size > 0 else 0
    dry_air = rules.hydrographics_dm[atmosphere]
    hydrographics = dice.throw(HYDROGRAPHICS, -7 + size + dry_air) if size > 1 else 0
    population = dice.throw(POPULATION, -2)
    government = dice.throw(GOVERNMENT, -7 + population)
    law = dice.throw(LAW, -7 + government)
    tech = dice.throw(
        TECH,
        PORTS[starport].tech_dm
        + TECH_DM["size"][size]
        + TECH_DM["atmosphere"][atmosphere]
        + TECH_DM["hydrographics"][hydrographics]
        + TECH_DM["population"][population]
        + TECH_DM["government"][government],
    )
    return Uwp(starport, size, atmosphere, hydrographics, population, government, law, tech)


def throw_concentration(dice: Dice, population: int) -> int | None:
    return dice.throw(CONCENTRATION) if population else None


def throw_territory_count(dice: Dice, government: int) -> int:
    return dice.throw(TERRITORIES, +1) if government == DISUNION else 0


def throw_territory(dice: Dice, number: int, population: int) -> tuple[int, int]:
    """Government and law, from the territory's own stream. Disunion is thrown again."""
    for at in range(2, TERRITORY_DICE, 2):
        rule = Rule(f"territory {number} government", at, dice=2, floor=0, cap=15)
        if (government := dice.throw(rule, -7 + population)) != DISUNION:
            break
    else:  # at odds of 6 to the 31st
        government = 0
    law = dice.throw(Rule(f"territory {number} law", 0, 2, LAW.floor, LAW.cap), -7 + government)
    return government, law
