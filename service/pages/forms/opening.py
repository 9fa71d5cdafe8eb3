"""Opens what static/import.js sends: a save file, or a sector file. It is no part of the API."""

from dataclasses import dataclass
from zlib import crc32

import orjson
from starlette.requests import Request
from starlette.responses import Response

from readers.origin import read_origin
from readers.save_file import is_save_file
from readers.upload import Upload
from schema import options
from schema.errors import Code, RefusalError
from schema.limits import FILE_BYTES
from schema.links import Links
from schema.parameters import Arguments
from service.operations.campaigns import WORLD, open_save_file
from service.operations.imports import IMPORT, warnings_of
from service.pages.forms.redirects import first_page, links_of, read_fields
from service.pages.links import TRAVELLING
from service.pages.rendering import render
from service.pool.answering import reading_a_file
from service.seeds import fresh_seed
from service.web.requests import read_body, root_of
from service.web.responses import uncached
from worldgen.regions.region import Region
from worldgen.regions.search import locate
from worldgen.worlds.universe import Universe


@dataclass
class Opened:
    url: str  # of the page to go to
    post: bool = False  # the file has no address, so it must be sent again to `url`
    report: str | None = None  # how a sector file was read, as HTML
    report_key: str | None = None


async def open_file(request: Request) -> Response:
    body = await read_body(request, FILE_BYTES)
    fields = {name: value for name, value in read_fields(request) if value}
    with reading_a_file():
        upload = Upload.parse(body)
        opener = _open_save_file if is_save_file(upload.worlds) else _open_sector_file
        opened = opener(request, upload, fields)
    return uncached(request, orjson.dumps(opened))


def report_key(universe: Universe) -> str | None:
    """Give the key under which a browser keeps the report on a packed atlas's file."""
    atlas = universe.spec.atlas
    if not (atlas and atlas.key) or atlas.is_named:
        return None
    return f"report {crc32(atlas.key.encode()):08x}"


def _open_save_file(request: Request, upload: Upload, fields: dict[str, str]) -> Opened:
    if upload.xml or options.REGION_NAME.name in fields:
        detail = "A save file has its own metadata and names. Send it alone."
        raise RefusalError(Code.UNREADABLE_FILE, detail)
    chosen = [(each.name, fields.get(each.name, "")) for each in options.UNIVERSE]
    return Opened(_first_url(request, *open_save_file(upload.worlds, chosen)))


def _open_sector_file(request: Request, upload: Upload, fields: dict[str, str]) -> Opened:
    origin = read_origin(upload)
    fields = {"seed": origin.get("seed") or fresh_seed(), **fields, **request.path_params}
    args = Arguments.of((*IMPORT.all_parameters, *TRAVELLING), fields.items())
    args.body = bytes(upload)
    region: Region = IMPORT.subject.find(args)
    universe = region.universe
    if not (key := report_key(universe)):
        if args.packed:
            raise RefusalError(Code.TOO_LARGE, warnings_of(region)[0].detail)
        links, name = Links(universe.settings, root_of(request)), args.get(options.REGION_NAME)
        return Opened(links.to("/imports", "html", name=name), post=True)
    report = render("report", "", region=region, warnings=warnings_of(region))
    return Opened(_first_url(request, universe, args), report=report, report_key=key)


def _first_url(request: Request, universe: Universe, args: Arguments) -> str:
    links = links_of(request, universe, args)
    if hex := args.get(WORLD):
        return links.world(locate(universe, hex), "html")
    return links.region(first_page(universe), "html")
