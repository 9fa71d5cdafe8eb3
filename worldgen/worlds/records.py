"""Turns a world into the record that answers give."""

from typing import TYPE_CHECKING

from schema.worlds import Government, Population, World
from worldgen.worlds.labels import SMALL_SIZES

if TYPE_CHECKING:
    from worldgen.worlds.mainworld import Mainworld


def world_record(world: "Mainworld") -> World:
    hex, uwp, place, pbg, holder = world.hex, world.uwp, world.place, world.pbg, world.holder
    labels = world.universe.rules.labels
    people, rulers = labels.population[uwp.population], labels.government[uwp.government]
    number, _, sector = place.address.partition("@")
    return World(
        address=place.address,
        hex=number,
        sector=sector,
        subsector=hex.letter,
        x=hex.x,
        y=hex.y,
        name=place.name,
        uwp=str(uwp),
        starport=world.port,
        bases=world.base_names,
        size=(uwp.written and SMALL_SIZES.get(uwp.written[1])) or labels.size[uwp.size],
        atmosphere=labels.atmosphere[uwp.atmosphere],
        hydrographics=labels.hydrographics[uwp.hydrographics],
        population=Population(
            people.code, people.value, people.label, world.inhabitants, world.concentration
        ),
        government=Government(
            rulers.code,
            rulers.value,
            rulers.label,
            holder.place if holder else None,
            world.territories,
        ),
        law=labels.law[uwp.law],
        tech=labels.tech[uwp.tech],
        trade_codes=world.trade_codes,
        climate=world.climate,
        t5=world.t5,
        description=world.description,
        gas_giants=pbg.known_gas_giants,
        belts=pbg.known_belts,
        zone=world.zone,
        allegiance=world.allegiance,
        note=world.note,
        polity=world.polity,
        zone_reason=world.zone_reason,
    )
