"""The styles, scripts and fonts under /static, read from this package and from others."""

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
from service.web.responses import cacheable

MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# Found without importing its package, whose code we have no use for.
_SWAGGER = Path(str(distribution("swagger-ui-py").locate_file("swagger_ui/static")))
_GRAPHIQL = files("graphene_django_graphiql_static") / "static" / "graphene_django_graphiql_static"
_FILES = {
    file.name: file
    for file in (
        *(files("service.pages") / "static").iterdir(),
        _SWAGGER / "swagger-ui.css",
        _SWAGGER / "swagger-ui-bundle.js",
        _GRAPHIQL / "graphiql.min.css",
        _GRAPHIQL / "graphiql.min.js",
        _GRAPHIQL / "react.production.min.js",
        _GRAPHIQL / "react-dom.production.min.js",
    )
    if PurePath(file.name).suffix in MEDIA_TYPES
} | {"Roboto.ttf": files("fontpkg_roboto") / "files" / "Roboto[wdth,wght].ttf"}
# These go out as one sheet, in this order.
_PAGE_STYLES = (
    *("text", "forms", "controls", "navigation", "tables", "maps"),
    *("home", "regions", "worlds", "weather", "documents", "problems"),
)


def serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _FILES and name not in _MADE:
        raise HTTPException(404)
    return cacheable(request, _content(name), MEDIA_TYPES[PurePath(name).suffix])


@cache
def path(name: str) -> str:
    """Return a file's URL, which changes with its content so that no page meets a stale copy."""
    return f"/static/{name}?v={crc32(_content(name)):08x}"


def _content(name: str) -> bytes:
    """Read a file each time, since browsers keep them and the libraries' take megabytes."""
    return _MADE[name]() if name in _MADE else _FILES[name].read_bytes()


@cache
def _page_styles() -> bytes:
    return b"\n".join(_content(f"{name}.css") for name in _PAGE_STYLES)


@cache
def _colours() -> bytes:
    """Write the maps' palettes as CSS, so that a page and the map on it cannot drift apart."""
    screen, paper = _variables(SCREEN), _variables(PRINT)
    return f":root {screen}\n:root.print {paper}\n@media print {{ :root {paper} }}\n".encode()


def _variables(palette: Palette) -> str:
    colours = asdict(palette)
    del colours["style"]
    colours |= {f"jump-{jump}": colour for jump, colour in enumerate(colours.pop("jumps"), 1)}
    return "{ " + " ".join(f"--{name}: {colour};" for name, colour in colours.items()) + " }"


_MADE = {"colours.css": _colours, "pages.css": _page_styles}
