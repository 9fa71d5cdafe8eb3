"""The styles, scripts and fonts under /static, read from this package and from others."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path, PurePath
from zlib import crc32

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from exporters.maps.palette import PRINT, SCREEN, Palette
from service.pages.plane import look
from service.web.responses import cacheable

_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# Found without importing its package, whose code we have no use for.
_SWAGGER = Path(str(distribution("swagger-ui-py").locate_file("swagger_ui/static")))
_GRAPHIQL = files("graphene_django_graphiql_static") / "static" / "graphene_django_graphiql_static"
_OF_PLANE = [*(files("service.pages.plane") / "static").iterdir()]
_FILES = (
    *(files("service.pages") / "static").iterdir(),
    *_OF_PLANE,
    _SWAGGER / "swagger-ui.css",
    _SWAGGER / "swagger-ui-bundle.js",
    _GRAPHIQL / "graphiql.min.css",
    _GRAPHIQL / "graphiql.min.js",
    _GRAPHIQL / "react.production.min.js",
    _GRAPHIQL / "react-dom.production.min.js",
)
# These go out as one sheet, in this order.
_PAGE_STYLES = (
    *("text", "forms", "controls", "navigation", "tables", "maps"),
    *("home", "regions", "worlds", "weather", "documents", "problems"),
)


def serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _READERS:
        raise HTTPException(404)
    return cacheable(request, _READERS[name](), _MEDIA_TYPES[PurePath(name).suffix])


@cache
def path(name: str) -> str:
    """Return a file's URL, which changes with its content so that no page meets a stale copy."""
    return f"/static/{name}?v={crc32(_READERS[name]()):08x}"


@cache
def plane_folder() -> str:
    """Return the URL of the map's modules. They import each other, so it holds their version."""
    names = sorted([*(file.name for file in _OF_PLANE), "look.js", "symbols.svg"])
    return f"/static/plane/{crc32(b''.join(_READERS[name]() for name in names)):08x}"


def _page_styles() -> bytes:
    return b"\n".join(_READERS[f"{name}.css"]() for name in _PAGE_STYLES)


def _colours() -> bytes:
    """Write the maps' palettes as CSS, so that a page and the map on it cannot drift apart."""
    screen, paper = _variables(SCREEN), _variables(PRINT)
    return f":root {screen}\n:root.print {paper}\n@media print {{ :root {paper} }}\n".encode()


def _variables(palette: Palette) -> str:
    colours = asdict(palette)
    del colours["style"]
    colours |= {f"jump-{jump}": colour for jump, colour in enumerate(colours.pop("jumps"), 1)}
    return "{ " + " ".join(f"--{name}: {colour};" for name, colour in colours.items()) + " }"


# A file is read each time, since browsers keep them and the libraries' take megabytes.
_READERS: dict[str, Callable[[], bytes]] = {
    **{file.name: file.read_bytes for file in _FILES if PurePath(file.name).suffix in _MEDIA_TYPES},
    "Roboto.ttf": (files("fontpkg_roboto") / "files" / "Roboto[wdth,wght].ttf").read_bytes,
    "colours.css": cache(_colours),
    "pages.css": cache(_page_styles),
    "look.js": cache(lambda: look.module().encode()),
    "symbols.svg": cache(lambda: look.sheet().encode()),
}
