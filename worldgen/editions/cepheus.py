"""The Cepheus Engine, after its System Reference Document."""

from collections.abc import Iterator
from dataclasses import replace

from schema.uwp import Uwp
from worldgen.core.dice import Dice, Rule
from worldgen.core.digits import digits, dms
from worldgen.editions import labels
from worldgen.editions.book81 import DESERT_AND_WATER
from worldgen.editions.creation import (
    BELT_PRESENCE,
    BELTS,
    GAS_GIANT_PRESENCE,
    GAS_GIANTS,
    MULTIPLIER,
    PIRATE_BASE,
    POPULATION,
    PORT,
    TECH,
)
from worldgen.editions.later import (
    LATER_CODES,
    LATER_LABELS,
    LATER_TECH_DM,
    LAWS,
    LaterRuleset,
    reordered,
)
from worldgen.editions.pbg import Pbg
from worldgen.editions.ruleset import LeastTech, Modifier, Ruleset
from worldgen.editions.trade_codes import TradeCode, TradeTable, revised

# fmt: off
POPULATION_DM = {
    "size":       dms({"0-2": -1}),
    "atmosphere": dms({"5,8": +1, "6": +3, "A+": -2}),
}
DRY_DM, DRY_AIR = dms({"0": -2}), digits("0-2")  # by hydrographics, in these atmospheres

LEAST_TECH = (
    #            atmosphere hydro  population
    LeastTech(4, "",        "0,A", "6+"),
    LeastTech(5, "4,7,9"),
    LeastTech(7, "0-3,A-C"),
    LeastTech(7, "D-E",     "A"),
)

CODES = revised(
    LATER_CODES,
    *DESERT_AND_WATER,
    TradeCode("Ga", "Garden",   atmosphere="5,6,8", hydrographics="4-9", population="4-8"),
    TradeCode("Lt", "Low tech", tech="0-5"),
    TradeCode("Ri", "Rich",     atmosphere="6,8", population="6-8"),
)
# fmt: on
PIRATE_TARGET, BELT_TARGET, GAS_GIANT_TARGET = 12, 4, 5

_LAWS = (
    *LAWS,
    ("No weapons outside the home", ("any weapon outside the home",)),
    ("All weapons banned", ("any weapon at all",)),
)
_TARGETS = {
    code: targets if code == "A" else {**targets, PIRATE_BASE: PIRATE_TARGET}
    for code, targets in Ruleset.targets.items()
}
_TECH_RULES = {row.level: replace(TECH, floor=row.level) for row in LEAST_TECH}


class Cepheus(LaterRuleset):
    title = "Cepheus Engine"
    description = (
        "The Cepheus Engine: people settle where the air is good, and ports follow people."
    )
    labels = replace(LATER_LABELS, law=labels.laws(_LAWS))
    trade_codes = TradeTable(CODES)
    pirates = True

    targets = _TARGETS
    hydrographics_dm = dms({"0,1,A-C": -4, "E": -2})
    tech_dm = LATER_TECH_DM | {"population": dms({"1-5,9": +1, "A": +2})}
    least_tech = LEAST_TECH

    def procedure(self) -> dict[str, str]:
        steps = super().procedure()
        steps["law"] += " It is 0 at government 0."
        steps["tech"] += " It is raised to the least tech that the world needs."
        steps |= {
            "population": "2D - 2 + DMs, held to 0-A.",
            "starport": "2D - 7 + population.",
            "population multiplier": "2D - 2, held to 1-9, where anyone lives.",
            "belt presence": f"2D: present on {BELT_TARGET} or more, and always at size 0.",
            "belts": "1D - 3, at least 1.",
            "gas giant presence": f"2D: present on {GAS_GIANT_TARGET} or more.",
            "gas giants": "1D - 2, at least 1.",
            "pirate base": "2D, against the starport's target, where there is no naval base.",
        }
        order = """
            occurrence, size, atmosphere, hydrographics, population, population multiplier,
            concentration, starport, government, law, tech, territories, belt presence, belts,
            gas giant presence, gas giants, naval base, scout base, pirate base, axial tilt,
            temperature
        """
        return reordered(steps, order)

    def modifiers(self) -> Iterator[Modifier]:
        yield from super().modifiers()
        for characteristic, table in POPULATION_DM.items():
            yield Modifier("population", characteristic, table)
        yield Modifier("population", "hydrographics", DRY_DM, DRY_AIR)

    def starport(self, dice: Dice) -> str:
        return self.starports[dice.throw(PORT, -7 + self.population(dice))]

    def population(self, dice: Dice) -> int:
        size, atmosphere, hydrographics = self.nature(dice)
        dm = -2 + POPULATION_DM["size"][size] + POPULATION_DM["atmosphere"][atmosphere]
        if atmosphere in DRY_AIR:
            dm += DRY_DM[hydrographics]
        return dice.throw(POPULATION, dm)

    def law(self, dice: Dice, rule: Rule, government: int) -> int:
        return dice.throw(rule, -7 + government) if government else 0

    def tech_rule(self, atmosphere: int, hydrographics: int, population: int) -> Rule:
        return _TECH_RULES.get(self.needed_tech(atmosphere, hydrographics, population), TECH)

    def bases(self, dice: Dice, uwp: Uwp) -> str:
        bases = super().bases(dice, uwp)
        unguarded = PIRATE_BASE in self.targets[uwp.starport] and "N" not in bases
        return "C" + bases if unguarded and dice.throw(PIRATE_BASE) >= PIRATE_TARGET else bases

    def pbg(self, dice: Dice, t5_faces: bytes, uwp: Uwp) -> Pbg:
        multiplier = dice.throw(MULTIPLIER, -2) if uwp.population else 0
        has_belts = uwp.size == 0 or dice.throw(BELT_PRESENCE) >= BELT_TARGET
        belts = dice.throw(BELTS, -3) if has_belts else 0
        has_giants = dice.throw(GAS_GIANT_PRESENCE) >= GAS_GIANT_TARGET
        giants = dice.throw(GAS_GIANTS, -2) if has_giants else 0
        return Pbg.parse(f"{multiplier}{belts}{giants}")
