"""Who or what is met in a system on one day."""

from typing import NamedTuple

from schema.dates import Date
from schema.encounters import Reaction
from worldgen.core.memo import memoise
from worldgen.core.roller import Roller
from worldgen.names.patterns import listed
from worldgen.people.encounters import throw_reaction
from worldgen.politics.politics import polity_of
from worldgen.politics.zones import is_interdicted
from worldgen.shipping.tables import ARMED_SHIPS, SETTLED, throw_kind
from worldgen.shipping.timetable import Sailing, sailings
from worldgen.shipping.vessels import Hull
from worldgen.travel.timetable import DAYS_IN_JUMP
from worldgen.worlds.universe import Mainworld

RAIDED = {0: 5, 1: 6}  # by parsecs from a pirates' base: the least on 1D
PATROL_SHIPS, BASE_SHIPS = 3, 2  # of one world, so that each is met again
STRANGERS_REACH = 3

# By role: the career of its captain, and the tables' entries that play it.
# fmt: off
SHIPS = {
    "trader":    ("captain",    "free trader, far trader, frontier trader"),
    "freighter": ("captain",    "subsidised merchant, freighter"),
    "liner":     ("captain",    "liner, colony ship"),
    "yacht":     ("captain",    "yacht, safari ship, pleasure craft"),
    "patron":    ("captain",    "patron"),
    "hospital":  ("captain",    "hospital ship"),
    "distress":  ("captain",    "distress call"),
    "miner":     ("captain",    "miner"),
    "scout":     ("scout",      "scout, courier, survey ship, research ship"),
    "boat":      ("scout",      "cutter, launch, pinnace, ship's boat, shuttle"),
    "patrol":    ("officer",    "patrol, patrol frigate, corvette, defence boat, fighter"),
    "warship":   ("officer",    "warship, destroyer, monitor, cruiser, dreadnought"),
    "enemy":     ("pirate",     "enemy warship, hostile ship"),
    "pirate":    ("pirate",     "pirate"),
    "lure":      ("pirate",     "false distress call"),
    "seized":    ("pirate",     "seized merchant, seized warship"),
}
# These have people aboard, and so a reaction, but no ship of ours.
CREWS = {
    "alien":    """alien ship, alien courier, alien frontier trader, alien freighter,
                   alien research ship""",
    "raider":   "alien warship, alien raider",
    "station":  """station, habitat, medical habitat, military habitat, research habitat, factory,
                   fuel depot, port, settled asteroid""",
    "lifeboat": "lifeboat",
}
# An entry is its own type of ship, but for these. ARMED is thrown for.
ARMED = "armed"
TYPES = {
    "frontier trader": "far trader", "subsidised merchant": "merchant", "freighter": "merchant",
    "seized merchant": "merchant", "seized warship": "corvette", "enemy warship": "destroyer",
    "distress call": "free trader", "false distress call": "free trader", "patron": "yacht",
    "courier": "scout", "patrol": ARMED, "pirate": ARMED, "hostile ship": ARMED,
}
# fmt: on
ROLES = {kind: role for role, (_, kinds) in SHIPS.items() for kind in listed(kinds)} | {
    kind: role for role, kinds in CREWS.items() for kind in listed(kinds)
}
COMMERCIAL, LOCAL = ("trader", "freighter", "liner"), ("patrol", "warship", "boat")
PIRATICAL = ("pirate", "lure", "seized")


class Sighting(NamedTuple):
    kind: str
    role: str | None = None  # None for a thing with nobody aboard
    reaction: Reaction | None = None
    hull: Hull | None = None
    sailing: Sailing | None = None  # if the ship is on today's timetable
    base: Mainworld | None = None


def throw_encounter(world: Mainworld, date: Date) -> Sighting | None:
    roller = world.roller(f"encounter in space {date}")
    kind, base = throw_kind(world, roller), _pirates_base(world)
    if not kind and base and roller.throw(1) >= RAIDED[world.hex.distance(base.hex)]:
        kind = "pirate"
    if not kind:
        return None
    if ROLES.get(kind) in COMMERCIAL and is_interdicted(world):
        kind = "patrol"
    if not (role := ROLES.get(kind)):
        return Sighting(kind)
    met = Sighting(kind, role, throw_reaction(world, roller))
    if role not in SHIPS:
        return met

    def regular(home: Mainworld, ships: int) -> Hull:
        """Choose among a world's ships that keep to this system, so none outruns a jump."""
        station = "" if home is world else f" at {world.hex}"
        return _hull(home, f"{kind} {roller.below(ships)}{station}", met)

    if role in PIRATICAL and base:
        return met._replace(hull=regular(base, BASE_SHIPS), base=base)
    if role in LOCAL:
        friendly = (each for each in _homes(world) if polity_of(each) == polity_of(world))
        has_own = world.population >= SETTLED and not is_interdicted(world)
        home = world if has_own else next(friendly, world)
        return met._replace(hull=regular(home, PATROL_SHIPS))
    stranger = _hull(roller.choose(_homes(world)), f"met at {world.hex} {date}", met)
    sailing = _scheduled(world, date, stranger.type, roller) if role in COMMERCIAL else None
    return met._replace(hull=sailing.hull if sailing else stranger, sailing=sailing)


def _hull(home: Mainworld, label: str, met: Sighting) -> Hull:
    assert met.role, "only a kind with a role is a ship"
    type = TYPES.get(met.kind, met.kind)
    if type == ARMED:
        type = ARMED_SHIPS[home.roller(f"type of ship {label}").throw(2)]
    return Hull(home, label, type.replace(" ", "-").replace("'", ""), SHIPS[met.role][0])


def _scheduled(world: Mainworld, date: Date, type: str, roller: Roller) -> Sailing | None:
    """Choose a ship of some type that the timetable has leaving or arriving today."""
    today = [
        each
        for each in sailings(world, date.number - DAYS_IN_JUMP, date.number)
        if each.hull.type == type and each.day + DAYS_IN_JUMP * (each.end is world) == date.number
    ]
    return roller.choose(today) if today else None


@memoise
def _pirates_base(world: Mainworld) -> Mainworld | None:
    return next(
        (near for near in (world, *world.neighbours(max(RAIDED))) if "C" in near.bases), None
    )


@memoise
def _homes(world: Mainworld) -> list[Mainworld]:
    """List the worlds that a stranger may come from, the nearest first."""
    near = world.neighbours(STRANGERS_REACH)
    ports = [each for each in near if each.population >= SETTLED and each.starport in "ABCD"]
    return [port for port in ports if not is_interdicted(port)] or [world]
