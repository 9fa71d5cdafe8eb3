"""The ASGI layer that takes a slow request to a process, in its turn."""

from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial

from anyio import Semaphore
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from schema.errors import Code, RefusalError
from service.pool.answering import Outcome
from service.pool.lanes import GRANT, Grant, HandOver, Lane
from service.pool.process import Limits, Process
from service.web import problems
from service.web.requests import receive_body

PROCESSES = 3
# How many of a lane's requests may run at once, and how many may be held in all.
LANES = {
    Lane.QUICK: (3, 512),
    Lane.GRAPHQL: (2, 512),
    Lane.SLOW: (2, 128),
    Lane.LARGE: (1, 32),
    Lane.UPLOAD: (1, 32),
}

_OF_A_REQUEST = ("type", "method", "path", "raw_path", "root_path", "query_string", "headers")


class Pool:
    """`make_app` builds the application again in each process, so it must be picklable."""

    def __init__(
        self, app: ASGIApp, make_app: Callable[[], ASGIApp], limits: Limits | None = None
    ) -> None:
        self._app = app
        self._start_process = partial(Process, make_app, limits or Limits())
        self._idle: list[Process] = []  # the last was used last, and has the warmest caches
        self._held = Counter[Lane]()
        # A request passes its lane's gates in order. Slow ones leave one process for the rest.
        slow, every = (Semaphore(count, fast_acquire=True) for count in (PROCESSES - 1, PROCESSES))
        self._gates = {
            lane: [Semaphore(width, fast_acquire=True), *[slow] * (lane >= Lane.SLOW), every]
            for lane, (width, _) in LANES.items()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        elif grant := await self._try_here(scope, receive, send):
            await self._hand_over(Request(scope, receive), grant, send)

    async def _try_here(self, scope: Scope, receive: Receive, send: Send) -> Grant | None:
        """Answer a quick request, or return what a slow one needs."""
        token = GRANT.set(Grant())
        try:
            await self._app(scope, receive, send)
        except HandOver as hand_over:
            return hand_over.needed
        finally:
            GRANT.reset(token)
        return None

    async def _hand_over(self, request: Request, grant: Grant, send: Send) -> None:
        try:
            messages = await self._answer(request, grant)
        except (RefusalError, ClientDisconnect) as error:
            response = await problems.handle(request, error)
            await response(request.scope, request.receive, send)
        else:
            for message in messages:
                await send(message)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        self._idle.append(first := self._start_process())
        try:
            first.wait_until_ready()
            await send({"type": "lifespan.startup.complete"})
            await receive()
        finally:
            for process in self._idle:
                process.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _answer(self, request: Request, grant: Grant, body: bytes = b"") -> list[Message]:
        """Take room in the lane, and only then read the body, so that bodies cannot pile up."""
        _, room = LANES[grant.lane]
        if self._held[grant.lane] >= room:
            detail = f"{room} requests of this kind are waiting already. Try again shortly."
            raise RefusalError(Code.RATE_LIMITED, detail)
        self._held[grant.lane] += 1
        try:
            if grant.body_limit and not body:
                body = await receive_body(request, grant.body_limit)
            outcome = await self._run(request, grant, body)
        finally:
            self._held[grant.lane] -= 1
        return await self._answer(request, outcome, body) if isinstance(outcome, Grant) else outcome

    async def _run(self, request: Request, grant: Grant, body: bytes) -> Outcome:
        scope = {key: request.scope[key] for key in _OF_A_REQUEST}
        gates = self._gates[grant.lane]
        must_wait = not all(gate.value for gate in gates)
        async with AsyncExitStack() as passed:
            for gate in gates:
                await passed.enter_async_context(gate)
            # To ask whether the client has left would lose a body that is not yet read.
            is_read = grant.body_limit or request.method != "POST"
            if must_wait and is_read and await request.is_disconnected():
                raise ClientDisconnect
            self._idle = [each for each in self._idle if each.is_alive()]
            process = self._idle.pop() if self._idle else self._start_process()
            try:
                return await process.answer(scope, body, grant)
            finally:
                self._idle.append(process)
