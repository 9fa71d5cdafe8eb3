"""Words that a world's facts forbid. The facts come from its figures, and not from its traits."""

from collections.abc import Callable
from typing import NamedTuple

from schema.surfaces import Terrain
from schema.weather import Sky, Wind
from worldgen.people.industry import chief_industry
from worldgen.politics.zones import zone_of
from worldgen.surface.ground import terrains

SEA = {Terrain.SHALLOWS, Terrain.SEA_SURFACE, Terrain.DEPTHS, Terrain.SARGASSO}
SUNLESS = {Sky.OVERCAST, Sky.FOG, Sky.RAIN, Sky.SNOW, Sky.STORM}
ALIENS = {"DroyW", "Varg8", "(Olds)"}


class Rule(NamedTuple):
    """Where `applies(world, brief)`, no text of the named parts may have these words."""

    applies: Callable
    parts: str
    words: str


def below_tech(level):
    return lambda world, _: world.uwp.population and world.uwp.tech < level


def is_landless(world, _):
    return world.uwp.size == 0 or world.uwp.hydrographics >= 10


def is_afloat(_, brief):
    return brief.site.cell and brief.site.cell.terrain in SEA


def celsius(brief):
    return brief.weather[0].conditions.celsius


HOME = "arrival society ground_job meetings"
PEOPLE = f"{HOME} ship_job"

