"""Serves the two contracts.

OpenAPI comes from files that are written ahead of time, since its generator would leave ten
megabytes of libraries in the worker. See docs/contract.md.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib.resources import files

import orjson
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from service.web.caching import cacheable
from service.web.requests import root_of

_WRITTEN = files("schema")


def routes() -> Iterator[Route]:
    yield Route("/openapi.json", partial(_serve, _json, "application/json"))
    yield Route("/openapi.yaml", partial(_serve, _yaml, "application/yaml"))
    yield Route("/schema.graphql", partial(_serve, lambda root: _sdl(), "text/plain"))


def _serve(write: Callable[[str], bytes], media_type: str, request: Request) -> Response:
    return cacheable(request, write(root_of(request)), media_type)


def _json(root: str) -> bytes:
    servers = b',"servers":' + orjson.dumps([{"url": root}]) if root else b""
    return _read("openapi.json", insert=servers, before=b',"paths":')


def _yaml(root: str) -> bytes:
    servers = f"\nservers:\n- url: {root}" if root else ""  # a root path is plain: no quotes
    return _read("openapi.yaml", insert=servers.encode(), before=b"\npaths:\n")


def _read(name: str, insert: bytes, before: bytes) -> bytes:
    content = (_WRITTEN / name).read_bytes()
    return content.replace(before, insert + before, 1) if insert else content


@cache
def _sdl() -> bytes:
    from service.graphql.execution import SCHEMA  # slow to load, and seldom needed by the CLI

    return f"{SCHEMA}\n".encode()
