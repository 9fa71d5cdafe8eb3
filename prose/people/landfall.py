"""The approach and arrival that a referee reads aloud, and what to wear.

All of it follows from the landing place and its weather on the day, which may be far from the
world's average.
"""

from prose.card_files import Decks
from prose.dealer import Dealer, fill
from prose.grammar import capital
from prose.people.words import dealer_of, words_of
from prose.systems.stars import daylight
from prose.traits import has
from prose.weather import warmth_of
from schema.surfaces import Site, Terrain
from schema.weather import Day
from worldgen.editions.climate import curve_of
from worldgen.editions.clothing import clothing
from worldgen.people.biomes import biome_of
from worldgen.surface.ground import terrains
from worldgen.surface.looks import looks
from worldgen.surface.nature import Nature, nature_of, water_state
from worldgen.surface.terrain import OPEN_SEA
from worldgen.systems.light import sunlight
from worldgen.travel.fuel import fuel_at
from worldgen.worlds.universe import Mainworld

LANDFALL = Decks("landfall")

# In °C. Beyond the outer two, people stay indoors.
FROZEN, SNOWBOUND, WINTRY, COOL, SWELTERING, SCORCHING = -35, -10, 0, 8, 33, 55
DEADLY = ("frozen", "scorching")
SUITED = (*DEADLY, "weightless", "vacuum", "fumes", "exotic")
TEMPERATE_BIOMES = ("steppe", "forest", "tropics", "isles", "sea")

MASKS = {
    "none": "no mask",
    "varies with altitude": "a mask, except at a safe altitude",
    "varies with place": "a mask, except in the safe districts",
}
WATERS = {
    None: "take on local water",
    Terrain.ICE: "melt local ice",
    Terrain.BURIED_WATER: "drill for buried water",
    Terrain.STEAM_BASIN: "condense local vapour",
}


def approach(world: Mainworld, site: Site, today: Day) -> str:
    dealer, words = _dealer(world, site, today), _words(world)
    answer = "interdiction" if dealer.has("red") else "hail" if world.uwp.population else "silence"
    hail = dealer.draw(LANDFALL[answer])
    view = dealer.draw(LANDFALL[f"view {_view(world, today.conditions.celsius)}"])
    return fill(view if "{hail}" in view else view + " {hail}", words | {"hail": fill(hail, words)})


def arrival(world: Mainworld, site: Site, today: Day) -> str:
    dealer, feel = _dealer(world, site, today), _feel(world, today.conditions.celsius)
    scene = "forbidden" if dealer.has("red") else "scene"
    if not world.uwp.population:
        decks = ["stillness"]
    elif feel not in SUITED:
        # A sealed world's port may lie where, or when, it is mild enough to walk in.
        decks, dealer = [scene], dealer.without("sealed")
    elif dealer.has("sealed"):
        decks = ["way in", scene]
    elif scene == "scene" and _has_a_good_season(world, site):
        decks = ["bad season"]
    else:
        decks, dealer = ["shelter", scene], dealer.without("open")
    cards = (dealer.draw(LANDFALL[deck]) for deck in (f"feel {feel}", *decks))
    return fill(" ".join(cards), _words(world))


def what_to_wear(world: Mainworld, days: list[Day]) -> str:
    """Say what to wear for the air, and for the week's extremes of temperature."""
    protection = world.universe.rules.labels.atmosphere[world.uwp.atmosphere].protection
    lowest, highest = temperature_range(days)
    suited = "suit" in protection
    cold = clothing(lowest, suited) if lowest <= COOL or highest < SWELTERING else ""
    heat = clothing(highest, suited) if highest >= SWELTERING else ""
    enclosed = protection == "none" and (lowest <= FROZEN or highest >= SCORCHING)
    needs = filter(None, ["" if enclosed else MASKS.get(protection, protection), cold, heat])
    return f"{capital('; '.join(needs))}."


def ways_to_refuel(world: Mainworld) -> list[str]:
    """Word each source of fuel, like "skim the gas giant"."""
    water = WATERS[water_state(world)]
    if nature_of(world) is Nature.CHEMICAL and water_state(world) is None:
        water = "distil it from the chemical seas"
    elif water_state(world) is None and has(world, "freezes"):
        water += " or seasonal ice"
    giant = "skim the gas giant" if world.pbg.gas_giants == 1 else "skim a gas giant"
    ways = {"gas giant": giant, "water": water}
    return [ways.get(source, f"{source} at the port") for source in fuel_at(world)]


def temperature_range(days: list[Day]) -> tuple[int, int]:
    """Find the least and the most °C, with the nights and noons of an airless world."""
    readings = [day.conditions.celsius for day in days if not day.low]
    readings += [each.celsius for day in days for each in (day.low, day.high) if each]
    return min(readings), max(readings)


def _dealer(world: Mainworld, site: Site, today: Day) -> Dealer:
    outdoors = today.conditions
    weather = warmth_of(outdoors.celsius), f"sky={outdoors.sky}", f"wind={outdoors.wind}"
    dealer = dealer_of(world).given(*weather, *[f"season={today.season}"] * bool(today.season))
    if not site.cell:
        return dealer
    ground = "sea" if site.cell.terrain in OPEN_SEA else "land"
    return dealer.given(f"terrain={site.cell.terrain}", f"ground={ground}")


def _view(world: Mainworld, celsius: int) -> str:
    """Choose the view from orbit: the biome's, unless the landing place belies it today."""
    biome = biome_of(world)
    if has(world, "vacuum") or biome in ("belt", "fumes"):
        return biome
    if biome in ("ice", "icecap"):
        if not OPEN_SEA.isdisjoint(terrains(world)):
            return "floes" if celsius > SNOWBOUND else "winter"
        return "thaw" if celsius > WINTRY else biome
    if biome in ("furnace", "brine") and has(world, "hot") and celsius < SWELTERING:
        return "respite"
    if celsius <= SNOWBOUND and world.uwp.hydrographics:
        return "winter"
    return "scorched" if celsius >= SCORCHING and biome in TEMPERATE_BIOMES else biome


def _has_a_good_season(world: Mainworld, site: Site) -> bool:
    """Say whether people can go out of doors at a site at some time of the year."""
    average = world.climate.temperature
    warmer = site.cell.celsius - average.celsius if site.cell else 0
    year = curve_of(average.value, world.climate.seasonal_swing)
    return has(world, "seasons") and any(FROZEN < celsius + warmer < SCORCHING for celsius in year)


def _feel(world: Mainworld, celsius: int) -> str:
    """Decide what a visitor notices first."""
    feels = {
        "weightless": has(world, "biome=belt"),
        "vacuum": has(world, "vacuum"),
        "fumes": has(world, "corrosive"),
        "frozen": celsius <= FROZEN,
        "scorching": celsius >= SCORCHING,
        "exotic": has(world, "atmosphere=A"),
        "masked": not has(world, "clean"),
        "wintry": celsius <= WINTRY,
        "sweltering": celsius >= SWELTERING,
    }
    return next((feel for feel, holds in feels.items() if holds), "breathable")


def _words(world: Mainworld) -> dict[str, str]:
    """Add the colours that the world's pictures have."""
    globe = looks(world)
    colours = {"ground": globe.ground, "foliage": globe.foliage or globe.ground, "sea": globe.sea}
    return words_of(world) | colours | {"light": daylight(sunlight(world))}
