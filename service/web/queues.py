"""Where slow work runs, so that it does not hold up small requests.

Python code runs in a few threads, between which the event loop gets its turns. The rasteriser
holds the interpreter's lock for as long as it runs, so it needs a process.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple

from anyio import Lock, to_process, to_thread
from anyio.lowlevel import RunVar
from starlette.requests import ClientDisconnect, Request

from schema.errors import Code, RefusalError

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Queue:
    """Runs one job at a time: two threads would fight for the interpreter, and both be slower."""

    def __init__(self, room: int) -> None:
        self.room = room  # how many may wait
        self._locks = RunVar[Lock](f"queue {id(self)}")  # one for each event loop

    async def in_thread(self, request: Request, job: Callable[[*Args], T], *args: *Args) -> T:
        async with self._turn(request):
            return await to_thread.run_sync(job, *args)

    async def in_process(self, request: Request, job: Callable[[*Args], T], *args: *Args) -> T:
        async with self._turn(request):
            return await to_process.run_sync(job, *args)

    @asynccontextmanager
    async def _turn(self, request: Request) -> AsyncIterator[None]:
        if (lock := self._locks.get(None)) is None:
            self._locks.set(lock := Lock(fast_acquire=True))
        must_wait = lock.locked()
        if must_wait and lock.statistics().tasks_waiting >= self.room:
            detail = f"{self.room} requests of this kind are waiting already. Try again shortly."
            raise RefusalError(Code.RATE_LIMITED, detail)
        async with lock:
            if must_wait and await request.is_disconnected():
                raise ClientDisconnect
            yield


QUERIES = Queue(room=512)  # while they are small
DRAWINGS = Queue(room=512)  # maps and pages of less than a sector
SLOW = Queue(room=128)  # sectors, journeys and large queries
UPLOADS = Queue(room=32)
RASTER = Queue(room=32)
LARGE_RASTER = Queue(room=8)
