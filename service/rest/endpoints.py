"""Serves the operations: reads a request, runs its operation, and writes the answer."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from exporters.formats import FORMATS
from exporters.left_out import NOT_A_SAVE_FILE
from exporters.losses import export_warnings
from schema import options
from schema.addresses import is_numbered, is_region_name
from schema.limits import FILE_BYTES
from schema.parameters import Arguments
from schema.text import is_wordlike
from service import writing
from service.atlases import version_of
from service.operations import files, handouts
from service.operations.campaigns import answer_to_save_file
from service.operations.imports import warnings_of
from service.operations.losses import campaign_losses
from service.operations.operation import Operation, universe_of
from service.operations.registry import OPERATIONS
from service.pages import page, rendering
from service.pages.forms.redirects import read_fields
from service.pool.answering import reading_a_file
from service.pool.lanes import Lane, lane_for, require
from service.web.requests import read_body, read_query, root_of, slash_refusal
from service.web.responses import cacheable, uncached
from worldgen.regions.region import Region
from worldgen.worlds.universe import Mainworld

WARNINGS = "Spacelanes-Warnings"
LOSSES = "Spacelanes-Losses"
_NOT_IN_FILE_NAME = re.compile(r"[^-\w\x80-\U0010ffff]+", re.ASCII)


def routes() -> Iterator[Route]:
    for operation in OPERATIONS:
        serve, method = (_post, "POST") if operation.subject.upload else (_get, "GET")
        # The path with a suffix goes first, or the last parameter would swallow the suffix.
        for path in (operation.path + ".{format}", operation.path):
            yield Route(path, partial(serve, operation), methods=[method])


async def _get(operation: Operation[Any, Any], request: Request) -> Response:
    format, args = _read(operation, request)
    subject = operation.subject.find(args)
    require(lane_for(writing.cost_of(operation, format, subject, args)))
    if FORMATS[format].binary:
        require(Lane.QUICK)  # so that a crash in a drawing library cannot end the server
    headers = _headers(operation, format, subject, args)
    content = writing.write(operation, format, subject, args, root_of(request))
    version = version_of(args.get(options.ATLAS))
    return cacheable(request, content, FORMATS[format].media_type, headers, version)


async def _post(operation: Operation[Any, Any], request: Request) -> Response:
    format, args = _read(operation, request)
    args.body = await read_body(request, FILE_BYTES)
    with reading_a_file():
        region = operation.subject.find(args)
    headers = _headers(operation, format, region, args)
    content = writing.write(operation, format, region, args, root_of(request))
    return uncached(request, content, FORMATS[format].media_type, headers)


async def open_campaign(request: Request) -> Response:
    Arguments().read({}, read_query(request))
    body = await read_body(request, FILE_BYTES)
    with reading_a_file():
        return uncached(request, answer_to_save_file(body))


def _read(operation: Operation[Any, Any], request: Request) -> tuple[str, Arguments]:
    if refusal := slash_refusal(request):
        raise refusal
    path, format = request.path_params, "json"
    if "format" in path:
        path, suffix = _split_suffix(operation, path)
        format = operation.format.read(suffix)
    if format == "html":
        in_path = Arguments().read(operation.in_path, path.items())
        return format, in_path.read(page.parameters(operation), read_fields(request))
    return format, operation.read(path.items(), read_query(request))


def _split_suffix(
    operation: Operation[Any, Any], parameters: dict[str, str]
) -> tuple[dict[str, str], str]:
    """Take the format from after the last dot, unless that is part of a name like "St. Ives"."""
    path = dict(parameters)
    suffix = path.pop("format")
    last = operation.path.rpartition("/")[2].strip("{}")
    if last in path and suffix.lower() not in FORMATS:
        is_name = not is_numbered(path[last]) if last == "hex" else is_region_name(path[last])
        if is_name:
            return path | {last: f"{path[last]}.{suffix}"}, "json"
    return path, suffix


def _headers(
    operation: Operation[Any, Any], format: str, subject: Any, args: Arguments
) -> dict[str, str]:
    """Name a file, and tell what it loses, since few formats have room for that."""
    is_upload = operation.subject.upload
    warnings = (warnings_of(subject) if is_upload else []) + export_warnings(subject, format)
    losses = [warning.detail for warning in warnings if warning.code == "export"]
    left_out = campaign_losses(operation, format, subject)
    is_plain_answer = format == "json" and left_out == NOT_A_SAVE_FILE
    if left_out and not (is_plain_answer or handouts.asked_by(args)):
        losses.append(f"{left_out}.")
    headers = {LOSSES: " ".join(losses)} if losses else {}
    if warnings or is_upload:
        headers[WARNINGS] = str(len(warnings))
    if format == "html":
        return headers | rendering.HEADERS
    title = _title(operation, format, subject, args)
    return headers | {"Content-Disposition": _disposition(title, format)}


def _title(operation: Operation[Any, Any], format: str, subject: Any, args: Arguments) -> str:
    """Name a file after its seed, place and kind. A handout's has no seed, and no secret name."""
    is_handout = handouts.asked_by(args)
    if is_handout:
        operation.check_handout(format, args)
        subject = handouts.as_shown(subject, args, may_be_empty=True)
    name = subject.name if isinstance(subject, Region | Mainworld) else None
    given = args.get(options.REGION_NAME) if isinstance(subject, Region) else None
    words = [
        None if is_handout else universe_of(subject).spec.seed,
        given or name,
        operation.name,
        "tabletop" if args.get(files.FRAME) is False else None,
        "players" if is_handout else None,
    ]
    return "-".join(filter(None, words))


def _disposition(title: str, format: str) -> str:
    if not title.isascii():
        title = "".join([each if each.isascii() or is_wordlike(each) else " " for each in title])
    stem = _NOT_IN_FILE_NAME.sub("_", title).strip("_-")
    kind = "attachment" if FORMATS[format].download else "inline"
    if stem.isascii():
        return f'{kind}; filename="{stem}.{format}"'
    plain = re.sub("[^ -~]", "_", stem)  # for clients that cannot read RFC 8187's form
    return f"{kind}; filename=\"{plain}.{format}\"; filename*=UTF-8''{quote(stem)}.{format}"
