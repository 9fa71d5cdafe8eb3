"""Mongoose Traveller's second edition, as updated in 2022."""

from collections.abc import Iterator
from dataclasses import replace

from schema.uwp import Uwp
from schema.worlds import Starport
from worldgen.core.dice import Dice, Rule
from worldgen.core.digits import by_digit, digits, dms
from worldgen.editions import labels
from worldgen.editions.book81 import GAS_GIANT_STEP, throw_pbg_by_presence
from worldgen.editions.climate import TEMPERATURE, TILT
from worldgen.editions.creation import (
    BERTHING,
    CORSAIR_BASE,
    HIGHPORT,
    HYDROGRAPHICS,
    MILITARY_BASE,
    NAVAL_BASE,
    PORT,
    SCOUT_BASE,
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
from worldgen.editions.ruleset import LeastTech, Modifier
from worldgen.editions.trade_codes import TradeCode, TradeTable, revised

# fmt: off
WARMTH = Rule("temperature", TEMPERATURE.at, dice=2)
WARMTH_DM = dms({"2-3": -2, "4,5,E": -1, "8-9": +1, "A,D,F": +2, "B-C": +6})  # by atmosphere
# The climate digit of each result.
#              frozen    cold   temperate       hot     boiling
#              0  1  2   3  4   5  6  7  8  9   10 11   12  13  14 and more
TEMPERATURES = (0, 0, 1,  2, 3,  4, 5, 6, 6, 7,  8, 9,   10, 11, 12, 12, 12, 12, 12)

HEAT_DM, HEATED_AIR = dms({"8-9": -2, "A-C": -6}), digits("0-C,E-F")  # by climate digit
STARPORT_DM = dms({"0-2": -2, "3-4": -1, "8-9": +1, "A": +2})  # by population

_COLUMNS = (HIGHPORT, MILITARY_BASE, NAVAL_BASE, SCOUT_BASE, CORSAIR_BASE)
_ROWS = {
    "A":   (6,        8,             8,          10,         None),
    "B":   (8,        8,             8,          9,          None),
    "C":   (10,       10,            None,       9,          None),
    "D":   (12,       None,          None,       8,          12),
    "E":   (None,     None,          None,       None,       10),
    "X":   (None,     None,          None,       None,       10),
}
BERTHING_PRICE = {"A": 1000, "B": 500, "C": 100, "D": 10}
HIGHPORT_DM = {
    "tech":       dms({"9-B": +1, "C+": +2}),
    "population": dms({"0-6": -1, "9+": +1}),
}
CORSAIR_DM = dms({"0": +2, "2+": -2})  # by law

LIFE_SUPPORT = (
    #             atmosphere
    LeastTech(3,  "4,7,9"),
    LeastTech(5,  "2-3,D-E"),
    LeastTech(8,  "0-1,A,F"),
    LeastTech(9,  "B"),
    LeastTech(10, "C"),
)

CODES = revised(
    LATER_CODES, TradeCode("In", "Industrial", atmosphere="0-2,4,7,9-C", population="9+")
)
# fmt: on

_TARGETS = {
    code: {rule: target for rule, target in zip(_COLUMNS, row, strict=True) if target}
    for code, row in _ROWS.items()
}
_LETTERS = {CORSAIR_BASE: "C", MILITARY_BASE: "M", NAVAL_BASE: "N", SCOUT_BASE: "S"}
_YARDS = {
    "A": "all ships, repairs",
    "B": "spacecraft, repairs",
    "C": "small craft, repairs",
    "D": "limited repairs",
}
# This edition bans armour too.
_ARMOUR = by_digit(
    [
        ("1", "battle dress"),
        ("2", "combat armour"),
        ("3", "flak armour"),
        ("4", "cloth armour"),
        ("5", "mesh armour"),
        ("8", "visible armour"),
    ]
)
_LAWS = (
    *(
        (label, (*weapons, _ARMOUR[level]) if level in _ARMOUR else weapons)
        for level, (label, weapons) in enumerate(LAWS)
    ),
    ("All weapons and armour banned", ("any weapon", "any armour")),
)


class Mongoose2(LaterRuleset):
    title = "Mongoose Traveller 2"
    description = "Mongoose Traveller's second edition, as updated in 2022."
    labels = replace(
        LATER_LABELS,
        starport={
            code: replace(port, yard=_YARDS.get(code, port.yard))
            for code, port in LATER_LABELS.starport.items()
        },
        atmosphere=labels.amended(LATER_LABELS.atmosphere, {"D": "Very dense", "E": "Low"}),
        law=labels.laws(_LAWS),
    )
    trade_codes = TradeTable(CODES)
    scout_fuel = False

    targets = _TARGETS
    berthing = BERTHING_PRICE
    tech_dm = LATER_TECH_DM | {"population": dms({"1-5,8": +1, "9": +2, "A": +4})}
    least_tech = LIFE_SUPPORT

    def procedure(self) -> dict[str, str]:
        steps = super().procedure()
        steps["tech"] += " Below the least tech that the world needs, life support is failing."
        steps |= {
            "gas giant presence": GAS_GIANT_STEP,
            "temperature": "2D + DMs. Results from 1 to 14 give the climate digits"
            f" {', '.join(labels.TEMPERATURE[digit].code for digit in TEMPERATURES[1:15])}.",
            "hydrographics": "2D - 7 + atmosphere + DMs, held to 0-A. It is 0 at size 0 or 1.",
            "starport": "2D + DMs.",
            "berthing": "1D, times the starport's price.",
            "highport": "2D + DMs, against the starport's target.",
            "military base": "2D, against the starport's target.",
            "corsair base": "2D + DMs, against the starport's target.",
        }
        order = """
            occurrence, gas giant presence, size, atmosphere, temperature, hydrographics,
            population, concentration, government, law, starport, berthing, tech, territories,
            highport, military base, naval base, scout base, corsair base, axial tilt
        """
        return reordered(steps, order)

    def modifiers(self) -> Iterator[Modifier]:
        yield Modifier("temperature", "atmosphere", WARMTH_DM)
        yield Modifier("hydrographics", "temperature", HEAT_DM, HEATED_AIR)
        yield from super().modifiers()
        yield Modifier("starport", "population", STARPORT_DM)
        for characteristic, table in HIGHPORT_DM.items():
            yield Modifier("highport", characteristic, table)
        yield Modifier("corsair base", "law", CORSAIR_DM)

    def starport(self, dice: Dice) -> str:
        return self.starports[dice.throw(PORT, STARPORT_DM[self.population(dice)])]

    def hydrographics(self, dice: Dice, size: int, atmosphere: int) -> int:
        temperature = _throw_temperature(dice, atmosphere)
        dm = -7 + atmosphere + self.hydrographics_dm[atmosphere]
        if atmosphere in HEATED_AIR:
            dm += HEAT_DM[temperature]
        return dice.throw(HYDROGRAPHICS, dm) if size > 1 else 0

    def climate(self, dice: Dice, uwp: Uwp) -> tuple[int, int]:
        return dice.throw(TILT, -2), _throw_temperature(dice, uwp.atmosphere)

    def bases(self, dice: Dice, uwp: Uwp) -> str:
        targets, dm = self.targets[uwp.starport], {CORSAIR_BASE: CORSAIR_DM[uwp.law]}
        return "".join(
            letter
            for rule, letter in _LETTERS.items()
            if rule in targets and dice.throw(rule, dm.get(rule, 0)) >= targets[rule]
        )

    def port(self, dice: Dice, uwp: Uwp) -> Starport:
        target, price = self.targets[uwp.starport].get(HIGHPORT), self.berthing.get(uwp.starport)
        dm = HIGHPORT_DM["tech"][uwp.tech] + HIGHPORT_DM["population"][uwp.population]
        highport = target is not None and dice.throw(HIGHPORT, dm) >= target
        berthing = dice.throw(BERTHING) * price if price else 0
        return replace(super().port(dice, uwp), highport=highport, berthing=berthing)

    def pbg(self, dice: Dice, t5_faces: bytes, uwp: Uwp) -> Pbg:
        return throw_pbg_by_presence(dice, t5_faces, uwp)

    def life_support_fails(self, uwp: Uwp) -> bool:
        needed = self.needed_tech(uwp.atmosphere, uwp.hydrographics, uwp.population)
        return uwp.population > 0 and uwp.tech < needed


def _throw_temperature(dice: Dice, atmosphere: int) -> int:
    return TEMPERATURES[dice.throw(WARMTH, WARMTH_DM[atmosphere])]
