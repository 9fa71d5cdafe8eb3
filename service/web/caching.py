"""Answers that depend on their URL alone, and so may be cached anywhere."""

from collections.abc import Mapping
from functools import cache

from isal.isal_zlib import crc32
from starlette.requests import Request
from starlette.responses import Response

from service.web.negotiation import header_of

# A day, not for ever: wording and drawing may improve from one release to the next.
CACHE_CONTROL = "public, max-age=86400"
ASK_AGAIN = "public, no-cache"
JSON = "application/json"
NO_STORE = {"Cache-Control": "no-store"}


class _Content(Response):
    """A 200 whose headers come encoded, since most are the same for all answers of a type."""

    status_code, background = 200, None

    def __init__(self, body: bytes, raw_headers: list[tuple[bytes, bytes]]) -> None:
        self.body, self.raw_headers = body, raw_headers


def cacheable(
    request: Request,
    content: bytes,
    media_type: str,
    headers: Mapping[str, str] | None = None,
    version: str = "",
) -> Response:
    """A 200, or a 304 for a client that has this content already.

    A `version` stands for a host's files, which may change while the URL stays the same.
    """
    tag = b'"%x-%08x%b"' % (len(content), crc32(content), version.encode())
    weak, lifetime = b"W/" + tag, ASK_AGAIN if version else CACHE_CONTROL  # weak, because of gzip
    headers = headers or {}
    known = header_of(request.scope, b"if-none-match")
    if known and (tag in known or b"*" in known.split(b",")):
        vary = ", ".join(filter(None, [headers.get("Vary"), "Accept-Encoding"]))
        return Response(None, 304, {"ETag": weak.decode(), "Cache-Control": lifetime, "Vary": vary})
    length = b"%d" % len(content)
    raw = [(b"etag", weak), (b"content-length", length), *_fixed_headers(media_type, lifetime)]
    for name, value in headers.items():
        raw.append((name.lower().encode(), value.encode()))
    return _Content(content, raw)


@cache
def _fixed_headers(media_type: str, lifetime: str) -> list[tuple[bytes, bytes]]:
    headers = Response(None, 200, {"Cache-Control": lifetime}, media_type).headers
    del headers["Content-Length"]
    return headers.raw
