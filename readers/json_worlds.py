"""Worlds in JSON: our own answers, TravellerMap's, and any list of objects with a hex and a UWP."""

import re
from collections.abc import Iterator
from typing import Any

import orjson

from readers.cells import CellReader
from readers.delimited import note_unknown
from readers.fields import read_hex
from readers.headers import find_columns, is_header
from readers.json_metadata import read_json_metadata
from readers.metadata import Metadata
from readers.places import in_subsector
from readers.report import Concern, Report, counted, quote
from readers.rows import Row
from schema.addresses import SECTOR_PATTERN, SUBSECTOR_PATTERN, Hex
from schema.sector_files import FileLink
from schema.spreadsheets import guarded

Object = dict[str, Any]

is_json = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"').match

MOST_WORLDS, MOST_KEYS = 10_000, 256
_TOO_LARGE = f"JSON has at most {MOST_WORLDS:,} worlds, with {MOST_KEYS} keys among them."
_DEEPEST = 6
_LETTER = re.compile("[A-Pa-p]")
_OURS = ("address", "hex", "name", "uwp", "note")
# TravellerMap's fields that follow from the others, in lower case.
_DERIVED = {
    *("ss", "quadrant", "worldx", "worldy", "legacybasecode"),
    *("calculatedimportance", "allegiancename"),
}


def read_json(text: str, report: Report) -> tuple[list[Row], Metadata]:
    """Read the worlds and what stands around them. A row's line is its world's number."""
    try:
        document = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise report.refusal(f"The file is JSON that breaks off or is wrong at {where}.") from None

    metadata, rows = Metadata(), []
    titles: dict[str, None] = {}
    readers: dict[tuple[str, ...], CellReader] = {}
    for number, world in enumerate(_worlds(document, metadata, report, _DEEPEST), 1):
        if number > MOST_WORLDS or len(titles) + len(world) > MOST_KEYS:
            raise report.refusal(_TOO_LARGE)
        fields = _ours(world) if isinstance(world.get("t5"), dict) else _theirs(world, metadata)
        fields = fields if "hex" in fields else {"hex": _number(fields)} | fields
        titles |= dict.fromkeys(fields)
        values = [guarded(_text(value)) for value in fields.values()]
        if (keys := tuple(fields)) not in readers:
            columns = find_columns(keys)
            readers[keys] = CellReader(
                columns if is_header(columns) else {"uwp": len(keys)} | columns
            )
        rows.append(readers[keys].row(number, ",".join(values), values))
    if not rows:
        raise report.refusal("The file is JSON, and has no object with a hex and a UWP.")
    note_unknown(list(titles), report)
    read_json_metadata(document, metadata, report)
    for code, name in metadata.allegiances.items():
        metadata.allegiances[code] = report.safe(None, "allegiance's name", name)
    return rows, metadata


def _worlds(value: object, metadata: Metadata, report: Report, depth: int) -> Iterator[Object]:
    if isinstance(value, dict):
        value = {key.lower(): inner for key, inner in value.items()}
        if "uwp" in value or "hex" in value or ("starport" in value and "size" in value):
            yield value
            return
        if isinstance(value.get("sector"), dict):
            value.pop("subsector", None)  # an import's answer has these worlds twice
        letter = _subsector_letter(value)
        _take_name(value, metadata, report)
        if "address" not in value:
            _take_wrapper(value, letter, metadata, report)
        inside = [_with_hex(key, inner) for key, inner in value.items()]
        for world in _worlds(inside, metadata, report, depth):
            yield {"subsectorletter": letter} | world if letter else world
        return
    if isinstance(value, list) and depth:
        for inner in value:
            if inner and isinstance(inner, dict | list):
                yield from _worlds(inner, metadata, report, depth - 1)


def _with_hex(key: str, value: object) -> object:
    """Give an object the hex that is its key."""
    return {"hex": key} | value if isinstance(value, dict) and read_hex(key) else value


def _subsector_letter(wrapper: Object) -> str:
    letters = (wrapper.get(key) for key in ("subsectorletter", "subsector_letter", "subsector"))
    return next((it.upper() for it in letters if isinstance(it, str) and _LETTER.fullmatch(it)), "")


def _take_wrapper(wrapper: Object, letter: str, metadata: Metadata, report: Report) -> None:
    """Take the names and links that another program writes around its list of worlds."""
    texts = {key: value for key, value in wrapper.items() if isinstance(value, str)}
    name, sector = texts.get("name"), texts.get("sector") or texts.get("sectorname")
    if name and letter:
        metadata.subsector_names[letter] = report.safe(None, "subsector's name", name)
    elif name and sector:
        report.note(None, Concern.METADATA, f"The name {quote(name)} has no subsector's letter.")
    if (sector := sector or (None if letter else name)) and not metadata.names:
        metadata.names = [report.safe(None, "sector's name", sector)]
    for key, links in wrapper.items():
        if key.endswith(("routes", "links", "lanes")) and isinstance(links, list):
            found = [link for each in links if (link := _link(each, letter))]
            metadata.links += found
            if lost := len(links) - len(found):
                detail = f"Left out of {quote(key)}: {counted(lost, 'link')} without two hexes."
                report.note(None, Concern.METADATA, detail)


def _link(value: object, letter: str) -> FileLink | None:
    match value:
        case {"from": start, "to": end} | {"start": start, "end": end} | [start, end]:
            numbers = [read_hex(_text(each).zfill(4)) for each in (start, end)]
            ends = [Hex.parse(in_subsector(number, letter)) for number in numbers if number]
            return FileLink(ends[0], ends[1]) if len(ends) == 2 else None
    return None


def _take_name(region: Object, metadata: Metadata, report: Report) -> None:
    address, name = region.get("address"), region.get("name")
    if isinstance(address, str) and isinstance(name, str):
        if re.fullmatch(SECTOR_PATTERN, address):
            metadata.names = [report.safe(None, "sector's name", name)]
        elif re.fullmatch(SUBSECTOR_PATTERN, address):
            letter = address[0].upper()
            metadata.subsector_names[letter] = report.safe(None, "subsector's name", name)


def _ours(world: Object) -> Object:
    fields: Object = {key: world[key] for key in _OURS if key in world} | world["t5"]
    for key, part in (("climate", "code"), ("size", "value"), ("polity", "name")):
        inner = world.get(key)
        fields[key] = inner.get(part) if isinstance(inner, dict) else None
    if isinstance(climate := world.get("climate"), dict):
        fields |= {key: climate.get(key) for key in ("seasonal_swing", "day_night_swing")}
    return fields


def _theirs(world: Object, metadata: Metadata) -> Object:
    fields = {key: value for key, value in world.items() if key not in _DERIVED}
    if isinstance(world.get("subsector"), int):  # TravellerMap's index of it
        del fields["subsector"]
    match world:
        case {"worldx": int(x), "worldy": int(y)}:
            fields["address"] = str(Hex(x, y))
    match world:
        case {"allegiance": str(code), "allegiancename": str(name)} if code.isalnum() and name:
            metadata.allegiances[code] = name
    return fields


def _number(fields: Object) -> str:
    return _text(fields.pop("location", None) or fields.get("address")).partition("@")[0]


def _text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(item for item in value if isinstance(item, str))
    return "" if value is None or isinstance(value, dict) else str(value)
