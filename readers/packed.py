"""A sector in a URL: `~`, a version, and its values column by column, deflated and in base64url.

Every later release must read each version, so their columns and order never change. Version 2 is
version 1 with further columns at its end. Like values deflate best side by side, which is why a
column holds one field of every world.
"""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import accumulate, pairwise

from readers.fields import WorldReader, read_uwp
from readers.metadata import MOST_BORDER_HEXES, Metadata
from readers.report import Report
from readers.sector_xml import (
    READ_OF_BORDER,
    READ_OF_ROUTE,
    parse_xml,
    read_sector_xml,
    unused_attributes,
)
from readers.stylesheets import read_style
from schema.addresses import DEFAULT_SECTOR, LETTERS, Hex, SectorAddress
from schema.deflated import deflate, inflate
from schema.errors import RefusalError
from schema.limits import FILE_BYTES, PACKED_LENGTH
from schema.overrides import Swings, WorldOverride, fields_of
from schema.sector_files import Attributes, FileBorder, FileLink, SectorFile

MARK, VERSION = "~", "2"

_END_OF_CELL, _END_OF_COLUMN, _BLANK = "\x1f", "\x1e", "\x01"  # an empty cell is None
_WORLD_FIELDS = (
    *("uwp", "name", "remarks", "importance", "economic", "cultural", "resource_units", "nobility"),
    *("bases", "zone", "pbg", "worlds", "allegiance", "stars", "climate", "gas_giants", "size"),
    "note",
)
_END_OF_ATTRIBUTE = "\x1d"
_MOST_CELLS = 60_000  # a full sector with all that its metadata may have comes to 55,000
_COLOR = re.compile("#[0-9a-f]{6}")
_REACH = DEFAULT_SECTOR.area.grown(400)  # metadata can name a hex nine sectors away
_DAMAGED = "the packed atlas is damaged or cut short. Copy the whole link, or import the file again"

Column = Sequence[str | None]


def pack(file: SectorFile) -> str | None:
    """Pack a sector, or return None if the result would be too long for a URL."""
    data = "".join(map(_joined, _columns(file))).encode()
    packed = MARK + VERSION + deflate(data, level=9)
    return packed if len(packed) <= PACKED_LENGTH and len(data) <= FILE_BYTES else None


def unpack(packed: str) -> SectorFile:
    """Read a packed sector, or raise ValueError. Anyone can pack, so every value is checked."""
    if len(packed) > PACKED_LENGTH:
        raise ValueError(
            f"a packed atlas has at most {PACKED_LENGTH:,} characters, not {len(packed):,}."
            " A larger one must be a named atlas"
        )
    version = packed[1:2]
    if version not in ("1", VERSION):
        is_later = version.isdecimal() and version > VERSION
        later = f"it is packed in version {version}, and this server reads up to {VERSION}"
        raise ValueError(later if is_later else _DAMAGED)
    data = inflate(packed[2:], FILE_BYTES, "the packed atlas", _DAMAGED)
    if data.count(_END_OF_CELL.encode()) > _MOST_CELLS:
        raise ValueError("the packed atlas holds more than a sector can")
    try:
        return _read(map(_cells, data.decode().split(_END_OF_COLUMN)), version)
    except RefusalError as refusal:
        raise ValueError(f"the packed atlas is too large. {str(refusal).rstrip('.')}") from None
    except (ValueError, TypeError, LookupError, StopIteration):
        raise ValueError(_DAMAGED) from None


def _joined(column: Iterable[object]) -> str:
    cells = ["" if cell is None else str(cell) or _BLANK for cell in column]
    return _END_OF_CELL.join([*cells, _END_OF_COLUMN])


def _cells(column: str) -> Column:
    return ["" if cell == _BLANK else cell or None for cell in column.split(_END_OF_CELL)[:-1]]


def _columns(file: SectorFile) -> Iterator[Iterable[object]]:
    def steps(hexes: Iterable[Hex]) -> str:
        """Write each hex as the step from the one before, starting at hex 0101."""
        path = [file.sector.hex(1, 1), *hexes]
        return " ".join(f"{to.x - at.x},{to.y - at.y}" for at, to in pairwise(path))

    yield str(file.sector), file.abbreviation, file.name, *file.other_names
    yield [file.subsector_names.get(letter) for letter in LETTERS]
    hexes = sorted(file.worlds)
    places = [(hex.column - 1) * 40 + hex.row for hex in hexes]
    yield [str(place - before) for before, place in pairwise([0, *places])]
    worlds = [file.worlds[hex] for hex in hexes]
    rows = list(map(_values, worlds))
    for field in _WORLD_FIELDS:
        values = [row[field] for row in rows]
        yield () if values.count(None) == len(values) else values

    yield list(file.allegiances)
    yield list(file.allegiances.values())
    yield [steps((link.start, link.end)) for link in file.links]
    for field in ("kind", "allegiance", "colour"):
        yield [getattr(link, field) for link in file.links]
    yield [steps(border.path) for border in file.borders]
    yield [border.label_at and steps([border.label_at]) for border in file.borders]
    for field in ("allegiance", "label", "colour"):
        yield [getattr(border, field) for border in file.borders]

    # Version 2 adds these.
    yield [link.style for link in file.links]
    for drawn in (file.links, file.borders):
        yield [_END_OF_ATTRIBUTE.join(map("=".join, each.unused)) or None for each in drawn]
    yield [file.unused_xml]
    yield [world.swings and "{} {}".format(*world.swings) for world in worlds]