RULES = {
    "no printing": Rule(
        below_tech(2),
        PEOPLE,
        "banks?|banker|banknotes?|printers?|publisher|leaflets?|bookseller|librarian|clocks?|"
        "cheques?|university|catalogue|textbook|spectacles|ballots?|insurance|insurer|underwriter|"
        "museum|detective|hospital|passports|hotel|liquidator|police (?:inspector|sketcher)|"
        "picket line|paperwork|caterer|quotations",
    ),
    "no machines": Rule(
        below_tech(4),
        PEOPLE,
        "newspapers?|photograph\\w*|camera|factor(?:y|ies)|telephone|laborator\\w+|machinist|"
        "big machines|truck|vehicles?|postcard|loudspeaker|electrician|dentist|advertis\\w+|"
        "guidebook|crawler|lawyer's number",
    ),
    "a port that answers": Rule(lambda world, _: world.starport in "ABCD", "arrival", "from habit"),
    "ships that may call": Rule(
        lambda world, _: not world.uwp.population,
        "ground_job ship_job",
        "alone too long|last visitors|food is running out|short of food",
    ),
    "no radio": Rule(below_tech(5), "society ground_job meetings", "radios?|broadcast\\w*"),
    "no computers": Rule(below_tech(7), PEOPLE, "robots?|network"),
    "no land": Rule(
        is_landless,
        "society ground_job meetings",
        "roads?|valleys?|carts?|cartload|wagon|graves|gravedigger|footprints|the field|"
        "landing (?:field|ground)|the ground|any ground|which ground|the land|land grant|"
        "spade|harvest",
    ),
    "weather with no land under it": Rule(is_afloat, "weather", "the (?:high )?ground"),
    "a farm that may keep animals": Rule(lambda *_: True, "society", "growers' \\w+|is blight"),
    "a belt": Rule(
        lambda world, _: world.uwp.size == 0,
        f"{HOME} weather description",
        "(?:last|every|since|in) spring|spring day|summers?|autumn|winters?|midsummer|midwinter|"
        "hemisphere|latitudes",
    ),
    "no ground": Rule(
        lambda world, _: world.uwp.size == 0, "arrival", "the field|the ground|footprints|cart|road"
    ),
    "no air to go out in": Rule(
        lambda world, _: world.uwp.atmosphere in (0, 1, 10, 11, 12),
        HOME,
        "roads?|rain|barefoot|sunburnt|the weather|child's swing",
    ),
    "air for the taking": Rule(
        lambda world, _: 4 <= world.uwp.atmosphere <= 9,
        HOME,
        "dealer in air|air engineer|pay their host for the air",
    ),
    "an interdiction": Rule(
        lambda world, _: zone_of(world) == "R" and world.uwp.population,
        f"{PEOPLE} approach",
        "tourists?(?! )|shipping (?:line|agent|clerk|factor|combine)\\w*|regular ship|"
        "(?:next|every|each|last|supply|another) ship(?! (?:out|that))|passing (?:ships?|crews?)|"
        "(?:every|each) (?:crew|visitor|arrival|landing)|visiting (?:ship|captain|crew)s?|"
        "exported|imported|importer|before lifting|just in from|buyer from offworld|outbound|"
        "inspector is due|visiting researcher|rich visitor|tour guide|"
        "attaché|portmaster|(?:in|around|at) the port(?! at)",
    ),
    "people who are not human": Rule(
        lambda world, _: world.uwp.population and ALIENS & {*(world.override.t5.remarks or ())},
        PEOPLE,
        "hair|cardigans?|barber|tattoo\\w*|shirt|hat|coat|slippers|dressing gown|tailor|cobbler|"
        "wedding dress|nails|red-faced|sunburnt|barefoot|savings bank|wine|tea|teatime|coffee|café|"
        "tobacco|cake|sandwiches|cruets|hens|ferrets|cat|bees|garlic|onions|eyebrow|false nose|"
        "midwife|reads lips|cuff|scarf|sock|human|man|woman|boy|girl|chaplain|choir|boxing|"
        "wooden leg",
    ),
    "a great world": Rule(
        lambda world, _: world.uwp.population >= 8 and world.uwp.tech >= 7,
        "arrival ground_job ship_job",
        "the whole place|neighbours|outlying camps?|innkeeper|storekeeper|householder",
    ),
    "a populous world": Rule(
        lambda world, _: world.uwp.population >= 8, HOME, "[Tt]he settlement|the whole place"
    ),
    "one settlement": Rule(
        lambda world, _: world.uwp.population and world.concentration == 6,
        "arrival society ground_job",
        "outlying (?:camp|settlement|jail|door|place)s?|farthest camps",
    ),
    "a company's world": Rule(
        lambda world, _: world.uwp.government == 1, HOME, "owner (?:of|at) (?:one of )?the X"
    ),
    "no sun today": Rule(
        lambda _, brief: brief.weather[0].conditions.sky in SUNLESS,
        "arrival",
        "ship's shadow|shadow to shadow|line of shade",
    ),
    "a wind today": Rule(
        lambda _, brief: brief.weather[0].conditions.wind in (Wind.STRONG, Wind.GALE),
        "arrival",
        "Nothing moves, drips|air is soft|lies round your knees",
    ),
    "a handful of people": Rule(
        lambda world, _: 0 < world.uwp.population <= 2,
        HOME,
        "millions?|billions?|ministry|minister|districts|regiment|crowd takes",
    ),
    "no government": Rule(
        lambda world, _: world.uwp.population and not world.uwp.government,
        "approach arrival",
        "official|customs|minister|chain of office",
    ),
    "steam and factories": Rule(
        lambda world, _: world.uwp.tech >= 3,
        "society description",
        "made by hand|hand-driven|(?:clockwork|cast iron|musket) is the (?:height|best)",
    ),
    "no law to fall foul of": Rule(
        lambda world, _: not world.uwp.law, "ship_job", "before an inspection"
    ),
    "farms that are always indoors": Rule(
        lambda world, _: chief_industry(world).works in ("cavern farms", "hothouses"),
        "society description",
        "moves indoors|goes under cover|roof over",
    ),
    "no law": Rule(lambda world, _: not world.uwp.law, "society", "(?:slightly|kept) illegal"),
    "nobody": Rule(
        lambda world, _: not world.uwp.population,
        "approach arrival",
        "[Ee]veryone|controller|cooking|a sign at|a notice on",
    ),
    "open sea somewhere": Rule(
        lambda world, _: not SEA.isdisjoint(terrains(world)),
        "approach",
        "flats of \\S+ dust|white plain|under the lid|pole to pole|hardly a cloud|is a blank",
    ),
    "more land than ice": Rule(
        lambda world, _: world.uwp.hydrographics < 5, "approach", "locked in ice|nearly all ice"
    ),
    "food that may be imported": Rule(lambda *_: True, "description", "Self-sufficiency"),
    "life support that fails": Rule(
        lambda world, _: world.life_support_fails, "society", "perfectly fit|mask maker"
    ),
    "a price that holds": Rule(lambda *_: True, "ship_job", "and rising"),
    "a body that may be weeks away": Rule(
        lambda *_: True, "ship_job", "alive in a suit|fortnight's air|ends, in three weeks"
    ),
    "helmets": Rule(
        lambda world, _: world.uwp.atmosphere in (11, 12), "weather", "Words carry|shouted"
    ),
    "an outpost that may have no moon": Rule(lambda *_: True, "ship_job", "eclipse"),
    "a landing at sea": Rule(
        is_afloat, "approach arrival", "dust|the field|ruts|cellars|highlands|regiment"
    ),
    "a word that is a trade code": Rule(
        lambda world, _: world.uwp.population, "description", "barren world"
    ),
    "a landing on land": Rule(
        lambda *case: not is_afloat(*case), "approach arrival", "pontoons|measuring waves"
    ),
    "a warm day": Rule(
        lambda world, brief: world.uwp.atmosphere > 1 and celsius(brief) > 10,
        "arrival",
        "frost|snow|frozen|freezes|the cold",
    ),
    "a cold day": Rule(
        lambda world, brief: world.uwp.atmosphere > 1 and celsius(brief) < 0,
        "approach arrival",
        "[Ss]weat|mild|wet leaves|open air|indecently alive|left in an oven|a sea that smokes",
    ),
    "no seasons": Rule(
        lambda world, _: not world.climate.seasonal_swing,
        "approach arrival weather",
        "kinder season|Winter|this season|time of year|for the season|summer|winter|autumn",
    ),
    "a climate with no seasons": Rule(
        lambda world, _: not world.climate.seasonal_swing, "description", "(?:mild|kinder) months"
    ),
    "no year's round": Rule(
        lambda world, _: not world.climate.seasonal_swing,
        PEOPLE,
        "(?:last|every|since|in) (?:spring|summer|autumn|winter)",
    ),
    "a wind that moves dust": Rule(
        lambda world, _: world.uwp.atmosphere == 1,
        "arrival weather description",
        "Every print|Old tracks|no boulder has moved",
    ),
    "a great world with no port": Rule(
        lambda world, _: (
            world.uwp.population >= 8 and world.uwp.tech >= 7 and world.starport in "EX"
        ),
        "approach arrival",
        "next berth|arrivals hall|shipping lines|landing circle|An amateur",
    ),
    "a deadly season": Rule(
        lambda world, _: world.climate.temperature.value + world.climate.seasonal_swing >= 9,
        "description",
        "a (?:mild|temperate|cool|chilly)|fertile",
    ),
    "an ocean from pole to pole": Rule(
        lambda world, _: (
            (
                world.uwp.size
                and world.uwp.hydrographics >= 10
                and world.uwp.atmosphere in (5, 6, 7, 8)
            )
            and 3 <= world.climate.temperature.value <= 8
        ),
        "description",
        "earth-banked|underground|below ground|cellar",
    ),
    "no courts": Rule(
        lambda world, _: world.uwp.population and not world.uwp.government,
        "society",
        "defence lawyer|retired judge|contract lawyer",
    ),
    "no water": Rule(lambda world, _: not world.uwp.hydrographics, "arrival", "hull is streaming"),
    "a sun of any colour": Rule(
        lambda *_: True, "weather", "hard white|light is white|clean and yellow"
    ),
    "no starport to trade through": Rule(
        lambda world, _: world.starport == "X",
        "description",
        "(?:chief|main) export|Imports are|visiting engineers|bought from traders|Retired spacers|"
        "at the port",
    ),
    "no starport to work at": Rule(
        lambda world, _: world.uwp.population and world.starport == "X",
        "society",
        "port authority|dockers|customs superintendent|next supply ship|commercial attaché|"
        "(?:Meets|meet|greet|out to|out for) (?:every|each) (?:ship|landing|crew)",
    ),
    "nothing to dock with": Rule(lambda world, _: world.starport in "EX", HOME, "docking seal"),
    "a starport in use": Rule(
        lambda world, _: world.starport in "ABCD",
        "society",
        "admits no offworlders|Offworlders are turned away",
    ),
    "a police state": Rule(
        lambda world, _: world.uwp.law >= 10, "arrival", "demonstration|Pickets|scandal"
    ),
    "a shipyard": Rule(
        lambda world, _: world.starport in "AB" and zone_of(world) != "R",
        "society",
        "Nothing is manufactured|nothing can be replaced|a workbench, and beyond|simple part",
    ),
    "air that hides the ground": Rule(
        lambda world, _: 10 <= world.uwp.atmosphere <= 12, "weather", "with a clear sky"
    ),
    "air that hides the stars": Rule(
        lambda world, _: 10 <= world.uwp.atmosphere <= 12, "ground_job", "see a certain star"
    ),
    "heat that boils water": Rule(lambda _, brief: celsius(brief) > 100, "weather", "running wet"),
    "states with their own laws": Rule(
        lambda world, _: world.uwp.government == 7, "description", "Where strangers are admitted"
    ),
    "one face to the sun": Rule(
        lambda world, _: "Tz" in (world.override.t5.remarks or ()),
        "weather",
        "dawn|dusk|[Ss]unset|sunrise|[Nn]ightfall|overnight|after dark|the night",
    ),
}
