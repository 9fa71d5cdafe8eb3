"""Serves the two contracts. `spacelanes get` writes the committed copies from these routes."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import orjson
import yaml
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from service.graphql.execution import SCHEMA
from service.rest.openapi import document
from service.web.caching import cacheable
from service.web.requests import root_of


class _Dumper(yaml.SafeDumper):
    """Quotes a hex like 0608, which is text in PyYAML's YAML 1.1 and a number in OpenAPI's 1.2."""


_Dumper.add_implicit_resolver("tag:yaml.org,2002:int", re.compile("^[0-9]+$"), "0")


def routes() -> Iterator[Route]:
    yield Route("/openapi.json", partial(_serve, _json, "application/json"))
    yield Route("/openapi.yaml", partial(_serve, _yaml, "application/yaml"))
    yield Route("/schema.graphql", partial(_serve, _sdl, "text/plain"))


def _serve(write: Callable[[str], bytes], media_type: str, request: Request) -> Response:
    return cacheable(request, write(root_of(request)), media_type)


@lru_cache(maxsize=1)
def _json(root: str) -> bytes:
    return orjson.dumps(document(root))


@lru_cache(maxsize=1)
def _yaml(root: str) -> bytes:
    # By way of JSON, so that no two nodes are one object, which YAML would write as an alias.
    plain = orjson.loads(_json(root))
    return yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100).encode()


@lru_cache(maxsize=1)
def _sdl(root: str) -> bytes:
    return f"{SCHEMA}\n".encode()
