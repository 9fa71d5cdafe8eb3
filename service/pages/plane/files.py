"""The map's scripts, styles and symbols.

Modules import each other by plain names, so their version stands in their folder's name.
"""

from functools import cache
from importlib.resources import files
from pathlib import PurePath
from zlib import crc32

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from service.pages.assets import MEDIA_TYPES
from service.pages.plane import look
from service.web.responses import cacheable


def serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _contents():
        raise HTTPException(404)
    return cacheable(request, _contents()[name], MEDIA_TYPES[PurePath(name).suffix])


@cache
def folder() -> str:
    """Return the scripts' URL, which changes with their content so that releases never mix."""
    return f"/static/plane/{crc32(b''.join(_contents().values())):08x}"


@cache
def _contents() -> dict[str, bytes]:
    written = {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir()}
    made = {"look.js": look.module().encode(), "symbols.svg": look.sheet().encode()}
    return dict(sorted((written | made).items()))
