"""gzip, for clients that accept it. Starlette's own middleware takes `gzip;q=0` for a yes."""

from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipResponder
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.web.negotiation import weights

SMALLEST = 4096  # a single world is sent sooner than it is packed
LEVEL = 3  # on a sector, the default of 9 takes four times as long to save a fifth
PACKED = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/pdf")


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_plain(message: Message) -> None:
            if message.get("status") == 200:
                message["headers"] = [*message["headers"], (b"vary", b"Accept-Encoding")]
            await send(message)

        if scope["type"] == "http" and _accepts_gzip(scope):
            packing = GZipResponder(self.app, SMALLEST, LEVEL, exclude_content_types=PACKED)
            await packing(scope, receive, send)
        else:
            await self.app(scope, receive, send_plain)


def _accepts_gzip(scope: Scope) -> bool:
    accepted = weights(scope, b"accept-encoding")
    weight = accepted.get("gzip", accepted.get("x-gzip", accepted.get("*", 0)))
    return weight > 0 and weight >= accepted.get("identity", 0)
