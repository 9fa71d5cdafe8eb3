"""Turns a world into the record that answers give."""

from typing import TYPE_CHECKING

from schema.worlds import Government, Population, World
from worldgen.worlds.labels import SMALL_SIZES
from worldgen.worlds.tables import CAPTIVE, DISUNION

if TYPE_CHECKING:
    from worldgen.worlds.mainworld import Mainworld


def world_record(world: "Mainworld") -> World:
    """Its fields are given by position, which takes half the time that it takes by name."""
    hex, uwp, place, pbg = world.hex, world.uwp, world.place, world.pbg
    _, size, atmosphere, hydrographics, population, government, law, tech, written = uwp
    labels = world.universe.rules.labels
    number, _, sector = place.address.partition("@")
    rulers = labels.government[government]
    holder = world.holder.place if government == CAPTIVE and world.holder else None
    territories = world.territories if government == DISUNION else []
    people = labels.population[population]
    return World(
        place.address,
        number,
        sector,
        hex.letter,
        hex.x,
        hex.y,
        place.name,
        str(uwp),
        world.port,
        world.base_names,
        (written and SMALL_SIZES.get(written[1])) or labels.size[size],
        labels.atmosphere[atmosphere],
        labels.hydrographics[hydrographics],
        Population(people.code, population, people.label, world.inhabitants, world.concentration),
        Government(rulers.code, government, rulers.label, holder, territories),
        labels.law[law],
        labels.tech[tech],
        world.trade_codes,
        world.climate,
        (t5 := world.t5),
        world.description,
        pbg.known_gas_giants,
        pbg.known_belts,
        (zone := world.zone),
        t5.allegiance,
        world.note,
        world.polity,
        world.zone_reason if zone else None,
    )
