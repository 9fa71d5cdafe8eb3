"""Where slow work runs, so that it does not hold up small requests.

Python code runs in a few threads, between which the event loop gets its turns. The rasteriser
holds the interpreter's lock for as long as it runs, so it needs a process.
"""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_process, to_thread
from anyio.lowlevel import RunVar

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Lane:
    """Runs one job at a time: two threads would fight for the lock, and take twice as long."""

    def __init__(self) -> None:
        self._limiters = RunVar[CapacityLimiter](f"lane {id(self)}")  # one for each event loop

    async def in_thread(self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await to_thread.run_sync(job, *args, limiter=self._limiter())

    async def in_process(self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await to_process.run_sync(job, *args, limiter=self._limiter())

    def _limiter(self) -> CapacityLimiter:
        if (limiter := self._limiters.get(None)) is None:
            self._limiters.set(limiter := CapacityLimiter(1))
        return limiter


QUERIES = Lane()  # while they are small
DRAWINGS = Lane()  # maps and pages of less than a sector
SLOW = Lane()  # sectors, journeys and large queries
UPLOADS = Lane()
RASTER = Lane()
LARGE_RASTER = Lane()
