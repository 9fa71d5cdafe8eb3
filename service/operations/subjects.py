"""What an operation can be about, and how a request's arguments find it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from schema import options
from schema.addresses import DEFAULT_SECTOR, Hex, RegionAddress
from schema.errors import Code
from schema.options import Parameters
from schema.parameters import Arguments
from worldgen.origin import Origin
from worldgen.region import Region
from worldgen.search import first_world, locate
from worldgen.universe import Universe
from worldgen.worlds.mainworld import Mainworld

S = TypeVar("S")


@dataclass(frozen=True)
class Subject(Generic[S]):
    name: str
    path: str  # below /v1/{seed}
    parameters: Parameters
    find: Callable[[Arguments], S]
    problems: tuple[Code, ...] = ()
    upload: bool = False  # it is the body of a POST


def origin_of(arguments: Arguments) -> Origin:
    return Origin(
        arguments[options.SEED],
        arguments[options.RULES],
        arguments[options.DENSITY],
        arguments[options.EDIT],
        climates=arguments[options.CLIMATES],
        politics=arguments[options.POLITICS],
    )


def open_universe(arguments: Arguments) -> Universe:
    return Universe(origin_of(arguments))


def find_hex(universe: Universe, arguments: Arguments) -> tuple[Universe, Hex]:
    """The hex that is meant, and the universe as `name`, `uwp` and `climate` leave it.

    With no hex given, the user's own UWP goes in 0101, and otherwise the first world is meant.
    """
    wanted, own = arguments.get(options.HEX), options.own_world(arguments)
    if wanted:
        hex = locate(universe, wanted)
    else:
        hex = DEFAULT_SECTOR.hex(1, 1) if own and own.uwp else first_world(universe)
    return universe.edited(hex, own) if own else universe, hex


def find_region(universe: Universe, wanted: RegionAddress) -> Region:
    return Region(universe, wanted)


def _world(arguments: Arguments) -> Mainworld:
    universe, hex = find_hex(open_universe(arguments), arguments)
    return universe.world(hex)


UNIVERSE = Subject("Universe", "", options.UNIVERSE, open_universe)
SECTOR = Subject(
    "Sector",
    "/sectors/{sector}",
    (*options.UNIVERSE, options.SECTOR),
    lambda arguments: find_region(open_universe(arguments), arguments[options.SECTOR]),
)
SUBSECTOR = Subject(
    "Subsector",
    "/subsectors/{subsector}",
    (*options.UNIVERSE, options.SUBSECTOR),
    lambda arguments: find_region(open_universe(arguments), arguments[options.SUBSECTOR]),
)
REGIONS = (SUBSECTOR, SECTOR)
WORLD = Subject(
    "World",
    "/worlds/{hex}",
    (*options.UNIVERSE, options.HEX, *options.OWN_WORLD),
    _world,
    (Code.EMPTY_HEX, Code.UNKNOWN_NAME),
)
FIRST_WORLD = Subject("World", "/world", (*options.UNIVERSE, *options.OWN_WORLD), _world)
