"""What a world does for a living. Its description, society and jobs all start from this."""

from typing import NamedTuple

from schema.society import IndustryKind
from worldgen.core.dice import choose
from worldgen.core.memo import memoise
from worldgen.people.biomes import BIOMES, biome_of
from worldgen.worlds.character import INDUSTRY
from worldgen.worlds.universe import Mainworld

FARMING, FISHING, FORESTRY, MINING, CHEMICALS, CRAFTS, MANUFACTURING, SALVAGE = IndustryKind


class Livelihood(NamedTuple):
    """A row of the table of industries."""

    works: str  # a plural, as in "the tin mines are shut"
    goods: str  # a mass noun, as in "tin is exported"
    kind: IndustryKind
    good: str | None  # the code of the trade good that it sells as
    tech: int  # the least that it needs
    biomes: str  # where it is found; "workshops" and "factories" can stand anywhere


# fmt: off
LIVELIHOODS = tuple(Livelihood(*row) for row in (
    ("farms",              "grain",           FARMING,   "32", 0, "forest steppe"),
    ("orchards",           "brandy",          FARMING,   "13", 1, "forest"),
    ("vineyards",          "wine",            FARMING,   "13", 0, "forest steppe"),
    ("dairies",            "cheese",          FARMING,   None, 0, "forest"),
    ("flax fields",        "linen",           FARMING,   "11", 0, "forest"),
    ("stock farms",        "beef",            FARMING,   "33", 0, "forest steppe"),
    ("sheep runs",         "wool",            FARMING,   "11", 0, "forest steppe"),
    ("resin groves",       "incense",         FARMING,   "34", 0, "steppe"),
    ("plantations",        "spice",           FARMING,   "34", 0, "tropics isles"),
    ("rice terraces",      "rice",            FARMING,   "32", 0, "tropics"),
    ("cane fields",        "rum",             FARMING,   "13", 1, "tropics"),
    ("silk farms",         "silk",            FARMING,   "11", 0, "tropics"),
    ("tea gardens",        "tea",             FARMING,   "34", 0, "tropics"),
    ("fruit groves",       "dried fruit",     FARMING,   "35", 0, "tropics isles"),
    ("hothouses",          "soft fruit",      FARMING,   "35", 3, "ice"),
    ("stock barns",        "cured meat",      FARMING,   "33", 0, "ice"),
    ("hot-spring farms",   "barley",          FARMING,   "32", 0, "ice"),
    ("fleece sheds",       "wool",            FARMING,   "11", 0, "ice"),
    ("cavern farms",       "dried fungus",    FARMING,   None, 0, "ice furnace rock"),
    ("cellar gardens",     "pepper",          FARMING,   "34", 0, "furnace"),
    ("cooled orchards",    "candied fruit",   FARMING,   "35", 5, "furnace"),
    ("yeast vats",         "liquor",          FARMING,   "13", 1, "furnace"),
    ("silkworm galleries", "silk",            FARMING,   "11", 0, "furnace"),
    ("algae farms",        "algae meal",      FARMING,   None, 2, "sea brine"),
    ("kelp farms",         "kelp",            FARMING,   None, 0, "sea isles"),
    ("fisheries",          "dried fish",      FISHING,   "33", 0, "sea isles forest"),
    ("pearl beds",         "pearl",           FISHING,   "41", 0, "sea isles"),
    ("timber camps",       "timber",          FORESTRY,  "14", 0, "forest"),
    ("logging camps",      "hardwood",        FORESTRY,  "14", 0, "tropics"),
    ("nickel mines",       "nickel",          MINING,    "21", 0, "belt"),
    ("ore claims",         "ore",             MINING,    None, 0, "belt rock"),
    ("platinum diggings",  "platinum",        MINING,    "26", 4, "belt"),
    ("iridium workings",   "iridium",         MINING,    "26", 6, "belt rock"),
    ("titanium mines",     "titanium",        MINING,    "26", 6, "rock"),
    ("tungsten pits",      "tungsten",        MINING,    "26", 4, "rock"),
    ("meteorite diggings", "meteoric iron",   MINING,    "21", 0, "rock icecap"),
    ("silver workings",    "silver",          MINING,    "25", 1, "rock desert steppe"),
    ("crystal quarries",   "crystal",         MINING,    "15", 0, "belt rock fumes"),
    ("uranium mines",      "pitchblende",     MINING,    "16", 5, "belt rock ice desert"),
    ("ice quarries",       "ice",             MINING,    None, 0, "icecap"),
    ("copper pits",        "copper",          MINING,    "22", 1, "ice desert steppe"),
    ("tin mines",          "tin",             MINING,    "24", 1, "ice forest"),
    ("garnet mines",       "garnet",          MINING,    "41", 0, "ice"),
    ("jade quarries",      "jade",            MINING,    "41", 0, "ice"),
    ("opal diggings",      "opal",            MINING,    "41", 0, "desert"),
    ("marble quarries",    "marble",          MINING,    None, 1, "desert"),
    ("fossil beds",        "fossil ivory",    MINING,    None, 0, "desert"),
    ("bauxite pits",       "aluminium",       MINING,    "23", 5, "tropics furnace"),
    ("ruby diggings",      "raw ruby",        MINING,    "41", 0, "furnace"),
    ("obsidian quarries",  "obsidian",        MINING,    "15", 0, "furnace"),
    ("zinc mines",         "zinc",            MINING,    None, 2, "furnace"),
    ("rare-earth pits",    "lanthanum",       MINING,    "26", 6, "fumes"),
    ("mercury mines",      "mercury",         MINING,    None, 1, "fumes"),
    ("dredging rafts",     "manganese",       MINING,    None, 4, "sea brine"),
    ("salt works",         "salt",            CHEMICALS, None, 0, "desert furnace icecap brine"),
    ("sulphur pits",       "sulphur",         CHEMICALS, None, 0, "fumes furnace"),
    ("nitrate beds",       "nitrate",         CHEMICALS, None, 2, "desert"),
    ("dye works",          "dye",             CHEMICALS, None, 1, "fumes brine"),
    ("pitch wells",        "pitch",           CHEMICALS, "31", 0, "fumes"),
    ("oil wells",          "crude oil",       CHEMICALS, "31", 4, "ice icecap desert steppe"),
    ("chemical stills",    "solvent",         CHEMICALS, "31", 4, "fumes brine"),
    ("drug laboratories",  "medicine",        CHEMICALS, "36", 6, "belt rock fumes"),
    ("glassworks",         "glass",           CRAFTS,    None, 1, "rock desert"),
    ("kilns",              "porcelain",       CRAFTS,    None, 1, "furnace"),
    ("salvage yards",      "scrap",           SALVAGE,   "21", 0, "belt"),
    ("weaving sheds",      "cloth",           CRAFTS,    "11", 0, "workshops"),
    ("potteries",          "earthenware",     CRAFTS,    None, 0, "workshops"),
    ("smithies",           "cutlery",         CRAFTS,    "44", 1, "workshops"),
    ("steelworks",         "steel",           MANUFACTURING, "21", 4, "factories"),
    ("toolworks",          "hardware",        MANUFACTURING, "45", 4, "factories"),
    ("arsenals",           "ammunition",      MANUFACTURING, "43", 4, "factories"),
    ("engine works",       "machinery",       MANUFACTURING, "62", 4, "factories"),
    ("wire mills",         "copper cable",    MANUFACTURING, "22", 4, "factories"),
    ("tractor plants",     "farm machinery",  MANUFACTURING, "56", 5, "factories"),
    ("polymer plants",     "plastic",         MANUFACTURING, "12", 6, "factories"),
    ("circuit factories",  "circuitry",       MANUFACTURING, "61", 7, "factories"),
    ("alloy foundries",    "hull plate",      MANUFACTURING, "26", 8, "factories"),
    ("robot works",        "cybernetic gear", MANUFACTURING, "63", 11, "factories"),
))
# fmt: on

