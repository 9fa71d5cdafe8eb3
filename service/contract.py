"""Serves the two contracts. `spacelanes get` writes the committed copies from these routes.

Their writers are large and seldom needed, so each loads when it is first asked for.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import orjson
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from service.web.caching import cacheable
from service.web.requests import root_of


def routes() -> Iterator[Route]:
    yield Route("/openapi.json", partial(_serve, _json, "application/json"))
    yield Route("/openapi.yaml", partial(_serve, _yaml, "application/yaml"))
    yield Route("/schema.graphql", partial(_serve, _sdl, "text/plain"))


def _serve(write: Callable[[str], bytes], media_type: str, request: Request) -> Response:
    return cacheable(request, write(root_of(request)), media_type)


@lru_cache(maxsize=1)
def _json(root: str) -> bytes:
    from service.rest.openapi import document

    return orjson.dumps(document(root))


@lru_cache(maxsize=1)
def _yaml(root: str) -> bytes:
    from service.rest.openapi_yaml import to_yaml

    return to_yaml(orjson.loads(_json(root)))


@lru_cache(maxsize=1)
def _sdl(root: str) -> bytes:
    from service.graphql.execution import SCHEMA

    return f"{SCHEMA}\n".encode()
