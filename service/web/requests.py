"""Reading a request's headers, query and body."""

import re
from urllib.parse import parse_qsl

from starlette.requests import Request

from schema.errors import Code, RefusalError, invalid
from service.pool.lanes import Lane, require

_WEIGHT = re.compile(r";\s*q=([01](?:\.[0-9]*)?)")


def header_of(request: Request, name: str) -> str:
    """Return a header, with its lines joined by commas."""
    return ",".join(request.headers.getlist(name))


def weights(request: Request, header: str) -> dict[str, float]:
    """Return each choice in an Accept header, with its weight from 0 (refused) to 1."""
    return {
        choice.partition(";")[0].strip(): float(q[1]) if (q := _WEIGHT.search(choice)) else 1
        for choice in filter(None, header_of(request, header).lower().split(","))
    }


def read_query(request: Request) -> list[tuple[str, str]]:
    """Return the query's fields, without the tracking parameters of a shared URL."""
    query = request.scope["query_string"].decode(errors="replace")
    return [
        (name, value)
        for name, value in parse_qsl(query, keep_blank_values=True)
        if not name.startswith("utm_") and name not in ("fbclid", "gclid")
    ]


def slash_refusal(request: Request) -> RefusalError | None:
    """Return a refusal if a seed or a name holds %2F, which is decoded before routing."""
    raw = (request.scope.get("raw_path") or b"").upper()
    if b"%2F" not in raw:
        return None
    seed, _, rest = raw.partition(b"/V1/")[2].partition(b"/")
    if b"%2F" in seed:
        return invalid("seed", "a seed cannot hold '/'")
    if rest.startswith(b"WORLDS/"):
        return invalid("hex", "a name in a path cannot hold '/', so give the world's hex")
    return None


def root_of(request: Request) -> str:
    """Return the path prefix under which the service is hosted, or ""."""
    return str(request.scope.get("root_path", ""))


async def read_body(request: Request, limit: int, lane: Lane = Lane.UPLOAD) -> bytes:
    """Return a request's body. From here on, the request runs in the pool, in this lane."""
    # The server has checked that it is a 64-bit number, but zeros may pad it past what int() reads.
    check_size(int(request.headers.get("content-length", "").lstrip("0") or 0), limit)
    require(lane, limit)
    return await receive_body(request, limit)


async def receive_body(request: Request, limit: int) -> bytes:
    """Collect a body's chunks, and refuse it as soon as they pass the limit."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        check_size(len(body), limit)
    return bytes(body)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        readable = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
        raise RefusalError(Code.TOO_LARGE, f"The limit here is {readable} ({limit:,} bytes).")
