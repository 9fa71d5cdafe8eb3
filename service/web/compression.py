"""gzip, for clients that accept it. Starlette's own middleware takes `gzip;q=0` for a yes."""

from functools import lru_cache, partial

from anyio import to_thread
from isal import igzip
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, IdentityResponder
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.web.negotiation import header_of, weights

SMALLEST = 4096  # a single world is sent sooner than it is packed
AT_ONCE = 512 * 1024  # about a millisecond's work
PACKED = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/pdf")


class _Packing(IdentityResponder):
    """With ISA-L, which packs a sector to a fifth in a quarter of zlib's time."""

    content_encoding = "gzip"

    async def apply_compression(self, body: bytes, *, more_body: bool) -> bytes:
        pack = partial(igzip.compress, body, mtime=0)
        packed: bytes = pack() if len(body) < AT_ONCE else await to_thread.run_sync(pack)
        return packed


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_plain(message: Message) -> None:
            if message.get("status") == 200:
                message["headers"] = [*message["headers"], (b"vary", b"Accept-Encoding")]
            await send(message)

        if scope["type"] == "http" and _accepts_gzip(header_of(scope, b"accept-encoding")):
            await _Packing(self.app, SMALLEST, exclude_content_types=PACKED)(scope, receive, send)
        else:
            await self.app(scope, receive, send_plain)


@lru_cache(maxsize=8)  # clients send few different ones
def _accepts_gzip(header: bytes) -> bool:
    accepted = weights(header)
    weight = accepted.get("gzip", accepted.get("x-gzip", accepted.get("*", 0)))
    return weight > 0 and weight >= accepted.get("identity", 0)