def _values(given: WorldOverride) -> dict[str, object]:
    remarks, giants = given.t5.remarks, given.gas_giants
    return fields_of(given.t5) | {
        "uwp": str(given.uwp or given.unsurveyed),
        "name": given.name,
        "remarks": None if remarks is None else " ".join(remarks),
        "climate": given.climate,
        "gas_giants": giants and (giants[0] if len(giants) == 1 else "yes"),
        "size": None,  # version 1 has the column, which says no more than the UWP
        "note": given.note,
    }


def _read(columns: Iterator[Column], version: str) -> SectorFile:
    report = Report()

    def texts() -> list[str | None]:
        return [cell and report.safe(None, "text", cell) for cell in next(columns)]

    def colours() -> list[str | None]:
        return [cell if cell and _COLOR.fullmatch(cell) else None for cell in next(columns)]

    place, abbreviation, *names = texts()
    sector = SectorAddress.parse(place or "")
    metadata = Metadata(names=list(filter(None, names)), abbreviation=abbreviation)
    metadata.subsector_names = _pairs(LETTERS, texts())
    worlds = _read_worlds(sector, columns, report)
    metadata.allegiances = _pairs(texts(), texts())
    metadata.links = [
        FileLink(start, end, kind, allegiance, colour)
        for (start, end), kind, allegiance, colour in zip(
            _paths(next(columns)), texts(), texts(), colours(), strict=True
        )
    ]
    metadata.borders = [
        FileBorder(path, allegiance, label, colour, at[0] if at else None)
        for path, at, allegiance, label, colour in zip(
            _paths(next(columns)), _paths(next(columns)), texts(), texts(), colours(), strict=True
        )
    ]
    if not all(border.path for border in metadata.borders):
        raise ValueError("a border has no hex")
    if version != "1":
        _read_unused(metadata, columns, report)
        for hex, cell in zip(worlds, next(columns), strict=True):
            if cell:
                swings = Swings(*(abs(int(steps)) for steps in cell.split(" ")))
                worlds[hex] = replace(worlds[hex], swings=swings)
    return metadata.settled(sector, worlds, Report())


def _read_unused(metadata: Metadata, columns: Iterator[Column], report: Report) -> None:
    """Add the styles of links, and the metadata that is only passed on."""

    def attributes(read: Set[str]) -> Iterator[Attributes]:
        for cell in next(columns):
            pairs = (each.partition("=")[::2] for each in (cell or "").split(_END_OF_ATTRIBUTE))
            yield unused_attributes(dict(pairs).items(), read, report)

    styles = map(read_style, next(columns))
    metadata.links = [
        link._replace(style=style, unused=unused)
        for link, style, unused in zip(
            metadata.links, styles, [*attributes(READ_OF_ROUTE)], strict=True
        )
    ]
    metadata.borders = [
        border._replace(unused=unused)
        for border, unused in zip(metadata.borders, attributes(READ_OF_BORDER), strict=True)
    ]
    if xml := next(columns)[0]:
        try:
            passed_on = read_sector_xml(parse_xml(xml.encode()), report)
        except RefusalError as refusal:
            raise ValueError(refusal) from None
        metadata.stylesheet, metadata.unused_xml = passed_on.stylesheet, passed_on.unused_xml


def _read_worlds(
    sector: SectorAddress, columns: Iterator[Column], report: Report
) -> dict[Hex, WorldOverride]:
    hexes, gaps = sector.area.hexes(), [int(gap or "") for gap in next(columns)]
    if min(gaps) < 1:
        raise ValueError("the hexes are out of order")
    fields = {field: column for field in _WORLD_FIELDS if (column := next(columns))}
    worlds, reader = {}, WorldReader(report)
    for place, *values in zip(accumulate(gaps), *fields.values(), strict=True):
        cells = {
            field: cell for field, cell in zip(fields, values, strict=True) if cell is not None
        }
        if read_uwp(cells["uwp"]) != cells["uwp"]:
            raise ValueError("a world has no UWP")
        worlds[hexes[place - 1]] = reader.read(0, cells)
    return worlds


def _pairs(keys: Iterable[str | None], values: Column) -> dict[str, str]:
    return {key: value for key, value in zip(keys, values, strict=True) if key and value}


def _paths(column: Column) -> list[tuple[Hex, ...]]:
    if sum(cell.count(",") for cell in column if cell) > MOST_BORDER_HEXES:
        raise ValueError("there are too many hexes")
    return [_path(cell) if cell else () for cell in column]


def _path(steps: str) -> tuple[Hex, ...]:
    at, path = DEFAULT_SECTOR.hex(1, 1), []
    for step in steps.split(" "):
        across, down = map(int, step.split(","))
        path.append(at := Hex(at.x + across, at.y + down))
        if not _REACH.holds(at):
            raise ValueError("a hex is too far away")
    return tuple(path)
