"""How an edition makes a world. The steps here are Book 3's of 1977, for others to override."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from schema.bases import t5_letters
from schema.uwp import Uwp
from schema.worlds import Starport
from worldgen.core.dice import Dice, Rule
from worldgen.core.digits import dms
from worldgen.editions.climate import TEMPERATURE, TILT
from worldgen.editions.creation import (
    ATMOSPHERE,
    GOVERNMENT,
    HYDROGRAPHICS,
    LAW,
    NAVAL_BASE,
    POPULATION,
    PORT,
    SCOUT_BASE,
    SIZE,
    TECH,
    WORLD_DICE,
)
from worldgen.editions.labels import BOOK_3_LABELS, Labels
from worldgen.editions.pbg import Pbg, throw_pbg
from worldgen.editions.tables import PORTS, STARPORT, TECH_DM
from worldgen.editions.trade_codes import TradeTable

Dms = Mapping[int, int]


class Modifier(NamedTuple):
    """A table of DMs that a throw takes by the digit of one characteristic."""

    throw: str
    characteristic: str
    dms: Dms
    atmospheres: frozenset[int] | None = None  # if it holds only in some


class LeastTech(NamedTuple):
    """The tech level that people need on a world of such digits. An empty column takes any."""

    level: int
    atmosphere: str = ""
    hydrographics: str = ""
    population: str = ""


class Ruleset:
    """Each step takes the dice of the stream "world" unless it says otherwise."""

    title: str
    description: str
    trade_codes: TradeTable
    labels: Labels = BOOK_3_LABELS
    dice = WORLD_DICE

    # What its players know, and so what pages and cards show.
    follows_articles = True  # and so has their house rule of item slots
    arrest_throw = scout_fuel = True
    always_zoned = False
    pirates = False  # T5's letter C is a pirate base, not a corsair base

    starports: Mapping[int, str] = STARPORT  # by the throw
    # For each class of starport, the target on 2D of all that may be there.
    targets: Mapping[str, Mapping[Rule, int]] = {
        code: {
            rule: target
            for rule, target in ((NAVAL_BASE, port.naval_base), (SCOUT_BASE, port.scout_base))
            if target
        }
        for code, port in PORTS.items()
    }
    berthing: Mapping[str, int] = {}  # in credits, for each pip of 1D
    hydrographics_dm: Dms = dms({"0,1,A+": -4})  # by atmosphere
    tech_dm: Mapping[str, Dms] = TECH_DM
    least_tech: tuple[LeastTech, ...] = ()
    empty_worlds_have_society = True  # a government, a law level and a tech level

    def procedure(self) -> dict[str, str]:
        """List each throw by name, in the book's order, and its rule in words."""
        return {
            "occurrence": "1D + the density's DM: a world on 4 or more.",
            "starport": "2D.",
            "naval base": "2D, against the starport's target.",
            "scout base": "2D, against the starport's target.",
            "size": "2D - 2.",
            "atmosphere": "2D - 7 + size, held to 0-F. It is 0 at size 0.",
            "hydrographics": "2D - 7 + size + DMs, held to 0-A. It is 0 at size 0 or 1.",
            "population": "2D - 2.",
            "concentration": "1D, where anyone lives.",
            "government": "2D - 7 + population, held to 0-F.",
            "law": "2D - 7 + government, held to 0-J.",
            "tech": "1D + DMs, held to 0-J.",
            "territories": "1D + 1, at government 7.",
            "axial tilt": "2D - 2.",
            "temperature": "2D - 7 + atmosphere, held to 0-C.",
        }

    def modifiers(self) -> Iterator[Modifier]:
        """Yield all its tables of DMs by a digit."""
        yield Modifier("hydrographics", "atmosphere", self.hydrographics_dm)
        for characteristic, table in self.tech_dm.items():
            yield Modifier("tech", characteristic, table)

    def starport(self, dice: Dice) -> str:
        """Throw the starport. Routes need only this, so many hexes never have their UWP thrown."""
        return self.starports[dice.throw(PORT)]

    def uwp(self, dice: Dice, starport: str) -> Uwp:
        size, atmosphere, water = self.nature(dice)
        population = self.population(dice)
        if population == 0 and not self.empty_worlds_have_society:
            return Uwp(starport, size, atmosphere, water, 0, 0, 0, 0)
        government = dice.throw(GOVERNMENT, -7 + population)
        law = self.law(dice, LAW, government)
        dm = (
            PORTS[starport].tech_dm
            + self.tech_dm["size"][size]
            + self.tech_dm["atmosphere"][atmosphere]
            + self.tech_dm["hydrographics"][water]
            + self.tech_dm["population"][population]
            + self.tech_dm["government"][government]
        )
        tech = dice.throw(self.tech_rule(atmosphere, water, population), dm)
        return Uwp(starport, size, atmosphere, water, population, government, law, tech)

    def nature(self, dice: Dice) -> tuple[int, int, int]:
        """Size, atmosphere and hydrographics."""
        size = dice.throw(SIZE, -2)
        atmosphere = dice.throw(ATMOSPHERE, -7 + size) if size > 0 else 0
        return size, atmosphere, self.hydrographics(dice, size, atmosphere)

    def hydrographics(self, dice: Dice, size: int, atmosphere: int) -> int:
        dm = -7 + size + self.hydrographics_dm[atmosphere]
        return dice.throw(HYDROGRAPHICS, dm) if size > 1 else 0

    def population(self, dice: Dice) -> int:
        return dice.throw(POPULATION, -2)

    def law(self, dice: Dice, rule: Rule, government: int) -> int:
        """Throw the law level of a world, or of one of its territories."""
        return dice.throw(rule, -7 + government)

    def tech_rule(self, atmosphere: int, hydrographics: int, population: int) -> Rule:
        return TECH

    def bases(self, dice: Dice, uwp: Uwp) -> str:
        """Throw the bases, as T5's letters: N for a naval base, S for a scout base."""
        port = PORTS[uwp.starport]
        naval = port.naval_base and dice.throw(NAVAL_BASE) >= port.naval_base
        scout = port.scout_base and dice.throw(SCOUT_BASE) >= port.scout_base
        return ("N" if naval else "") + ("S" if scout else "")

    def read_bases(self, letters: str) -> str:
        """Read a user's base letters as T5's, since editions give some of them other meanings."""
        return t5_letters(letters, self.pirates)

    def port(self, dice: Dice, uwp: Uwp) -> Starport:
        """Return the starport's record."""
        return self.labels.starport[uwp.port_code]

    def climate(self, dice: Dice, uwp: Uwp) -> tuple[int, int]:
        """Throw the digits of tilt and temperature."""
        return dice.throw(TILT, -2), dice.throw(TEMPERATURE, -7 + uwp.atmosphere)

    def pbg(self, dice: Dice, t5_faces: bytes, uwp: Uwp) -> Pbg:
        return throw_pbg(t5_faces, uwp.population)

    def life_support_fails(self, uwp: Uwp) -> bool:
        """Tell whether the edition holds that these people lack the means to live in their air."""
        return False
