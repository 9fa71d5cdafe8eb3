"""How an edition makes a world. The steps here are Book 3's of 1977, for others to override."""

from collections.abc import Iterable, Mapping

from schema.bases import t5_letters
from schema.uwp import ClimateCode, Uwp
from schema.worlds import Throw
from worldgen.dice import Dice
from worldgen.digits import dms
from worldgen.weather.climate import TEMPERATURE, TILT
from worldgen.worlds.creation import (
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
)
from worldgen.worlds.labels import BOOK_3_LABELS, Labels
from worldgen.worlds.t5 import Pbg, throw_pbg
from worldgen.worlds.tables import PORTS, STARPORT, TECH_DM
from worldgen.worlds.trade_codes import TradeTable


class Ruleset:
    """Each step takes the dice of the stream "world" unless it says otherwise."""

    description: str
    trade_codes: TradeTable
    labels: Labels = BOOK_3_LABELS
    hydrographics_dm: Mapping[int, int] = dms({"0,1,A+": -4})  # by atmosphere
    tech_dm: Mapping[str, Mapping[int, int]] = TECH_DM

    def starport(self, dice: Dice) -> str:
        """Routes need only this, so it is thrown for many hexes whose UWP never is."""
        return STARPORT[dice.throw(PORT)]

    def uwp(self, dice: Dice, starport: str) -> Uwp:
        size = dice.throw(SIZE, -2)
        atmosphere = dice.throw(ATMOSPHERE, -7 + size) if size > 0 else 0
        dry_air = self.hydrographics_dm[atmosphere]
        hydrographics = dice.throw(HYDROGRAPHICS, -7 + size + dry_air) if size > 1 else 0
        population = dice.throw(POPULATION, -2)
        government = dice.throw(GOVERNMENT, -7 + population)
        law = dice.throw(LAW, -7 + government)
        dm = self.tech_dm
        tech = dice.throw(
            TECH,
            PORTS[starport].tech_dm
            + dm["size"][size]
            + dm["atmosphere"][atmosphere]
            + dm["hydrographics"][hydrographics]
            + dm["population"][population]
            + dm["government"][government],
        )
        return Uwp(starport, size, atmosphere, hydrographics, population, government, law, tech)

    def bases(self, dice: Dice, uwp: Uwp) -> str:
        """As T5's letters: N for a naval base, S for a scout base."""
        port = PORTS[uwp.starport]
        naval = port.naval_base and dice.throw(NAVAL_BASE) >= port.naval_base
        scout = port.scout_base and dice.throw(SCOUT_BASE) >= port.scout_base
        return ("N" if naval else "") + ("S" if scout else "")

    def read_bases(self, letters: str) -> str:
        """A user's base letters as T5's, since editions give some of them other meanings."""
        return t5_letters(letters)

    def climate(self, dice: Dice, uwp: Uwp) -> ClimateCode:
        return ClimateCode(dice.throw(TILT, -2), dice.throw(TEMPERATURE, -7 + uwp.atmosphere))

    def pbg(self, dice: Dice, uwp: Uwp) -> Pbg:
        """From the stream "t5"."""
        return throw_pbg(dice, uwp.population)

    def in_order(self, throws: Mapping[int, Throw]) -> Iterable[Throw]:
        """Puts throws, given by their position in the stream, in the book's order."""
        return (throws[at] for at in sorted(throws))
