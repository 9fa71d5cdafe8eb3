"""Puts a world's whole record together."""

import re

from schema.addresses import NUMBER_PATTERN, Hex
from schema.bases import base_names
from schema.given import GivenT5
from schema.sheets import Entry
from schema.uwp import Uwp
from schema.worlds import T5, Government, Population, Territory, World
from worldgen.prose.description import WORDING_BYTES, describe
from worldgen.survey import AS_THROWN, Survey
from worldgen.weather.climate import throw_climate
from worldgen.worlds import creation, labels, t5
from worldgen.worlds.tables import CAPTIVE

HOLDER_RANGE = 2


def make_world(survey: Survey, hex: Hex) -> World | None:
    uwp = survey.uwp(hex)
    if uwp is None:
        return None
    dice, given, place = survey.dice(hex), survey.given.get(hex, AS_THROWN), survey.place(hex)
    extended, holder = _extend(survey, hex, uwp, given.t5)
    people, rulers = labels.POPULATION[uwp.population], labels.GOVERNMENT[uwp.government]
    number, _, sector = place.address.partition("@")
    world = World(
        address=place.address,
        hex=number,
        sector=sector,
        subsector=hex.letter,
        x=hex.x,
        y=hex.y,
        name=place.name,
        uwp=str(uwp),
        starport=labels.STARPORT[uwp.starport],
        bases=base_names(extended.bases),
        size=labels.SIZE[uwp.size],
        atmosphere=labels.ATMOSPHERE[uwp.atmosphere],
        hydrographics=labels.HYDROGRAPHICS[uwp.hydrographics],
        population=Population(
            people.code,
            people.value,
            people.label,
            t5.inhabitants(uwp.population, extended.pbg or "1"),
            creation.throw_concentration(dice, uwp.population),
        ),
        government=Government(
            rulers.code,
            rulers.value,
            rulers.label,
            survey.place(holder) if holder else None,
            _territories(survey, hex, uwp),
        ),
        law=labels.LAW[uwp.law],
        tech=labels.TECH[uwp.tech],
        trade_codes=survey.rules.trade.classify(uwp),
        climate=throw_climate(dice, uwp.atmosphere, given.climate),
        t5=extended,
        description="",
    )
    world.description = describe(world, survey.source.raw("wording", hex, WORDING_BYTES))
    return world


def make_entry(survey: Survey, hex: Hex) -> Entry | None:
    given = survey.given.get(hex, AS_THROWN)
    if given.unsurveyed:
        return Entry(hex, given.name, given.unsurveyed, t5.as_given(given.t5))
    uwp = survey.uwp(hex)
    return uwp and Entry(hex, survey.name(hex), str(uwp), _extend(survey, hex, uwp, given.t5)[0])


def _extend(survey: Survey, hex: Hex, uwp: Uwp, given: GivenT5) -> tuple[T5, Hex | None]:
    """The T5 fields, and the holder of a captive government, which is among them."""
    bases = given.bases
    if bases is None:
        bases = creation.throw_bases(survey.dice(hex), uwp.starport)
    holder = ruler = None
    if uwp.government == CAPTIVE:
        holder = find_holder(survey, hex, uwp, given.remarks or ())
        ruler = t5.HELD_BY + holder.number if holder else t5.MILITARY_RULE
    return t5.throw_t5(survey.stream("t5", hex, t5.T5_DICE), uwp, bases, ruler, given), holder


def find_holder(survey: Survey, hex: Hex, captive: Uwp, remarks: tuple[str, ...]) -> Hex | None:
    """The most populous free world nearby that outnumbers the captive, unless a file says."""
    sector = hex.sector
    for remark in remarks:
        if re.fullmatch(t5.HELD_BY + NUMBER_PATTERN, remark):
            named = sector.hex(int(remark[2:4]), int(remark[4:]))
            return named if named != hex and survey.uwp(named) else None
        if remark.startswith((t5.HELD_BY, t5.MILITARY_RULE)):
            return None

    holder, most = None, captive.population
    for other in hex.within(HOLDER_RANGE):  # in hex order, so a tie goes to the lower number
        uwp = survey.uwp(other)
        if uwp and uwp.population > most and uwp.government != CAPTIVE and other.sector == sector:
            holder, most = other, uwp.population
    return holder


def _territories(survey: Survey, hex: Hex, uwp: Uwp) -> list[Territory]:
    count = creation.throw_territory_count(survey.dice(hex), uwp.government)
    if not count:
        return []
    territories = []
    for number, name in enumerate(survey.names(hex.sector).territories(hex, count), 1):
        dice = survey.stream(f"territory {number}", hex, creation.TERRITORY_DICE)
        government, law = creation.throw_territory(dice, number, uwp.population)
        territories.append(Territory(name, labels.GOVERNMENT[government], labels.LAW[law]))
    return territories
