"""The Traveller 5 fields that sector files need and the 1977 rules lack."""

from itertools import filterfalse
from typing import NamedTuple

from schema.addresses import Hex
from schema.ehex import EHEX, HIGHEST, VALUES
from schema.overrides import T5Override, fields_of
from schema.worlds import T5
from worldgen.core.dice import clamp_table, pick
from worldgen.core.digits import by_digit, dms
from worldgen.core.memo import memoise
from worldgen.editions.tables import CAPTIVE
from worldgen.editions.trade_codes import T5_CODES
from worldgen.politics.politics import allegiance_of
from worldgen.politics.zones import zone_of
from worldgen.worlds.governments import HELD_BY, MILITARY_RULE, holder_of
from worldgen.worlds.universe import Mainworld

# The stream "t5" of a hex: where each throw's dice begin.
WORLDS = 5
RESOURCES, INFRASTRUCTURE, EFFICIENCY = 7, 9, 11
HETEROGENEITY, STRANGENESS, SYMBOLS = 13, 15, 17
COMPANIONS, STARS, STAR_DICE = 19, 21, 5
# The first five are laid out in editions/pbg.py, and those from 36 on in worlds/character.py.

# By 2D. Settlers favour long-lived stars like the Sun, and companions are mostly red dwarfs.
PRIMARY = by_digit([("2", "A"), ("3-4", "F"), ("5-6", "G"), ("7-8", "K"), ("9-C", "M")])
COMPANION = by_digit([("2", "F"), ("3", "G"), ("4-5", "K"), ("6-C", "M")])
STAR_COUNT = by_digit([("2-8", 1), ("9-B", 2), ("C", 3)])

PORT_IMPORTANCE = {"A": +1, "B": +1, "C": 0, "D": -1, "E": -1, "X": -1}
TECH_IMPORTANCE = dms({"0-8": -1, "A-F": +1, "G+": +2})
POPULATION_IMPORTANCE = dms({"0-6": -1, "9+": +1})
IMPORTANT_CODES = frozenset({"Ag", "Ri", "In"})  # +1 for each

_SIGNED = {f"{sign}{n}": int(f"{sign}{n}") for sign in "+-" for n in range(10)}
_FACTORS = {digit: value or 1 for digit, value in (VALUES | _SIGNED).items()}
_EFFICIENCIES = {value: text for text, value in _SIGNED.items()}

# Each number's digit, held between a floor and Z.
_FROM_0, _FROM_1 = (tuple(EHEX[value] for value in clamp_table(floor, HIGHEST)) for floor in (0, 1))
_FACTOR = clamp_table(1, HIGHEST)  # what a digit counts for in resource units
_FARTHEST = 50  # a file's importance beyond this, either way, changes no digit further


class Unsurveyed(NamedTuple):
    """A world of an atlas whose UWP has unknown digits, so that nothing can be thrown for it."""

    hex: Hex
    name: str | None
    uwp: str
    t5: T5
    note: str | None


def t5_of(world: Mainworld | Unsurveyed) -> T5:
    return world.t5 if isinstance(world, Unsurveyed) else _throw_t5(world)


@memoise
def _throw_t5(world: Mainworld) -> T5:
    """Keep the T5 fields that a file gives, and throw the rest to agree with them."""
    uwp, bases, pbg, given = world.uwp, world.bases, world.pbg, world.override.t5
    faces, codes, bodies = world.t5_faces, T5_CODES.classify(uwp), pbg.belts + pbg.gas_giants
    population, tech = uwp.population, uwp.tech
    if (importance := given.importance) is None:
        importance = dm = _importance(uwp.starport, population, tech, codes, bases)
    else:
        dm = min(max(importance, -_FARTHEST), _FARTHEST)
    if economic := given.economic:
        units = resource_units(economic)
    else:
        economic, units = _economic(faces, population, tech, bodies, dm)
    return T5(
        [*codes] if given.remarks is None and uwp.government != CAPTIVE else _remarks(world, codes),
        importance,
        economic,
        given.cultural or _cultural(faces, population, tech, dm),
        units if given.resource_units is None else given.resource_units,
        given.nobility or None,
        bases or None,
        given.zone or zone_of(world),
        pbg.code,
        1 + bodies + faces[WORLDS] + faces[WORLDS + 1] if given.worlds is None else given.worlds,
        allegiance_of(world),
        given.stars or _stars(faces),
    )


