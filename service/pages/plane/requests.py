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
from service.pages.redirects import read_fields
from service.web import queues
from worldgen.politics.seats import spot
from worldgen.universe import Universe

T = TypeVar("T")


def read(request: Request, further: Parameters) -> Arguments:
    given = Arguments().read({"seed": options.SEED}, request.path_params.items())
    known = {each.name: each for each in (*options.UNIVERSE[1:], *further)}
    return given.read(known, read_fields(request))


async def answer(request: Request, given: Arguments, work: Callable[[Universe], T]) -> T:
    """In a queue, since looking for a name may read many sectors of an atlas."""

    def job() -> T:
        with closing(open_universe(given)) as universe:
            return work(universe)

    queue = queues.SLOW if given.get(options.ATLAS) else queues.QUICK
    return await queue.in_thread(request, job)


def rectangle(place: Hex | RegionAddress) -> dict[str, int]:
    """Its hexes, as the scripts take them."""
    xs, ys = spot(place) if isinstance(place, Hex) else place.area
    return {"x": xs.start, "y": ys.start, "width": len(xs), "height": len(ys)}
