"""What the map's page and its search share: each is about a whole universe."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from starlette.requests import Request

from schema import options
from schema.addresses import Hex, RegionAddress
from schema.options import Parameters
from schema.parameters import Arguments
from service.operations.subjects import open_universe
from service.pages.forms.redirects import read_fields
from worldgen.travel.cells import spot
from worldgen.worlds.universe import Universe

T = TypeVar("T")


def read(request: Request, further: Parameters) -> Arguments:
    args = Arguments().read({"seed": options.SEED}, request.path_params.items())
    known = {each.name: each for each in (*options.UNIVERSE[1:], *further)}
    return args.read(known, read_fields(request))


def answer(args: Arguments, work: Callable[[Universe], T]) -> T:
    """Open the universe, do the work, and close it."""
    with closing(open_universe(args)) as universe:
        return work(universe)


def rectangle(place: Hex | RegionAddress) -> dict[str, int]:
    """Describe a place's hexes as the scripts take them."""
    xs, ys = spot(place) if isinstance(place, Hex) else place.area
    return {"x": xs.start, "y": ys.start, "width": len(xs), "height": len(ys)}
