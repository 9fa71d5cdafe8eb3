"""A referee's edits, written `hex:name:uwp:climate;…` so that a campaign fits in a URL."""

from collections.abc import Mapping
from types import MappingProxyType

from schema.addresses import Hex, short
from schema.errors import invalid
from schema.given import Given
from schema.text import read_name
from schema.uwp import ClimateCode, Uwp

Edits = Mapping[Hex, Given]

MOST_EDITS = 100
NO_EDITS: Edits = MappingProxyType({})
EMPTY = "-"


def parse_edits(text: str) -> Edits:
    entries = [entry for entry in text.split(";") if entry.strip()]
    if len(entries) > MOST_EDITS:
        raise ValueError(f"a list has at most {MOST_EDITS} edits, not {len(entries)}")
    edits: Edits = {}
    for number, entry in enumerate(entries, 1):
        try:
            edits = amend(edits, *_parse_edit(entry))
        except ValueError as error:
            raise ValueError(f"in edit {number} ({entry[:60]!r}), {error}") from None
    return edits


def write_edits(edits: Edits) -> str | None:
    return ";".join(_write_edit(hex, given) for hex, given in edits.items()) or None


def amend(edits: Edits, hex: Hex, change: Given) -> Edits:
    """Add an edit. Of two edits of one hex, the later holds wherever it says something."""
    earlier = edits.get(hex)
    if earlier is None and len(edits) >= MOST_EDITS:
        raise invalid("edit", f"a list has at most {MOST_EDITS} edits, and this would be one more")
    if earlier and earlier.empty and not change.uwp:
        change = earlier
    elif earlier and not change.empty:
        change = Given(
            change.name or earlier.name,
            change.uwp or earlier.uwp,
            change.climate or earlier.climate,
        )
    return {**edits, hex: change}


def read_world_name(text: str) -> str:
    name = read_name(text)
    if name == EMPTY:
        raise ValueError(f"a name cannot be {EMPTY}, which in an edit empties the hex")
    return name


def _parse_edit(entry: str) -> tuple[Hex, Given]:
    address, *parts = (part.strip() for part in entry.split(":"))
    hex = Hex.parse(address)
    if len(parts) > 3:
        raise ValueError("an edit is hex:name:uwp:climate, with no further parts")
    name, uwp, climate = parts + [""] * (3 - len(parts))
    if name + uwp == EMPTY and not climate:
        return hex, Given(empty=True)
    return hex, Given(
        read_world_name(name) if name else None,
        Uwp.parse(uwp) if uwp else None,
        ClimateCode.parse(climate) if climate else None,
    )


def _write_edit(hex: Hex, given: Given) -> str:
    parts = (EMPTY,) if given.empty else (given.name, given.uwp, given.climate)
    return ":".join([short(hex), *(str(part or "") for part in parts)]).rstrip(":")