FOOD = (FARMING, FISHING)
TEEMING, MACHINES = 8, 4  # the population and tech at which factories outweigh the land
NOT_FARMING = frozenset({"Na", "In", "Po"})  # the trade codes of worlds that sell no food

_BY_BIOME = {
    biome: [row for row in LIVELIHOODS if biome in row.biomes.split()]
    for biome in (*BIOMES, "workshops", "factories")
}


@memoise
def chief_industry(world: Mainworld) -> Livelihood:
    """Choose what a world lives by, or lived by if it is empty."""
    uwp, codes = world.uwp, world.trade_codes
    industrial = "In" in codes or (uwp.population >= TEEMING and uwp.tech >= MACHINES)
    if "Ag" in codes:
        # An agricultural world farms whatever its climate: if need be, as an icy one does.
        choices = _from_the_land(world, biome_of(world)) or _from_the_land(world, "ice")
    else:
        choices = _made(uwp.tech) if industrial else _from_the_land(world, biome_of(world))
    return choose(world.t5_faces[INDUSTRY], choices)


@memoise
def industries_of(world: Mainworld) -> list[Livelihood]:
    """List the chief industry, then one more for every three digits of population, up to three."""
    uwp, chief = world.uwp, chief_industry(world)
    rows = _from_the_land(world, biome_of(world))
    if uwp.population >= TEEMING - 1:
        rows += _made(uwp.tech)
    others = [row for row in rows if row.goods != chief.goods]
    return [chief, *world.roller("industries").sample(others, min(uwp.population // 3, 3))]


def _from_the_land(world: Mainworld, biome: str) -> list[Livelihood]:
    """List the rows of a biome that the world's tech level and trade codes allow."""
    tech, codes = world.uwp.tech, world.trade_codes
    rows = _rows(biome, tech)
    if "Ag" in codes:
        return [row for row in rows if row.kind is FARMING]
    if not NOT_FARMING.isdisjoint(codes):
        rows = [row for row in rows if row.kind not in FOOD]
    # Where the land offers nothing but food and food is ruled out, people work with their hands.
    return rows or _rows("workshops", tech)


def _made(tech: int) -> list[Livelihood]:
    return _rows("factories" if tech >= MACHINES else "workshops", tech)


def _rows(biome: str, tech: int) -> list[Livelihood]:
    return [row for row in _BY_BIOME[biome] if row.tech <= tech]
