"""The links, borders and polities in our own JSON of a sector or a subsector."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from readers.metadata import Metadata, moved
from readers.report import Concern, Report
from readers.sector_xml import border_hex
from readers.stylesheets import read_colour
from schema.addresses import DEFAULT_SECTOR, SECTOR_PATTERN, Hex, SectorAddress
from schema.sector_files import FileBorder, FileLink

T = TypeVar("T")
Object = dict[str, Any]

_REACH = DEFAULT_SECTOR.area.grown(360)  # nine sectors, as in XML


def read_json_metadata(document: object, metadata: Metadata, report: Report) -> None:
    """Add them to the metadata. Any other JSON has none."""
    for key in ("sector", "subsector"):
        match document.get(key) if isinstance(document, dict) else None:
            case dict({"address": str(address)}) as region:
                if re.fullmatch(SECTOR_PATTERN, place := address.rpartition("@")[2]):
                    _read(region, SectorAddress.parse(place), metadata, report)
                    return


def _read(region: Object, sector: SectorAddress, metadata: Metadata, report: Report) -> None:
    def each(key: str, read: Callable[[Object], T]) -> Iterator[T]:
        items = region.get(key)
        for number, item in enumerate(items if isinstance(items, list) else (), 1):
            try:
                yield read(item)
            except (ValueError, LookupError, TypeError, AttributeError):
                detail = f"Item {number} of `{key}` is left out: it is not as we write one."
                report.note(None, Concern.METADATA, detail)

    def text(value: object) -> str | None:
        return (isinstance(value, str) and report.safe(None, "metadata's text", value)) or None

    def colour_of(item: Object) -> str | None:
        return read_colour(text(item.get("colour")), report)

    def polity(item: Object) -> tuple[str | None, tuple[str | None, str | None]]:
        return text(item["code"]), (text(item["name"]), colour_of(item))

    def link(item: Object) -> FileLink:
        start, end = (_end(item[which]["address"], sector) for which in ("start", "end"))
        kind, allegiance = text(item.get("kind")), text(item.get("allegiance"))
        return FileLink(start, end, kind, allegiance, colour_of(item))

    def border(item: Object) -> FileBorder:
        if not (isinstance(item["path"], list) and item["path"]):
            raise ValueError
        path = tuple(map(border_hex, item["path"]))
        code, at = text(item.get("allegiance")), item.get("label_position")
        _, colour = polities.get(code, (None, None))
        return FileBorder(path, code, None, colour, border_hex(at) if at else None)

    polities = dict(each("polities", polity))
    names = {code: name for code, (name, _) in polities.items() if code and name and name != code}
    metadata.allegiances |= names
    metadata.links += each("links", link)
    metadata.borders += each("borders", border)


def _end(address: str, sector: SectorAddress) -> Hex:
    if not _REACH.holds(hex := moved(Hex.parse(address), sector, DEFAULT_SECTOR)):
        raise ValueError
    return hex
