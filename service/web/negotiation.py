"""What a client prefers, by its Accept and Accept-Encoding headers (RFC 9110, section 12)."""

import re

from starlette.types import Scope

_WEIGHT = re.compile(r";\s*q=([01](?:\.[0-9]*)?)")


def weights(scope: Scope, header: bytes) -> dict[str, float]:
    """Each choice that the header's lines name, with its weight from 0 (refused) to 1."""
    lines = [value for name, value in scope["headers"] if name == header]
    choices = b",".join(lines).decode("latin-1").lower().split(",") if lines else ()
    return {
        choice.partition(";")[0].strip(): float(q[1]) if (q := _WEIGHT.search(choice)) else 1
        for choice in choices
    }
