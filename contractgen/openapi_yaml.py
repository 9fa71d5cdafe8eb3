"""The OpenAPI document as YAML."""

import re
from collections.abc import Iterator
from io import StringIO
from itertools import chain
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    """Quotes a hex like 0608, which is text in PyYAML's YAML 1.1 and a number in OpenAPI's 1.2."""


_Dumper.add_implicit_resolver("tag:yaml.org,2002:int", re.compile("^[0-9]+$"), "0")


def to_yaml(document: dict[str, Any]) -> bytes:
    """By way of events, since `yaml.dump` would first build a tree of many megabytes."""
    start = yaml.StreamStartEvent(), yaml.DocumentStartEvent()
    end = yaml.DocumentEndEvent(), yaml.StreamEndEvent()
    events = chain(start, _events(document, _Dumper(StringIO())), end)
    text: str = yaml.emit(events, Dumper=_Dumper, allow_unicode=True, width=100)
    return text.encode()


def _events(value: object, dumper: Any) -> Iterator[yaml.Event]:
    if isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, implicit=True)
        for part in chain.from_iterable(value.items()):
            yield from _events(part, dumper)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list):
        yield yaml.SequenceStartEvent(None, None, implicit=True)
        for part in value:
            yield from _events(part, dumper)
        yield yaml.SequenceEndEvent()
    else:
        node = dumper.represent_data(value)
        needs_no_quotes = node.tag == dumper.resolve(yaml.ScalarNode, node.value, (True, False))
        yield yaml.ScalarEvent(None, node.tag, (needs_no_quotes, True), node.value)