def as_given(given: T5Override) -> T5:
    """Return the fields of a world that has no UWP to throw the rest from."""
    fields = {name: None if value == "" else value for name, value in fields_of(given).items()}
    fields["remarks"] = None if given.remarks is None else list(given.remarks)
    return T5(**fields)


def resource_units(economic: str) -> int | None:
    """Work out RU from a file's economic extension, or return None if it has an unknown digit."""
    try:
        resources, labour = _FACTORS[economic[0]], _FACTORS[economic[1]]
        return resources * labour * _FACTORS[economic[2]] * _FACTORS[economic[3:]]
    except KeyError:
        return None


def _remarks(world: Mainworld, codes: tuple[str, ...]) -> list[str]:
    given = world.override
    if given.t5.remarks is None:
        remarks = [*codes]
    elif given.stale_remarks:
        remarks = [*codes, *filterfalse(_is_derived, given.t5.remarks)]
    else:
        return [*given.t5.remarks]
    if world.uwp.government == CAPTIVE:
        holder = holder_of(world)
        remarks.append(HELD_BY + holder.hex.number if holder else MILITARY_RULE)
    return remarks


def _is_derived(remark: str) -> bool:
    """Tell whether a remark follows from the UWP, as a capital's `Cp` does not."""
    return remark in T5_CODES.codes or remark.startswith((HELD_BY, MILITARY_RULE))


def _importance(port: str, population: int, tech: int, codes: tuple[str, ...], bases: str) -> int:
    return (
        PORT_IMPORTANCE[port]
        + TECH_IMPORTANCE[tech]
        + POPULATION_IMPORTANCE[population]
        + len(IMPORTANT_CODES.intersection(codes))
        + (_bases_importance(bases) if bases else 0)
    )


def _bases_importance(bases: str) -> int:
    any_of = set(bases).intersection
    return (
        bool(any_of("NK") and any_of("SMVC"))  # naval, with scout, military, exploration or corsair
        + bool(any_of("WD"))  # a way station or a depot
        + bool(any_of("R") and any_of("T"))  # an Aslan clan's, with the Tlaukhu's
    )


def _economic(
    faces: bytes, population: int, tech: int, bodies: int, importance: int
) -> tuple[str, int]:
    """Throw the economic extension, and work out its resource units."""
    resources = faces[RESOURCES] + faces[RESOURCES + 1] + (bodies if tech >= 8 else 0)
    labour, infrastructure, efficiency = 0, 0, -5
    if population > 0:
        labour, infrastructure = population - 1, importance
        efficiency = faces[EFFICIENCY] - faces[EFFICIENCY + 1] or 1
    if population >= 4:
        infrastructure += faces[INFRASTRUCTURE]
    if population >= 7:
        infrastructure += faces[INFRASTRUCTURE + 1]
    return (
        f"{_FROM_0[resources]}{_FROM_0[labour]}{_FROM_0[infrastructure]}{_EFFICIENCIES[efficiency]}",
        _FACTOR[resources] * _FACTOR[labour] * _FACTOR[infrastructure] * efficiency,
    )


def _cultural(faces: bytes, population: int, tech: int, importance: int) -> str:
    """Throw the cultural extension. Three of its digits add flux, which is one die less another."""
    if population == 0:
        return "0000"
    heterogeneity = _FROM_1[population + faces[HETEROGENEITY] - faces[HETEROGENEITY + 1]]
    acceptance = _FROM_1[population + importance]
    strangeness = _FROM_1[5 + faces[STRANGENESS] - faces[STRANGENESS + 1]]
    symbols = _FROM_1[tech + faces[SYMBOLS] - faces[SYMBOLS + 1]]
    return f"{heterogeneity}{acceptance}{strangeness}{symbols}"


def _stars(faces: bytes) -> str:
    stars = [_star(faces, STARS, PRIMARY)]
    for number in range(1, STAR_COUNT[faces[COMPANIONS] + faces[COMPANIONS + 1]]):
        stars.append(_star(faces, STARS + number * STAR_DICE, COMPANION))
    stars.sort()  # A, F, G, K, M: the alphabet runs from bright to dim
    return " ".join(stars)


def _star(faces: bytes, at: int, spectra: dict[int, str]) -> str:
    return f"{spectra[faces[at] + faces[at + 1]]}{pick(faces[at + 2 : at + STAR_DICE], 10)} V"
