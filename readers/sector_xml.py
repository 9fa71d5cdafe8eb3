"""TravellerMap's metadata in XML: a sector's place, names, allegiances, borders and routes."""

import re
from collections.abc import Callable, Iterable, Iterator, Set
from functools import partial
from typing import TypeVar
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from readers.cells import without_full_width
from readers.decoding import decode
from readers.metadata import Metadata, moved
from readers.report import Concern, Report, quote, unreadable
from readers.stylesheets import read_colour, read_style, read_stylesheet
from schema.addresses import DEFAULT_SECTOR, LETTERS, Hex, SectorAddress
from schema.sector_files import Attributes, FileBorder, FileLink

T = TypeVar("T")

MOST_TAGS = 50_000

_NUMBER = re.compile("[0-9]{1,4}")
_OFFSET = re.compile("[-+]?[0-9]")
_ATTRIBUTE = re.compile("[A-Za-z]{1,40}")

_LAST_OF_BORDER = 33, 41  # the column and row just outside the sector
_LAST_OF_ROUTE = 64, 80  # those of the next sector
_ENDS = [f"{end}{part}" for end in ("Start", "End") for part in ("", "OffsetX", "OffsetY")]
READ_OF_ROUTE = frozenset({*_ENDS, "Type", "Allegiance", "Color"})
READ_OF_BORDER = frozenset({"Allegiance", "Label", "Color"})
# These would be wrong in an export, which has its own place, files, routes and borders.
_NOT_PASSED_ON = frozenset({"X", "Y", "DataFile", "MetadataFile", "Route", "Border"})


def parse_xml(data: bytes) -> Element:
    text = (decode(data) or "").strip()
    if "<!DOCTYPE" in text:  # its entities could swell without bound, or name a file
        raise unreadable("The metadata has a DOCTYPE, which is not read. Remove it.")
    if text.count("<") > MOST_TAGS:
        raise unreadable(f"The metadata has more than {MOST_TAGS:,} tags.")
    try:
        return fromstring(text)
    except (ParseError, ValueError) as error:
        raise unreadable(f"The metadata is not well-formed XML: {error}.") from None


def read_heading(sector: Element, report: Report) -> Metadata:
    """Read only what places a sector among others: its place, names, borders and stylesheet."""
    if sector.tag != "Sector":
        raise unreadable(f"The metadata is a {quote(sector.tag)} element, and no 'Sector'.")
    names = [_safe(name.text, report) for name in sector.iterfind("Name")]
    metadata = Metadata(names=[name for name in names if name])
    metadata.abbreviation = _safe(without_full_width(sector.get("Abbreviation", "")), report)
    x, y = sector.findtext("X", "").strip(), sector.findtext("Y", "").strip()
    try:
        metadata.sector = SectorAddress.parse(f"{x},{y}") if x or y else None
    except ValueError as error:
        report.note(None, Concern.METADATA, f"The metadata's X and Y are passed over: {error}.")
    metadata.borders = list(_each(sector, "Borders/Border", _border, report))
    metadata.stylesheet = read_stylesheet(sector.findtext("Stylesheet", ""), report)
    return metadata


def read_sector_xml(sector: Element, report: Report) -> Metadata:
    metadata = read_heading(sector, report)
    subsectors = _each(sector, "Subsectors/Subsector", _subsector, report)
    metadata.subsector_names = {letter: name for letter, name in subsectors if name}
    for element in sector.iterfind("Allegiances/Allegiance"):
        if (code := _safe(element.get("Code"), report)) and (name := _safe(element.text, report)):
            metadata.allegiances[code] = name
    metadata.links = list(_each(sector, "Routes/Route", _link, report))
    metadata.unused_xml = tostring(_passed_on(sector), encoding="unicode")
    return metadata


def unused_attributes(
    attributes: Iterable[tuple[str, str]], read: Set[str], report: Report
) -> Attributes:
    """Keep the attributes that we do not read, to be written again in an export."""
    return tuple(
        (name, text)
        for name, value in attributes
        if name not in read and _ATTRIBUTE.fullmatch(name) and (text := _safe(value, report))
    )


def _passed_on(element: Element, depth: int = 2) -> Element:
    """Copy what an export repeats. The schema has two levels, and any deeper text is joined."""
    copy = Element(element.tag, element.attrib)
    if depth and len(element) and element.tag != "Credits":
        copy.extend(_passed_on(it, depth - 1) for it in element if it.tag not in _NOT_PASSED_ON)
    else:
        copy.text = " ".join("".join(element.itertext()).split())
    return copy


def _each(
    sector: Element, path: str, read: Callable[[Element, Report], T], report: Report
) -> Iterator[T]:
    """Read the elements at a path, with a warning for each that cannot be read."""
    for number, element in enumerate(sector.iterfind(path), 1):
        try:
            yield read(element, report)
        except ValueError as error:
            detail = f"{element.tag} {number} of the metadata is left out: {error}."
            report.note(None, Concern.METADATA, detail)


def _safe(text: str | None, report: Report) -> str | None:
    return report.safe(None, "metadata's text", " ".join((text or "").split())) or None


def _subsector(subsector: Element, report: Report) -> tuple[str, str | None]:
    letter = subsector.get("Index", "").upper()
    if len(letter) != 1 or letter not in LETTERS:
        raise ValueError(f"its Index {quote(letter)} is no letter from A to P")
    return letter, _safe(subsector.text, report)


def _border(border: Element, report: Report) -> FileBorder:
    path = tuple(map(border_hex, (border.text or "").split()))
    if not path:
        raise ValueError("it lists no hex")
    position = border.get("ShowLabel") != "false" and border.get("LabelPosition")
    read = READ_OF_BORDER | {"LabelPosition"} if position else READ_OF_BORDER
    return FileBorder(
        path,
        _safe(border.get("Allegiance"), report),
        _safe(border.get("Label"), report),
        read_colour(border.get("Color"), report),
        border_hex(position) if position else None,
        unused_attributes(border.items(), read, report),
    )


def _link(route: Element, report: Report) -> FileLink:
    style = read_style(route.get("Style"))
    return FileLink(
        _end(route, "Start"),
        _end(route, "End"),
        _safe(route.get("Type"), report),
        _safe(route.get("Allegiance"), report),
        read_colour(route.get("Color"), report),
        style,
        unused_attributes(
            route.items(), READ_OF_ROUTE | {"Style"} if style else READ_OF_ROUTE, report
        ),
    )


def _end(route: Element, which: str) -> Hex:
    offsets = [route.get(f"{which}Offset{axis}", "0").strip() for axis in "XY"]
    if not all(map(_OFFSET.fullmatch, offsets)):
        raise ValueError("an offset is a number of sectors from -9 to 9")
    hex = _hex(route.get(which, ""), _LAST_OF_ROUTE)
    return moved(hex, DEFAULT_SECTOR, SectorAddress(*map(int, offsets)))


def _hex(text: str, last: tuple[int, int]) -> Hex:
    """Read a hex. A column or row of 00, or past 32 or 40, lies in the next sector."""
    if _NUMBER.fullmatch(text.strip()):
        column, row = divmod(int(text), 100)
        if column <= last[0] and row <= last[1]:
            return DEFAULT_SECTOR.hex(column, row)
    raise ValueError(f"{quote(text)} is no hex from 0000 to {last[0]}{last[1]}")


border_hex = partial(_hex, last=_LAST_OF_BORDER)
