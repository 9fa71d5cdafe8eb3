"""What runs inside a process of the pool."""

import asyncio
import gc
import logging
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ctypes import c_double
from math import inf
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from threading import Thread
from time import process_time

from starlette.types import ASGIApp, Message, Scope

from service import inprocess
from service.pool.lanes import GRANT, Grant, HandOver, Lane

Outcome = list[Message] | Grant  # the response, or the larger grant that the request needs

READING_SECONDS = 2.5  # of CPU; the densest sector's workbook takes under 1

_LOG = logging.getLogger("spacelanes")
# The CPU time by which a file must have been read. A pool's process shares it with the server.
_read_by = c_double(inf)


def serve(make_app: Callable[[], ASGIApp], pipe: Connection, read_by: c_double) -> None:
    """Say when the process is ready, and then answer each request that comes down the pipe."""
    global _read_by
    _read_by = read_by
    # These may reach the server's whole group, and the server lets running requests finish.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    exit_with_parent()
    app, loop = make_app(), asyncio.new_event_loop()
    with suppress(EOFError, ConnectionError):  # the server has gone
        pipe.send(None)
        while True:
            pipe.send(loop.run_until_complete(_answer(app, *pipe.recv())))


async def _answer(app: ASGIApp, scope: Scope, body: bytes, grant: Grant) -> Outcome:
    GRANT.set(grant)
    messages: list[Message] = []
    try:
        await inprocess.call(app, scope, body, messages)
    except HandOver as hand_over:
        return hand_over.needed
    except Exception:  # the application has written its 500 already
        _LOG.exception("Exception in a process of the pool")
    if grant.lane >= Lane.SLOW:
        gc.collect(1)  # so that one job's garbage does not count against the next
    return messages


@contextmanager
def reading_a_file() -> Iterator[None]:
    """Limit the block's CPU time in a pool's process, since a small file can hide a lot of work."""
    _read_by.value = process_time() + READING_SECONDS
    try:
        yield
    finally:
        _read_by.value = inf


def exit_with_parent() -> None:
    """Have this process exit when the one that spawned it does, even if that one is killed."""
    if parent := parent_process():

        def wait_and_exit() -> None:
            parent.join()
            os._exit(1)

        Thread(target=wait_and_exit, daemon=True).start()
