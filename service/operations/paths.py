"""Guesses which path was meant by one that leads nowhere."""

import re
from collections import defaultdict

from schema.parameters import likeliest
from service.operations.registry import OPERATIONS

STAR_MAP = "/map.html"
BELOW_SEED = re.compile("/v1/([^/]*)(.*)", re.DOTALL)
SUFFIX = re.compile(r"\.[A-Za-z]{1,8}$")

_LONGEST_WORD = 20


def _words() -> dict[tuple[str, ...], set[str]]:
    """Collect the words that may follow each start of a path, with "" for an address."""
    following: dict[tuple[str, ...], set[str]] = defaultdict(set, {(): {"map"}})
    for operation in OPERATIONS:
        steps = re.sub("{.*?}", "", operation.path).split("/")[3:]
        for at, step in enumerate(steps):
            following[tuple(steps[:at])].add(step)
    return dict(following)


_FOLLOWING = _words()


def likeliest_path(path: str, format: str = "") -> str | None:
    """Respell a path below the seed, or give None. It gets `format` if it has no suffix."""
    stem = SUFFIX.sub("", path.rstrip("/"))
    suffix = path.rstrip("/")[len(stem) :] or (format and f".{format}")
    steps = stem.split("/")[1:]
    shape: tuple[str, ...] = ()
    for at, step in enumerate(steps):
        words = _FOLLOWING.get(shape, set())
        if "" in words:
            shape += ("",)
            continue
        is_last = at == len(steps) - 1
        fitting = [each for each in sorted(words) if is_last != ((*shape, each) in _FOLLOWING)]
        if not (word := likeliest(step[:_LONGEST_WORD], fitting)):
            return None
        shape, steps[at] = (*shape, word), word
    meant = STAR_MAP if shape == ("map",) else f"/{'/'.join(steps)}{suffix}"
    return meant if steps and meant != path else None
