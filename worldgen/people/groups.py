"""The people who are met by chance, after Book 3, and what they carry."""

from enum import StrEnum, auto
from typing import NamedTuple

from schema.choices import Rules
from worldgen.core.conditions import holds
from worldgen.core.roller import Roller
from worldgen.names.patterns import spaced
from worldgen.people.facts import facts_of
from worldgen.worlds.universe import Mainworld


class Surroundings(StrEnum):
    TOWN = auto()
    STARPORT = auto()
    WILDS = auto()
    SEA = auto()


class Band(NamedTuple):
    dice: int  # for their number
    bearing: str | None  # how they are armed: a heading of ARMS
    needs: str  # of the world
    otherwise: str  # who is met instead, on a world that lacks what they need


def _rows(text: str) -> list[tuple[str, ...]]:
    return [spaced(row) for row in text.strip().splitlines()]


# One die gives the row and another the column. A 6 for the row is nobody.
MEETINGS = {
    Surroundings.TOWN: _rows("""
        labourers   labourers   farmhands   technicians  traders      traders
        children    rowdies     thugs       thieves      mob          beggars
        police      police      soldiers    guards       officials    vigilantes
        gentry      tourists    pilgrims    researchers  spacers      marines
        fugitives   adventurers prospectors hunters      labourers    salvagers
    """),
    Surroundings.STARPORT: _rows("""
        spacers     spacers     spacers     technicians  technicians  labourers
        labourers   traders     traders     traders      officials    guards
        guards      marines     marines     tourists     pilgrims     gentry
        thieves     thugs       rowdies     beggars      children     fugitives
        adventurers adventurers researchers prospectors  salvagers    salvagers
    """),
    Surroundings.WILDS: _rows("""
        farmhands   farmhands   farmhands   labourers    technicians  traders
        hunters     hunters     hunters     prospectors  prospectors  prospectors
        bandits     bandits     fugitives   fugitives    vigilantes   soldiers
        researchers researchers pilgrims    tourists     soldiers     traders
        adventurers adventurers salvagers   salvagers    hunters      prospectors
    """),
    Surroundings.SEA: _rows("""
        sailors     sailors     sailors     sailors      sailors      sailors
        sailors     sailors     sailors     fishers      fishers      fishers
        fishers     fishers     fishers     fishers      fishers      fishers
        divers      divers      divers      divers       castaways    castaways
        pirates     pirates     pirates     pirates      castaways    sailors
    """),
}

# fmt: off
GROUPS = {name: Band(dice, bearing, needs, otherwise) for
    name,           dice, bearing,   needs,             otherwise in (
    ("labourers",   2,    "tools",   "",                ""),
    ("farmhands",   1,    "tools",   "green",           "labourers"),
    ("prospectors", 1,    "field",   "",                ""),
    ("technicians", 1,    None,      "machines",        "labourers"),
    ("traders",     1,    "private", "!few",            "neighbours"),
    ("neighbours",  1,    None,      "small",           "labourers"),
    ("children",    1,    None,      "",                ""),
    ("spacers",     1,    "private", "port",            "traders"),
    ("officials",   1,    None,      "town ruled",      "neighbours"),
    ("guards",      1,    "duty",    "town",            "neighbours"),
    ("police",      1,    "duty",    "police",          "vigilantes"),
    ("soldiers",    2,    "war",     "city !anarchy",   "guards"),
    ("marines",     2,    "duty",    "naval",           "spacers"),
    ("rowdies",     2,    "tools",   "town",            "labourers"),
    ("thugs",       1,    "outlaw",  "town",            "neighbours"),
    ("thieves",     1,    "outlaw",  "town",            "children"),
    ("mob",         8,    "tools",   "city",            "rowdies"),
    ("beggars",     1,    None,      "city",            "traders"),
    ("pilgrims",    2,    None,      "town",            "neighbours"),
    ("gentry",      1,    "private", "town",            "neighbours"),
    ("tourists",    2,    None,      "town repairs",    "pilgrims"),
    ("researchers", 1,    None,      "",                ""),
    ("hunters",     1,    "field",   "green",           "prospectors"),
    ("fugitives",   1,    "outlaw",  "town",            "salvagers"),
    ("bandits",     2,    "outlaw",  "town",            "salvagers"),
    ("vigilantes",  2,    "field",   "town",            "neighbours"),
    ("adventurers", 1,    "private", "!portless",       "prospectors"),
    ("salvagers",   1,    "tools",   "machines",        "prospectors"),
    ("sailors",     2,    "tools",   "",                ""),
    ("fishers",     1,    "tools",   "open",            "sailors"),
    ("divers",      1,    "tools",   "",                ""),
    ("castaways",   1,    None,      "",                ""),
    ("pirates",     2,    "outlaw",  "city",            "sailors"),
)}

WEAPONS = {
    #                    tech  banned from law level
    "cudgels":           (0,   9),
    "spears":            (0,   8),
    "daggers":           (1,   9),
    "swords":            (1,   8),
    "crossbows":         (2,   8),
    "muskets":           (3,   6),
    "shotguns":          (4,   7),
    "revolvers":         (4,   5),
    "rifles":            (5,   6),
    "automatic pistols": (5,   5),
    "submachine guns":   (5,   4),
    "automatic rifles":  (6,   3),
    "laser carbines":    (8,   2),
    "laser rifles":      (9,   2),
}
BLADES_BANNED = 8  # the law level at which Mongoose, unlike the others, spares no dagger

# By bearing: how many law levels they ignore, and what they would carry, from the humblest.
EXEMPT = 99
ARMS = {
    "tools":   (0,      "cudgels, daggers"),
    "private": (0,      "cudgels, daggers, swords, revolvers, automatic pistols"),
    "field":   (0,      "cudgels, spears, crossbows, muskets, shotguns, rifles, laser carbines"),
    "outlaw":  (2,      "cudgels, daggers, swords, shotguns, revolvers, submachine guns"),
    "duty":    (EXEMPT, "cudgels, swords, revolvers, automatic pistols, laser carbines"),
    "war":     (EXEMPT, "spears, crossbows, muskets, rifles, automatic rifles, laser rifles"),
}
# fmt: on


def group_at(world: Mainworld, surroundings: Surroundings, row: int, column: int) -> str | None:
    rows = MEETINGS[surroundings]
    if row > len(rows):
        return None
    name = rows[row - 1][column - 1]
    while not holds(GROUPS[name].needs, facts_of(world)):
        name = GROUPS[name].otherwise
    return name


def throw_arms(
    roller: Roller, bearing: str | None, rules: Rules, tech: int, law: int
) -> str | None:
    """Choose one of the two best weapons that people can get and dare to carry."""
    if bearing is None:
        return None
    ignored, names = ARMS[bearing]
    allowed = [
        name
        for name in names.split(", ")
        if WEAPONS[name][0] <= tech and law - ignored < WEAPONS[name][1]
    ]
    if rules is Rules.MONGOOSE2 and law == BLADES_BANNED and not ignored:
        allowed = [name for name in allowed if name != "daggers"]
    return roller.choose(allowed[-2:]) if allowed else None
