"""The outermost layer: headers that every answer carries, CORS preflights, and the metrics.

Starlette's CORS middleware speaks only when a request has an Origin, so a shared cache could keep
an answer without the headers and give it to a browser. These are the same for everyone.
"""

from time import perf_counter

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service import metrics

HEADERS = [
    (b"access-control-allow-origin", b"*"),
    (
        b"access-control-expose-headers",
        b"ETag, Content-Disposition, Retry-After, Spacelanes-Warnings",
    ),
    (b"x-content-type-options", b"nosniff"),
]
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Max-Age": "86400",
}


class Edge:
    def __init__(self, app: ASGIApp, root_path: str = "") -> None:
        self.app = app
        self.root_path = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if self.root_path:
            scope["root_path"] = self.root_path
        status, started = 500, perf_counter()

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = message["headers"] + HEADERS
            await send(message)

        try:
            return await (_preflight(scope) or self.app)(scope, receive, send_with_headers)
        finally:
            metrics.observe(scope, status, perf_counter() - started)


def _preflight(scope: Scope) -> Response | None:
    headers = dict(scope["headers"]) if scope["method"] == "OPTIONS" else {}
    if b"access-control-request-method" not in headers:
        return None
    wanted = headers.get(b"access-control-request-headers", b"*").decode("latin-1")
    return Response(status_code=204, headers=PREFLIGHT | {"Access-Control-Allow-Headers": wanted})
