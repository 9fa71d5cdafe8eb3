"""Where slow work runs, so that it does not hold up small requests.

It runs in a few threads, between which the event loop gets its turns.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from time import monotonic
from typing import TypeVar, TypeVarTuple

from anyio import Lock, to_thread
from anyio.lowlevel import RunVar
from starlette.requests import ClientDisconnect, Request

from schema.errors import Code, RefusalError
from service import memory

T = TypeVar("T")
Args = TypeVarTuple("Args")

_LONG_SECONDS = 0.1  # such a job leaves megabytes of freed memory, and hardly notices the tidying


class Queue:
    """Runs one job at a time: two threads would fight for the interpreter, and both be slower."""

    def __init__(self, room: int) -> None:
        self.room = room  # how many may wait
        self._locks = RunVar[Lock](f"queue {id(self)}")  # one for each event loop

    async def in_thread(self, request: Request, job: Callable[[*Args], T], *args: *Args) -> T:
        async with self._turn(request):
            started = monotonic()
            try:
                return await to_thread.run_sync(job, *args)
            finally:
                if monotonic() - started > _LONG_SECONDS:
                    _tidy()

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


def _tidy() -> None:
    """Now for what the job has freed, and when its request ends for the answer itself."""
    memory.give_back()
    if request_task := asyncio.current_task():
        request_task.add_done_callback(lambda _: memory.give_back())


QUERIES = Queue(room=512)  # while they are small
QUICK = Queue(room=512)
SLOW = Queue(room=128)
ATLASES = Queue(room=512)  # finding a request's subject in one
UPLOADS = Queue(room=32)
QUICK_PICTURES = Queue(room=32)
SLOW_PICTURES = Queue(room=8)

# In points of work, which are about microseconds.
_AT_ONCE, _QUICK, _QUICK_PICTURE = 12_000, 100_000, 600_000


def for_work(points: int, picture: bool = False) -> Queue | None:
    """None for work so small that the event loop does it at once.

    Pictures have queues of their own, since most of their time is spent outside the interpreter.
    """
    if picture:
        return QUICK_PICTURES if points <= _QUICK_PICTURE else SLOW_PICTURES
    return None if points <= _AT_ONCE else QUICK if points <= _QUICK else SLOW
