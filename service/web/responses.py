"""The kinds of answer: one that any cache may keep, one that none may, and a redirect."""

from collections.abc import Mapping

from isal import igzip  # it packs a sector to a fifth in a quarter of zlib's time
from isal.isal_zlib import crc32
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from schema.errors import Code, RefusalError
from service.web.requests import header_of, weights

JSON = "application/json"

# A day, not for ever: wording and drawing may improve from one release to the next.
_CACHE_CONTROL = "public, max-age=86400"
_ASK_AGAIN = "public, no-cache"
_NO_STORE = {"Cache-Control": "no-store"}
_SMALLEST_PACKED = 4096  # a single world is sent sooner than it is packed
_PACKED_ALREADY = ("image/png", "application/pdf")
_URL_BYTES = 64 * 1024 - 32  # what fits in a request line of 64 kB


def cacheable(
    request: Request,
    content: bytes,
    media_type: str = JSON,
    headers: Mapping[str, str] = {},
    version: str = "",
) -> Response:
    """Return a 200, or a 304 for a client that has this content already.

    A `version` stands for a host's files, which may change while the URL stays the same.
    """
    tag = f'"{len(content):x}-{crc32(content):08x}{version}"'
    caching = {
        "ETag": f"W/{tag}",  # weak, because of gzip
        "Cache-Control": _ASK_AGAIN if version else _CACHE_CONTROL,
        "Vary": ", ".join(filter(None, [headers.get("Vary"), "Accept-Encoding"])),
    }
    known = header_of(request, "if-none-match")
    if tag in known or "*" in known.split(","):
        return Response(None, 304, caching)
    return _packed(request, content, media_type, {**headers, **caching})


def uncached(
    request: Request, content: bytes, media_type: str = JSON, headers: Mapping[str, str] = {}
) -> Response:
    return _packed(
        request, content, media_type, {**headers, **_NO_STORE, "Vary": "Accept-Encoding"}
    )


def redirect(url: str) -> Response:
    """Return a 302, unless its URL is too long to follow, and could overflow a proxy."""
    response = RedirectResponse(url, 302, _NO_STORE)
    if (length := len(response.headers["location"])) > _URL_BYTES:
        detail = (
            f"This leads to a URL of {length:,} characters, and the limit is {_URL_BYTES:,}."
            " Use fewer edits, or shorter notes."
        )
        raise RefusalError(Code.TOO_LARGE, detail)
    return response


def _packed(request: Request, content: bytes, media_type: str, headers: dict[str, str]) -> Response:
    """Use gzip if the client accepts it. Starlette's middleware takes `gzip;q=0` for a yes."""
    if len(content) >= _SMALLEST_PACKED and media_type not in _PACKED_ALREADY:
        accepted = weights(request, "accept-encoding")
        weight = accepted.get("gzip", accepted.get("x-gzip", accepted.get("*", 0)))
        if weight > 0 and weight >= accepted.get("identity", 0):
            content, headers["Content-Encoding"] = igzip.compress(content, mtime=0), "gzip"
    return Response(content, 200, headers, media_type)
