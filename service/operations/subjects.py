"""What an operation can be about, and how a request's arguments find it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from schema import options
from schema.addresses import Hex, RegionAddress, RegionName
from schema.atlases import Atlas
from schema.edits import Edits
from schema.errors import Code, invalid
from schema.options import Parameters
from schema.parameters import Arguments
from service.atlases import find_atlas
from worldgen.gazetteer import region_called, sector_called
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


class EmptyHex(NamedTuple):
    """Where a misjump may end."""

    universe: Universe
    hex: Hex


def origin_of(arguments: Arguments) -> Origin:
    key = arguments.get(options.ATLAS)
    atlas = find_atlas(key) if key else None
    return Origin(
        arguments[options.SEED],
        arguments[options.RULES],
        arguments[options.DENSITY],
        _edits_of(atlas, arguments) if atlas else arguments[options.EDIT],
        atlas,
        climates=arguments[options.CLIMATES],
        politics=arguments[options.POLITICS],
        beyond=arguments[options.BEYOND],
    )


def _edits_of(atlas: Atlas, arguments: Arguments) -> Edits:
    text = arguments.texts.get(options.EDIT.name, "")
    try:
        return Edits.parse(text, atlas.home, partial(sector_called, atlas))
    except ValueError as error:
        raise invalid(options.EDIT.name, error) from None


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
        hex = universe.home.hex(1, 1) if own and own.uwp else first_world(universe)
    return universe.edited(hex, own) if own else universe, hex


def find_region(universe: Universe, wanted: RegionAddress | RegionName) -> Region:
    return Region(universe, region_called(universe, wanted))


def find_position(universe: Universe, arguments: Arguments) -> Mainworld | EmptyHex:
    universe, hex = find_hex(universe, arguments)
    return universe.world_at(hex) or EmptyHex(universe, hex)


def _world(arguments: Arguments) -> Mainworld:
    universe, hex = find_hex(open_universe(arguments), arguments)
    return universe.world(hex)


UNIVERSE = Subject("Universe", "", options.UNIVERSE, open_universe)
SECTOR = Subject(
    "Sector",
    "/sectors/{sector}",
    (*options.UNIVERSE, options.SECTOR),
    lambda arguments: find_region(open_universe(arguments), arguments[options.SECTOR]),
    (Code.UNKNOWN_NAME,),
)
SUBSECTOR = Subject(
    "Subsector",
    "/subsectors/{subsector}",
    (*options.UNIVERSE, options.SUBSECTOR),
    lambda arguments: find_region(open_universe(arguments), arguments[options.SUBSECTOR]),
    (Code.UNKNOWN_NAME,),
)
REGIONS = (SUBSECTOR, SECTOR)
WORLD = Subject(
    "World",
    "/worlds/{hex}",
    (*options.UNIVERSE, options.HEX, *options.OWN_WORLD),
    _world,
    (Code.EMPTY_HEX, Code.UNKNOWN_NAME),
)
POSITION = Subject(
    WORLD.name,
    WORLD.path,
    WORLD.parameters,
    lambda arguments: find_position(open_universe(arguments), arguments),
    (Code.UNKNOWN_NAME,),
)
FIRST_WORLD = Subject("World", "/world", (*options.UNIVERSE, *options.OWN_WORLD), _world)
