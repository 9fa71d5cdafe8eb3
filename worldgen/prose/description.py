"""A world in four or five sentences: land and air, people and rulers, technology, port.

Each part takes its wording from the pool that fits the digits. Where digits sit oddly together,
that is a pool which gives a reason.
"""

from schema.uwp import SPACEPORTS
from schema.worlds import World
from worldgen.digits import by_digit, digits
from worldgen.names.regions import STATE_FRAMES
from worldgen.prose.setting import INDUSTRIES, SUIT_AIR, Setting, setting_of
from worldgen.prose.speaker import DEGREES, Speaker, capital, joined, listed
from worldgen.prose.wording import Pool, air, land, people, ports, ruins, rulers, technology
from worldgen.weather.climate import step
from worldgen.worlds import labels
from worldgen.worlds.t5 import MILITARY_RULE
from worldgen.worlds.tables import CAPTIVE, DISUNION, EXTREME_SWING

WORDING_BYTES = 32

# In characters. An ordinary sky or law is left out if it would make a description much longer.
LENGTH, SKY_LENGTH = 425, 55

MASK_AIR = digits("2-4,7,9")
UNUSUAL_AIR = 15
MILD = digits("4-7")
ORDINARY_LAW = digits("1-9")

_SETTLEMENTS = by_digit(people.SETTLEMENTS)
_STATE_PREFIXES = tuple(
    frame[:-1] for frame in STATE_FRAMES if frame.endswith("*") and " of " not in frame
)


