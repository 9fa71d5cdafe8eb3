"""Serves the operations: reads a request, has it answered in the right queue, and replies."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from exporters.formats import FORMATS
from schema.addresses import is_numbered, short
from schema.limits import FILE_BYTES
from schema.parameters import Arguments
from service import pages, writing
from service.operations.files import for_players
from service.operations.imports import warnings_of
from service.operations.operation import Operation
from service.operations.registry import OPERATIONS
from service.web import queues
from service.web.caching import NO_STORE, cacheable
from service.web.requests import read_body, read_query, root_of, slash_refusal

WARNINGS = "Spacelanes-Warnings"


def routes() -> Iterator[Route]:
    for operation in OPERATIONS:
        serve, method = (_post, "POST") if operation.subject.upload else (_get, "GET")
        # The path with a suffix goes first, or the last parameter would swallow the suffix.
        for path in (operation.path + ".{format}", operation.path):
            yield Route(path, partial(serve, operation), methods=[method])


async def _get(operation: Operation[Any, Any], request: Request) -> Response:
    format, arguments = _read(operation, request)
    subject = operation.subject.find(arguments)
    job = partial(writing.write, operation, format, subject, arguments, root_of(request))
    points = writing.cost_of(operation, format, subject, arguments)
    queue = queues.for_work(points, picture=FORMATS[format].binary)
    content = await queue.in_thread(request, job) if queue else job()
    headers = _headers(operation, format, arguments)
    return cacheable(request, content, FORMATS[format].media_type, headers)


async def _post(operation: Operation[Any, Any], request: Request) -> Response:
    format, arguments = _read(operation, request)
    arguments.body = await read_body(request, FILE_BYTES)

    def job() -> tuple[int, bytes]:
        region = operation.subject.find(arguments)
        content = writing.write(operation, format, region, arguments, root_of(request))
        return len(warnings_of(region)), content

    warnings, content = await queues.UPLOADS.in_thread(request, job)
    headers = _headers(operation, format, arguments) | NO_STORE | {WARNINGS: str(warnings)}
    return Response(content, 200, headers, FORMATS[format].media_type)


def _read(operation: Operation[Any, Any], request: Request) -> tuple[str, Arguments]:
    if refusal := slash_refusal(request):
        raise refusal
    path, suffix = _split_suffix(operation, request.path_params)
    return operation.format.read(suffix), operation.read(path.items(), read_query(request))


def _split_suffix(
    operation: Operation[Any, Any], parameters: dict[str, str]
) -> tuple[dict[str, str], str]:
    """What follows a dot is the format, unless it is part of a name like "St. Ives"."""
    path = dict(parameters)
    suffix = path.pop("format", "json")
    by_name = operation.path.endswith("{hex}") and not is_numbered(path["hex"])
    if by_name and suffix.lower() not in FORMATS:
        return path | {"hex": f"{path['hex']}.{suffix}"}, "json"
    return path, suffix


def _headers(operation: Operation[Any, Any], format: str, arguments: Arguments) -> dict[str, str]:
    if format == "html":
        return dict(pages.HEADERS)
    seed, *address = (short(arguments.values[key]) for key in operation.in_path)
    seed = "" if for_players(arguments) else seed
    stem = re.sub(r"[^\w-]+", "_", "-".join([seed, operation.name, *address])).strip("_-")
    plain = re.sub("[^A-Za-z0-9_-]", "_", stem)  # for clients that cannot read RFC 8187's form
    disposition = (
        f'{"attachment" if FORMATS[format].download else "inline"}; filename="{plain}.{format}"'
    )
    if plain != stem:
        disposition += f"; filename*=UTF-8''{quote(stem)}.{format}"
    return {"Content-Disposition": disposition}
