"""Serves the resources: reads a request, has it answered in the right queue, and replies."""

import re
from collections.abc import Iterator
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from exporters.formats import FORMATS, Format
from schema.addresses import is_numbered, short
from schema.limits import FILE_BYTES
from schema.parameters import Arguments
from service import pages
from service.call import Call
from service.rest.resource import PAGE, Resource
from service.rest.resources import RESOURCES
from service.web import queues
from service.web.caching import NO_STORE, cacheable
from service.web.requests import read_body, read_query, root_of, slash_refusal

WARNINGS = "Spacelanes-Warnings"
DATA = {"json", "sec", "tab", "xml", "csv", "txt"}  # quick to write, unlike pages and drawings


def routes() -> Iterator[Route]:
    for resource in RESOURCES:
        methods = ["POST" if resource.upload else "GET"]
        # The path with a suffix goes first, or the last parameter would swallow the suffix.
        for path in (resource.path + ".{format}", resource.path):
            yield Route(path, partial(serve, resource), methods=methods)


async def serve(resource: Resource, request: Request) -> Response:
    if refusal := slash_refusal(request):
        raise refusal
    path, suffix = _split_suffix(resource, request.path_params)
    name = resource.format.read(suffix)
    format, view = resource.formats[name]
    arguments = resource.read(path.items(), read_query(request))
    upload = await read_body(request, FILE_BYTES) if resource.upload else None
    headers = _headers(resource, arguments, name, format)

    def make() -> object:
        call = Call(arguments, root_of(request), upload)
        if resource.upload:
            headers[WARNINGS] = str(len(call.warnings))
        return view(call)

    queue = queues.UPLOADS if resource.upload else queues.SLOW if resource.slow else queues.DRAWINGS
    if format.binary:
        raster = queues.LARGE_RASTER if resource.slow else queues.RASTER
        content = await raster.in_process(
            request, format.write, await queue.in_thread(request, make)
        )
    elif resource.slow or name not in DATA:
        content = await queue.in_thread(request, lambda: format.write(make()))
    else:
        content = format.write(make())

    if resource.upload:
        return Response(content, 200, headers | NO_STORE, format.media_type)
    return cacheable(request, content, format.media_type, headers)


def _split_suffix(resource: Resource, parameters: dict[str, str]) -> tuple[dict[str, str], str]:
    """What follows a dot is the format, unless it is part of a name like "St. Ives"."""
    path = dict(parameters)
    suffix = path.pop("format", "json")
    by_name = resource.path.endswith("{hex}") and not is_numbered(path["hex"])
    if by_name and suffix.lower() not in (*FORMATS, "html"):
        return path | {"hex": f"{path['hex']}.{suffix}"}, "json"
    return path, suffix


def _headers(resource: Resource, arguments: Arguments, name: str, format: Format) -> dict[str, str]:
    if format is PAGE:
        return dict(pages.HEADERS)
    if name == "json":
        return {}
    seed, *address = (short(arguments.values[key]) for key in resource.in_path)
    stem = re.sub("[^A-Za-z0-9_-]+", "_", "-".join([seed, resource.name, *address])).strip("_-")
    disposition = "attachment" if format.download else "inline"
    return {"Content-Disposition": f'{disposition}; filename="{stem}.{name}"'}
