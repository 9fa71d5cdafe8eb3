"""The contract files that are committed, and what each should hold."""

from functools import cache
from pathlib import Path

import orjson

from contractgen.openapi import document
from contractgen.openapi_yaml import to_yaml
from service.graphql.execution import SCHEMA

ROOT = Path(__file__).parents[2]


@cache
def generated(root=""):
    """By path. Those in schema/ go into the wheel, for a server to give."""
    as_json = orjson.dumps(document(root))
    as_yaml = to_yaml(orjson.loads(as_json))
    return {
        "openapi.yaml": as_yaml,
        "schema/openapi.yaml": as_yaml,
        "schema/openapi.json": as_json,
        "schema/schema.graphql": f"{SCHEMA}\n".encode(),
    }