def describe(world: World, picks: bytes, failing_life_support: bool = False) -> str:
    climate, size, atmosphere = world.climate, world.size.value, world.atmosphere.value
    water, population = world.hydrographics, world.population.value
    setting = setting_of(size == 0, atmosphere, climate.temperature.value, water.value)
    industrial = population >= 8 and world.tech.value >= 4
    words = {"name": world.name, "share": land.SHARES[water.percent // 10]}
    speaker = Speaker(picks, words)
    words["works"], words["goods"] = speaker.choose(INDUSTRIES if industrial else setting.trades)
    words["taint"] = speaker.choose(air.INDUSTRIAL_TAINTS if industrial else setting.taints)
    words["land"] = speaker.say(setting.lands)
    ground, breath, port = speaker.begin(land.OPENINGS), _air(speaker, world), _port(speaker, world)
    room = LENGTH - len(ground) - len(breath) - len(port)

    borrowed_air = 1 <= size <= 2 and atmosphere >= 5
    odd_sky = borrowed_air or climate.seasonal_swing in EXTREME_SWING
    if population:
        tools = _technology(speaker, world, setting, failing_life_support)
        room -= len(tools)
        society = _society(speaker, world, setting, room - SKY_LENGTH * odd_sky, odd_sky)
        closing = f"{port}. {tools}" if speaker.one_in(4) else f"{tools}. {port}"
    else:
        society, closing = [_abandonment(speaker, world)], f"{_salvage(speaker, world)}. {port}"

    if odd_sky or not population or (len(society) == 1 and room - len(society[0]) >= SKY_LENGTH):
        sky = speaker.choose(air.BORROWED_AIR) if borrowed_air else _sky(speaker, world)
        opening = f"{ground}. {joined(capital(breath), sky)}"
    elif " wh" in ground or "," in breath:
        opening = f"{ground}; {breath}"
    else:
        opening = f"{ground}, where {breath}"
    return f"{opening}. {'. '.join(society)}. {closing}."


def _air(speaker: Speaker, world: World) -> str:
    atmosphere = world.atmosphere.value
    temperature = world.climate.temperature.value
    if atmosphere and world.size.value == 0:
        label = labels.ATMOSPHERE[min(atmosphere, UNUSUAL_AIR)].label
        speaker.words["air"] = label.lower().replace(",", " and")
        return speaker.say(air.CAVERN_AIR)
    if atmosphere in air.CLEAN_AIR and not 1 < temperature < 9:
        speaker.words["air"] = air.CLEAN_AIR[atmosphere]
        return speaker.say(air.COLD_AIR if temperature <= 1 else air.HOT_AIR)
    return speaker.say(air.AIR[atmosphere])


def _sky(speaker: Speaker, world: World) -> str:
    climate, size = world.climate, world.size.value
    swing = climate.seasonal_swing
    if swing in EXTREME_SWING:
        pool = _wild_year(world)
    elif size in air.GRAVITY and speaker.one_in(2):
        return speaker.choose(air.GRAVITY[size])
    elif climate.day_night_swing:
        pool, swing = air.DAY_AND_NIGHT, climate.day_night_swing
    else:
        pool = air.MILD_SEASONS if swing else air.NO_SEASONS
    speaker.words["high"] = DEGREES[step(climate.temperature, swing).value]
    speaker.words["low"] = DEGREES[step(climate.temperature, -swing).value]
    return speaker.say(pool)


def _wild_year(world: World) -> Pool:
    climate = world.climate
    if climate.day_night_swing or not world.size.value:
        return air.WILD_AVERAGES
    mild = climate.temperature.value in MILD and world.atmosphere.value not in SUIT_AIR
    return air.PASSING_MILDNESS if mild else air.WILD_SEASONS


def _society(speaker: Speaker, world: World, setting: Setting, room: int, brief: bool) -> list[str]:
    """People, rulers and law, in one sentence if brief and otherwise in one or two."""
    words, government, level = speaker.words, world.government.value, world.law.value
    dwelling = _dwelling(speaker, world, setting)
    ruler = words["ruler"] = speaker.say(_rulers(speaker, world))
    law = words["law"] = speaker.choose(rulers.LAWS[level])
    if government == DISUNION:
        law = speaker.say(rulers.IN_DISUNION)
    elif government == 0 and level:
        law = speaker.say(rulers.BY_CUSTOM)

    under = rulers.LIVING_FREE.get(government, rulers.LIVING_RULED)
    if level in ORDINARY_LAW and len(dwelling) + len(ruler) + len(law) > room:
        return [dwelling + speaker.say(under)]
    if brief or speaker.one_in(4):
        return [f"{dwelling}{speaker.say(under)}; {law}"]
    if government not in (0, DISUNION) and speaker.one_in(3):
        return [dwelling + speaker.say(under), speaker.begin(rulers.LAW_ALONE)]
    ruled = speaker.begin(rulers.SELF_RULED.get(government, rulers.RULED_BY))
    return [dwelling, joined(ruled, law)]


def _dwelling(speaker: Speaker, world: World, setting: Setting) -> str:
    population, words = world.population, speaker.words
    words["city"], words["towns"], words["villages"] = _SETTLEMENTS[population.value]
    concentration = population.concentration or 1
    great = population.value >= (7 if concentration >= 5 else 8)
    words["built"] = speaker.choose(setting.great_buildings if great else setting.buildings)
    homes = people.VAST_HOMES if population.value >= 9 else people.HOMES
    words["home"] = speaker.say(
        (people.SMALL_HOMES if population.value == 1 else homes)[concentration]
    )
    if population.inhabitants is None:
        return speaker.begin(people.COUNTLESS_DWELLING)
    words["number"] = f"{speaker.choose(people.ROUGHLY)} {people.NUMBERS[population.inhabitants]}"
    crowded = population.value >= 8 and (setting.needs_life_support or world.size.value <= 2)
    return speaker.begin(people.CROWDED_DWELLING if crowded else people.DWELLING)


def _rulers(speaker: Speaker, world: World) -> Pool:
    government, population, words = world.government, world.population.value, speaker.words
    book = rulers if population else ruins
    if government.held_by:
        words["holder"] = government.held_by.name
        pool: Pool = book.HELD
    elif government.value == CAPTIVE:
        military = MILITARY_RULE in (world.t5.remarks or ())
        pool = book.MILITARY_RULE if military else book.OFFWORLD_RULE
    elif states := government.territories:
        words["first"], words["second"] = _state(states[0].name), _state(states[1].name)
        words["count"] = people.NUMBERS[len(states)]
        words["states"] = "states" if population >= 5 else "factions"
        pool = book.DISUNION
    elif 1 <= population <= 2 and government.value in rulers.SMALL_RULERS:
        pool = rulers.SMALL_RULERS[government.value]
    else:
        pool = book.RULERS[government.value]
    return pool


def _state(name: str) -> str:
    """It is "North Velograd", but "the Velograd Union"."""
    return name if name.startswith(_STATE_PREFIXES) else f"the {name}"


def _technology(speaker: Speaker, world: World, setting: Setting, failing: bool) -> str:
    tech = world.tech.value
    if failing:
        pool = technology.FAILING_LIFE_SUPPORT
    elif setting.needs_life_support and tech <= 5:
        pool = technology.INHERITED_SHELTER
    elif world.atmosphere.value in MASK_AIR and tech <= 3:
        pool = technology.INHERITED_MASKS
    elif world.population.value <= 2 and tech >= 6:
        pool = technology.IMPORTED
    else:
        return speaker.begin(technology.TECHNOLOGY[tech])
    speaker.words["tools"] = speaker.choose(technology.TOOLS[tech])
    return speaker.begin(pool)


def _abandonment(speaker: Speaker, world: World) -> str:
    speaker.words["relic"] = speaker.say(_rulers(speaker, world))
    return speaker.begin(ruins.ABANDONED)


def _salvage(speaker: Speaker, world: World) -> str:
    speaker.words["tools"] = speaker.choose(technology.TOOLS[world.tech.value])
    speaker.words["notice"] = speaker.choose(ruins.NOTICES[world.law.value])
    return speaker.begin(ruins.SALVAGE)


def _port(speaker: Speaker, world: World) -> str:
    code, population, tech = world.starport.code, world.population.value, world.tech.value
    code = SPACEPORTS.get(code, code)
    if not population:
        pool = ports.UNATTENDED[code]
    elif code == "X":
        pool = ports.SHUNNED_PORT if tech >= 7 else ports.NO_PORT
    else:
        speaker.words["port"] = speaker.choose(ports.PORTS[code])
        if code in "AB" and (population <= 2 or tech <= 6):
            pool = ports.FOREIGN_PORT
        else:
            pool = ports.NEGLECTED_PORT if code == "E" and population >= 9 else ports.ARRIVALS
    port = speaker.begin(pool)
    return joined(port, _bases(speaker, world)) if world.bases else port


def _bases(speaker: Speaker, world: World) -> str:
    population = world.population.value
    usual = ports.BASES.get(", ".join(world.bases))
    if usual and population >= 2 and world.starport.code in "ABCD":
        return speaker.choose(usual)
    names = [ports.BASE_NAMES.get(base, f"a {base} base") for base in world.bases]
    speaker.words["bases"] = listed(names)
    if not population:
        return speaker.say(ports.EMPTY_BASES)
    return speaker.say(ports.SMALL_BASES if population == 1 else ports.LISTED_BASES)
