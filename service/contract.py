"""Serves the two contracts. `contractgen` writes OpenAPI ahead of time: see docs/contract.md."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import orjson
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from service.pool.lanes import Lane, require
from service.web.requests import root_of
from service.web.responses import cacheable

_OPENAPI = Path(__file__).parents[1] / "openapi.yaml"  # in the wheel as in the repository


def routes() -> Iterator[Route]:
    yield Route("/openapi.json", partial(_serve, _json, "application/json"))
    yield Route("/openapi.yaml", partial(_serve, _yaml, "application/yaml"))
    yield Route("/schema.graphql", partial(_serve, _sdl, "text/plain"))


def _serve(write: Callable[[str], bytes], media_type: str, request: Request) -> Response:
    return cacheable(request, write(root_of(request)), media_type)


def _yaml(root: str) -> bytes:
    """Put the root path, which needs no quotes, in place of the `/` of the file's last line."""
    return _OPENAPI.read_bytes().removesuffix(b"/\n") + f"{root or '/'}\n".encode()


@cache
def _json(root: str) -> bytes:
    import yaml  # slow to load, and seldom needed

    return orjson.dumps(yaml.load(_yaml(root), yaml.CSafeLoader))


@cache
def _sdl(root: str) -> bytes:
    require(Lane.GRAPHQL)
    from service.graphql.execution import SCHEMA  # slow to load, and only the pool needs it

    return f"{SCHEMA}\n".encode()
