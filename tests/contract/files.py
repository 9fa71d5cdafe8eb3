"""The contract files that are committed, and what each should hold."""

import re
from functools import cache
from pathlib import Path

import orjson
import yaml

from contractgen import limits
from contractgen.openapi import document
from service.graphql.execution import SCHEMA

ROOT = Path(__file__).parents[2]
LIMITS = "docs/limits.md"


class Dumper(yaml.CSafeDumper):
    """Quotes a hex like 0608, which is text in PyYAML's YAML 1.1 and a number in OpenAPI's 1.2."""


Dumper.add_implicit_resolver("tag:yaml.org,2002:int", re.compile("^[0-9]+$"), "0")


@cache
def generated():
    """Return each file's content, by its path."""
    plain = orjson.loads(orjson.dumps(document()))  # with no enum, and no object used twice
    as_yaml = yaml.dump(plain, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=100)
    texts = {"openapi.yaml": as_yaml, "schema/schema.graphql": f"{SCHEMA}\n", LIMITS: limits.page()}
    return {path: text.encode() for path, text in texts.items()}
