"""Amber and red travel zones. A world's zone depends on its own UWP and dice alone."""

from typing import NamedTuple

from schema.polities import ZoneCause
from worldgen.core.digits import DigitTable
from worldgen.core.memo import memoise
from worldgen.worlds.universe import Mainworld

GREEN, AMBER, RED = "G", "A", "R"
FORBIDDEN = "F"  # the Zhodani red zone, which only a file gives

# An interdicted world has no busy port, and so no capital is red.
OPEN_PORTS = "AB"


class Danger(NamedTuple):
    cause: ZoneCause
    amber: int  # chances in 100
    red: int


# A few hundred people trouble no traveller, however they are ruled.
# fmt: off
DANGERS = DigitTable[Danger]([
    # atmosphere pop   gov  law                                 amber red
    ("A+",       "",   "",  "",   Danger(ZoneCause.ATMOSPHERE,  20,   5)),
    ("",         "3+", "0", "",   Danger(ZoneCause.ANARCHY,     10,   5)),
    ("",         "3+", "7", "",   Danger(ZoneCause.WAR,         22,   12)),
    ("",         "3+", "A", "",   Danger(ZoneCause.DICTATOR,    16,   8)),
    ("",         "3+", "",  "0",  Danger(ZoneCause.LAWLESSNESS, 10,   4)),
    ("",         "3+", "",  "9+", Danger(ZoneCause.REPRESSION,  12,   6)),
])
# fmt: on


class Zone(NamedTuple):
    code: str
    cause: ZoneCause


def zone_of(world: Mainworld) -> str | None:
    """Return a letter like A (amber) or R (red), or None for a green zone."""
    given = world.override.t5.zone
    if given is not None:
        return None if given in ("", GREEN) else given
    thrown = world.universe.has_zones and _throw_zone(world)
    return thrown.code if thrown else None


def is_interdicted(world: Mainworld) -> bool:
    """Tell whether a world is a red zone, at which no commercial ship calls."""
    return zone_of(world) in (RED, FORBIDDEN)


def zone_cause_of(world: Mainworld) -> ZoneCause | None:
    """Return None for a green zone, and for one that the user gave."""
    thrown = world.universe.has_zones and world.override.t5.zone is None and _throw_zone(world)
    return thrown.cause if thrown else None


@memoise
def _throw_zone(world: Mainworld) -> Zone | None:
    """Throw for each danger in turn. The first that strikes is the cause."""
    uwp = world.uwp
    if not (dangers := DANGERS.all(uwp.atmosphere, uwp.population, uwp.government, uwp.law)):
        return None
    roller = world.roller("zone")
    for danger in dangers:
        throw, red = roller.below(100), 0 if uwp.starport in OPEN_PORTS else danger.red
        if throw < red + danger.amber:
            return Zone(RED if throw < red else AMBER, danger.cause)
    return None
