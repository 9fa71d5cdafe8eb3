"""What the Cepheus Engine and Mongoose Traveller share, since the one grew from the other."""

from dataclasses import replace

from schema.worlds import Size
from worldgen.core.digits import DigitTable, by_digit, dms
from worldgen.editions import labels
from worldgen.editions.creation import LATER_DICE
from worldgen.editions.ruleset import Ruleset
from worldgen.editions.tables import TECH_DM
from worldgen.editions.trade_codes import BOOK_2, MONGOOSE, TradeCode, revised
from worldgen.names.patterns import listed

# fmt: off
# By the throw, which DMs can take below 2 and above 12.
STARPORT = dict.fromkeys(range(-5, 2), "X") | by_digit(
    [("2", "X"), ("3-4", "E"), ("5-6", "D"), ("7-8", "C"), ("9-A", "B"), ("B-F", "A")]
)

LATER_TECH_DM = TECH_DM | {
    "hydrographics": dms({"0,9": +1, "A": +2}),
    "government":    dms({"0,5": +1, "7": +2, "D-E": -2}),
}

# In hundredths of a g, by size.
#          0  1  2   3   4   5   6   7   8    9    A
GRAVITY = (0, 5, 15, 25, 35, 45, 70, 90, 100, 125, 140)

LATER_CODES = revised(
    BOOK_2 + MONGOOSE,
    TradeCode("As", "Asteroid",       size="0", atmosphere="0", hydrographics="0"),
    TradeCode("Ba", "Barren",         population="0", government="0", law="0"),
    TradeCode("Ni", "Non-industrial", population="4-6"),
)
# fmt: on

# Each level's label, and the weapons that it bans beyond the levels below.
LAWS = (
    ("No restrictions", ()),
    ("Gas and explosives banned", ("poison gas", "explosives", "undetectable weapons")),
    ("Energy weapons banned", ("portable energy weapons",)),
    ("Military weapons banned", ("military weapons",)),
    ("Light assault weapons banned", ("light assault weapons", "submachine guns")),
    ("Concealable weapons banned", ("concealable weapons",)),
    ("Firearms but shotguns and stunners banned", ("rifles and carbines",)),
    ("Shotguns banned", ("shotguns",)),
    ("Blades and stunners banned", ("blades", "stunners")),
)

TECHS = (
    "Stone tools and fire",
    "Bronze and iron",
    "Science and sail",
    "Steam and factories",
    "Radio and plastics",
    "Electricity and aircraft",
    "Fission and rockets",
    "Satellites and computers",
    "Travel within the system",
    "Gravitics and the first jump drive",
    "Early starfaring",
    "Jump 2 and simple thinking machines",
    "Jump 3 and weather control",
    "Jump 4 and battle dress",
    "Jump 5 and portable fusion weapons",
    "Jump 6 and drugs against ageing",
    "Beyond the known, in some fields",
    "Far beyond the known",
    "Beyond the tables",
)


def _size(size: Size) -> Size:
    """Describe a size in steps of 1,600 km. Past size A, gravity grows with the diameter."""
    value, kilometres = size.value, 1600 * size.value
    gravity = GRAVITY[value] if value < len(GRAVITY) else GRAVITY[-1] * value // 10
    label = f"{kilometres:,} km" if value else "Asteroid belt"
    return replace(size, label=label, diameter_km=kilometres, gravity=gravity / 100)


LATER_LABELS = replace(
    labels.BOOK_3_LABELS,
    size=[_size(size) for size in labels.SIZE],
    atmosphere=labels.amended(
        labels.ATMOSPHERE, {"A": "air supply", "B-C": "vacc suit"}, "protection"
    ),
    government=labels.amended(labels.GOVERNMENT, {"7": "Balkanised"}),
    tech=labels.plain("Tech level", TECHS),
)


class LaterRuleset(Ruleset):
    """The starport follows from the population, and an empty world has no society."""

    dice = LATER_DICE
    follows_articles = arrest_throw = empty_worlds_have_society = False
    always_zoned = True
    starports = STARPORT

    def __init__(self) -> None:
        self._least_tech = DigitTable[int]((*row[1:], row.level) for row in self.least_tech)

    def procedure(self) -> dict[str, str]:
        steps = super().procedure()
        for name in ("government", "law", "tech"):
            steps[name] += " It is 0 at population 0."
        return steps

    def needed_tech(self, atmosphere: int, hydrographics: int, population: int) -> int:
        """Find the highest level that any row of `least_tech` asks of a world."""
        return max(self._least_tech.all(atmosphere, hydrographics, population), default=0)


def reordered(steps: dict[str, str], order: str) -> dict[str, str]:
    """Put a procedure in the order of a list of names."""
    return {name: steps[name] for name in listed(order)}
