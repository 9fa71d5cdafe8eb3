"""One process of the pool, as the server sees it. It is killed if a job overruns."""

import asyncio
import logging
from collections.abc import Callable
from ctypes import c_double
from math import inf
from multiprocessing import get_context
from time import monotonic
from typing import NamedTuple

import psutil
from starlette.types import ASGIApp, Scope

from schema.errors import Code, RefusalError
from service.pool.answering import READING_SECONDS, Outcome, serve
from service.pool.lanes import Grant

_LOG = logging.getLogger("spacelanes")
_SPAWN = get_context("spawn")  # the one way that every system has
_WATCH_SECONDS = 0.05
_CRASHED = "The process that was answering this request ended. It has been logged and replaced."


class Limits(NamedTuple):
    seconds: float = 30  # for one job
    megabytes: int = 220  # above what the process held once it had started


class Process:
    """Answers one request at a time."""

    def __init__(self, make_app: Callable[[], ASGIApp], limits: Limits) -> None:
        self._limits = limits
        self._read_by = _SPAWN.RawValue(c_double, inf)
        self._pipe, its_end = _SPAWN.Pipe()
        self._child = _SPAWN.Process(target=serve, args=(make_app, its_end, self._read_by))
        with its_end:
            self._child.start()
        self._usage = psutil.Process(self._child.pid)
        self._bytes_at_start = 0

    def is_alive(self) -> bool:
        return self._child.is_alive()

    def wait_until_ready(self) -> None:
        self._pipe.recv()
        self._bytes_at_start = self._usage.memory_info().rss

    def stop(self) -> None:
        self._child.kill()
        self._child.join()

    async def answer(self, scope: Scope, body: bytes, grant: Grant) -> Outcome:
        try:
            return await self._watch(scope, body, grant)
        except (EOFError, OSError, psutil.NoSuchProcess):
            _LOG.error("A process of the pool ended during a job.")
            self.stop()
            raise RefusalError(Code.INTERNAL, _CRASHED) from None
        except BaseException:  # it overran, or the server is stopping
            self.stop()
            raise

    async def _watch(self, *job: object) -> Outcome:
        """Wait for a job's outcome, and raise a refusal if the job passes a limit."""
        if not self._bytes_at_start:
            await asyncio.to_thread(self.wait_until_ready)
        started = monotonic()
        exchange = asyncio.get_running_loop().run_in_executor(None, self._exchange, job)
        try:
            while not (await asyncio.wait([exchange], timeout=_WATCH_SECONDS))[0]:
                self._check(monotonic() - started)
        finally:
            exchange.cancel()
        outcome = exchange.result()
        # A process may keep the memory that a job has freed, and leave the next job too little.
        if monotonic() - started > _WATCH_SECONDS and self._growth() > self._limits.megabytes * 0.7:
            self.stop()
        return outcome

    def _exchange(self, job: object) -> Outcome:
        """Send a job and receive its outcome. Either may block until the process is killed."""
        self._pipe.send(job)
        outcome: Outcome = self._pipe.recv()
        return outcome

    def _growth(self) -> int:
        """Return how many megabytes the process has gained since it started."""
        return (self._usage.memory_info().rss - self._bytes_at_start) >> 20

    def _check(self, seconds: float) -> None:
        if seconds > self._limits.seconds:
            raise _overrun(f"took over {self._limits.seconds:g} seconds. Ask for less at a time.")
        if self._growth() > self._limits.megabytes:
            raise _overrun(f"took over {self._limits.megabytes} MB. Ask for less, or send less.")
        if sum(self._usage.cpu_times()[:2]) > self._read_by.value:
            raise _overrun(
                f"took over {READING_SECONDS:g} seconds to read its file. Send a smaller one, and"
                " CSV in place of a workbook."
            )


def _overrun(reason: str) -> RefusalError:
    refusal = RefusalError(Code.TOO_COSTLY, f"This request was stopped because it {reason}")
    _LOG.warning("%s", refusal)
    return refusal
