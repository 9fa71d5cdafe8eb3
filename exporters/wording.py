"""How the views and the pages word a world."""

from schema.addresses import short
from schema.surfaces import Terrain
from schema.worlds import Temperature, World
from worldgen.editions.climate import step
from worldgen.editions.clothing import NO_PROTECTION
from worldgen.editions.ruleset import Ruleset
from worldgen.surface.nature import nature_at, water_at
from worldgen.worlds.universe import Mainworld

_ZONES = {"A": "amber", "R": "red"}
_WATERS = {
    Terrain.ICE: ", frozen",
    Terrain.BURIED_WATER: ", under the crust",
    Terrain.STEAM_BASIN: ", boiled to vapour",
}
_SPREADS = (
    "evenly spread",
    "widely scattered",
    "in separate settlements",
    "in a few regions",
    "mostly in one region",
    "all in one place",
)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def short_address(world: Mainworld) -> str:
    """Write an address as a user would type it, without an atlas's own sector."""
    return short(world.address, world.universe.home)


def with_address(world: Mainworld) -> str:
    """Name a world like "Last Straw (0304)"."""
    return f"{world.name} ({short_address(world)})"


def zone_name(zone: str | None) -> str:
    """Name a zone. An atlas's other zones keep their letter."""
    return _ZONES.get(zone, zone) if zone else ""


def remarks(world: World) -> list[str]:
    """What a map would mark beside its bases: gas giants, a zone and an allegiance."""
    zone = world.zone and f"{zone_name(world.zone)} zone"
    polity = world.polity
    if polity and polity.name != polity.code:
        is_capital = polity.capital and polity.capital.address == world.address
        allegiance = f"{'capital of ' if is_capital else ''}{polity.name}"
    else:
        allegiance = f"allegiance {world.allegiance}" if polity else ""
    giants = world.gas_giants and counted(world.gas_giants, "gas giant")
    return [remark for remark in (giants, zone, allegiance) if remark]


def warning(world: World) -> str:
    """Why a world has its travel zone, where that is known."""
    if not (world.zone and world.zone_reason):
        return ""
    return f"{zone_name(world.zone).capitalize()} zone: {world.zone_reason.label}."


def degrees(temperature: Temperature) -> str:
    return f"{temperature.fahrenheit}°F ({temperature.celsius}°C)"


def climate(world: World) -> str:
    """Word the average and the extremes. A belt has an orbit in place of seasons and latitudes."""
    climate, is_belt = world.climate, not world.size.value
    average, swing, peak = climate.temperature, climate.seasonal_swing, f"{climate.midsummer:03}"
    winter, summer = degrees(step(average, -swing)), degrees(step(average, swing))
    text = f"{average.label}, {degrees(average)} on average."
    if is_belt:
        text += f" Its year runs from {winter} to {summer}, warmest on day {peak}." * bool(swing)
    else:
        seasons = f"{winter} in midwinter and {summer} at midsummer, on day {peak} in the north"
        text += f" Axial tilt {climate.tilt.degrees}°: {seasons if swing else 'no seasons'}."
    if climate.day_night_swing:
        swing += climate.day_night_swing
        night, day = degrees(step(average, -swing)), degrees(step(average, swing))
        where = "On a spinning rock" if is_belt else "At middle latitudes"
        text += f" {where}, the coldest night is {night} and the hottest day {day}."
    return text if climate.protection == NO_PROTECTION else f"{text} Bring {climate.protection}."


def characteristics(world: World, rules: Ruleset) -> list[tuple[str, str, str]]:
    """Name, digit and meaning of each."""
    return [
        ("Starport", world.starport.code, _starport(world, rules)),
        ("Size", world.size.code, _size(world, rules)),
        ("Atmosphere", world.atmosphere.code, _atmosphere(world)),
        ("Hydrographics", world.hydrographics.code, _hydrographics(world)),
        ("Population", world.population.code, _population(world)),
        ("Government", world.government.code, _government(world)),
        ("Law level", world.law.code, _law(world, rules)),
        ("Tech level", world.tech.code, _tech(world)),
        ("Climate", world.climate.code, climate(world)),
    ]


def _starport(world: World, rules: Ruleset) -> str:
    port = world.starport
    text = f"{port.label}. Fuel: {port.fuel}. Yard: {port.yard}."
    if port.highport:
        text += " It has a highport."
    if port.berthing:
        text += f" Berthing: Cr{port.berthing:,}."
    if world.bases:
        text += f" Bases: {', '.join(world.bases)}."
    if rules.scout_fuel and "scout" in world.bases and port.fuel != "refined":
        text += " Scouts can get refined fuel."
    return text


def _size(world: World, rules: Ruleset) -> str:
    size = world.size
    across, kilometres = size.label, f"{size.diameter_km:,} km"
    if size.value:
        across += " across" if across == kilometres else f" ({kilometres}) across"
    slots = f"; item slots {size.item_slots:+}" if rules.follows_articles else ""
    return f"{across}. Gravity {size.gravity:g} g{slots}."


def _atmosphere(world: World) -> str:
    air = world.atmosphere
    if air.protection == NO_PROTECTION:
        return f"{air.label}. It needs no mask."
    return f"{air.label}. Protection: {air.protection}."


def _hydrographics(world: World) -> str:
    seas, heat = world.hydrographics, world.climate.temperature.value
    water = water_at(nature_at(world.atmosphere.value, seas.value, heat), seas.value, heat)
    state = _WATERS[water] if water and seas.value else ""
    return f"{seas.label}: {seas.percent}% of the surface{state}."


def _population(world: World) -> str:
    people = world.population
    if not people.concentration:
        return f"{people.label}."
    number = f"About {people.inhabitants:,}" if people.inhabitants else people.label
    return f"{number}, {_SPREADS[people.concentration - 1]}."


def _government(world: World) -> str:
    government = world.government
    if not world.population.value and government.value:
        return f"{government.label}, while anyone lived here."
    if holder := government.held_by:
        is_unknown = holder.address == world.address  # a handout's stand-in has no hex of its own
        address = holder.address.removesuffix(f"@{world.address.partition('@')[2]}")
        where = "" if is_unknown else f" ({address})"
        return f"{government.label}, held by {holder.name}{where}."
    states = "; ".join(
        f"{state.name} ({state.government.label.lower()}, law {state.law.code})"
        for state in government.territories
    )
    return f"{government.label}: {states}." if states else f"{government.label}."


def _tech(world: World) -> str:
    is_unrated = world.population.value == world.tech.value == 0
    return "None: nobody lives here." if is_unrated else f"{world.tech.label}."


def _law(world: World, rules: Ruleset) -> str:
    law = world.law
    if not law.prohibited:
        return f"{law.label}."
    if not world.population.value:
        return f"{law.label}, with nobody left to enforce it."
    can_fail = rules.arrest_throw and law.avoid_arrest > 2
    arrest = f" Throw {law.avoid_arrest}+ on 2D to avoid arrest." if can_fail else ""
    where = "" if world.starport.code == "X" else " outside the starport"
    where = " where traders lodge" if world.government.territories else where
    return f"{law.label}.{arrest} Banned{where}: {', '.join(law.prohibited)}."
