"""The OpenAPI document as YAML."""

import re
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    """Quotes a hex like 0608, which is text in PyYAML's YAML 1.1 and a number in OpenAPI's 1.2."""


_Dumper.add_implicit_resolver("tag:yaml.org,2002:int", re.compile("^[0-9]+$"), "0")


def to_yaml(document: dict[str, Any]) -> bytes:
    """The document is as read from JSON: two nodes that were one object would make an alias."""
    text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return text.encode()
