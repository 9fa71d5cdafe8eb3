"""Finding the world that a user means, and saying what is near when there is none."""

from difflib import get_close_matches
from itertools import count

from schema.addresses import DEFAULT_SECTOR, Hex, SectorAddress, WorldName
from schema.errors import Code, RefusalError
from schema.text import fold
from schema.worlds import Place
from worldgen.survey import Survey

SUGGESTIONS = 5


def first_world(survey: Survey) -> Hex:
    """In hex order from 0101@0,0."""
    xs, ys = DEFAULT_SECTOR.area
    return next(hex for x in xs for y in ys if survey.starport(hex := Hex(x, y)))


def named(survey: Survey, wanted: WorldName) -> Hex:
    """A name that the referee gave comes before a thrown one."""
    area, name = wanted.sector.area, fold(wanted.name)
    given = [hex for hex, world in survey.given.items() if world.name and area.holds(hex)]
    for hex in (*given, *area.hexes()):
        if fold(survey.name(hex)) == name and survey.starport(hex):
            return hex
    near = _near_names(survey, name, wanted.sector)
    advice = f"Did you mean {_listed(near)}?" if near else "For another sector, add it: Name@1,-2."
    detail = f"Sector {wanted.sector} has no world called {wanted.name!r}. {advice}"
    raise RefusalError(Code.UNKNOWN_NAME, detail, nearest=near)


def empty_hex(survey: Survey, hex: Hex) -> RefusalError:
    rings = ([at for at in hex.within(parsecs) if survey.starport(at)] for parsecs in count(1))
    nearest = [survey.place(at) for at in next(filter(None, rings))]
    detail = f"Hex {hex} holds no world. Nearest: {_listed(nearest)}."
    return RefusalError(Code.EMPTY_HEX, detail, nearest=nearest)


def _near_names(survey: Survey, name: str, sector: SectorAddress) -> list[Place]:
    hexes = {fold(survey.name(hex)): hex for hex in sector.area.hexes() if survey.starport(hex)}
    alike = get_close_matches(name, hexes, SUGGESTIONS)
    holding = [other for other in hexes if name in other]
    return [survey.place(hexes[other]) for other in [*dict.fromkeys(alike + holding)][:SUGGESTIONS]]


def _listed(places: list[Place]) -> str:
    return ", ".join(f"{place.name} ({place.address})" for place in places)
