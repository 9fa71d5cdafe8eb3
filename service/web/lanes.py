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
    """Runs so many jobs at once. The others wait their turn."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._limiters = RunVar[CapacityLimiter](f"lane {id(self)}")  # one for each event loop

    async def in_thread(self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await to_thread.run_sync(job, *args, limiter=self._limiter())

    async def in_process(self, job: Callable[[*Args], T], *args: *Args) -> T:
        return await to_process.run_sync(job, *args, limiter=self._limiter())

    def _limiter(self) -> CapacityLimiter:
        if (limiter := self._limiters.get(None)) is None:
            self._limiters.set(limiter := CapacityLimiter(self._width))
        return limiter


QUICK = Lane(2)
SLOW = Lane(2)
RASTER = Lane(1)
