"""What a file's comments and legends say of the sector: its place, names, allegiances and links."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from readers.headers import may_be_header
from readers.metadata import Metadata
from readers.report import Report, quote
from readers.rows import has_uwp
from schema.addresses import LETTERS, NUMBER_PATTERN, Hex, SectorAddress
from schema.sector_files import FileLink

PLACE_LINE = 5  # in our .sec and TravellerMap's, where y points coreward

_PLACE = re.compile(r"#\s*+([-+]?[0-9]{1,9}+)\s*+,\s*+([-+]?[0-9]{1,9}+)")
_NAME = re.compile(r"#\s*+(?:Name|Sector|Sector name):\s*+(.+)", re.IGNORECASE)
_GALACTIC_NAME = re.compile(r"@SUB-SECTOR:.{0,60} SECTOR:\s*+(.+)")
_SUBSECTOR = re.compile(r"#?\s*+Subsector ([A-P]):\s*+(.+)", re.IGNORECASE)
_ALLEGIANCE = re.compile(r'#\s*+Alleg:\s*+([^\s:]{2,4}):\s*+"(.+)"')
_LISTED = re.compile(r"#?\s*+([A-P])(?::\s|\s)\s*+(\S.*)")
_NEXT_LISTED = re.compile(r" (?=[A-P]:? \S)")
_TITLE = re.compile(r"[^\W\d_][\w'!-]{1,19}(?: [\w'!-]{1,20}){0,3}")
_may_matter = re.compile(
    r"\s*+(?:[#@]|[A-P]:?\s|(?i:subsector)|[0-9]{4}[-\u2013 ]++[0-9]{4})"
).match

# Two hexes, and perhaps a word or two for the kind of link.
is_link = re.compile(
    rf"\s*+({NUMBER_PATTERN})[-\u2013 ]{{1,3}}({NUMBER_PATTERN})"
    r"(?:\s++([A-Za-z][-A-Za-z]*+(?: [A-Za-z]++)?))?\s*+"
).fullmatch


class Line(NamedTuple):
    number: int
    text: str


def read_comments(lines: Sequence[str], padding: str, report: Report) -> Metadata:
    """Read metadata from comments.

    `padding` is the delimiter that a spreadsheet adds after them.
    """
    notable = [
        Line(number, line.strip().rstrip(padding))
        for number, line in enumerate(lines, 1)
        if len(line) > 2 and _may_matter(line)
    ]
    comments = [line for line in notable if line.text.startswith(("#", "@"))]
    links = [link for line in notable if (link := _link(line, report))]
    heading = _find_heading(comments)
    if heading is not None:
        notable = comments = comments[heading:]
    metadata = Metadata(links=links)
    if place := next((line for line in comments if _PLACE.fullmatch(line.text)), None):
        metadata.sector = _sector(place, heading is not None or place.number == PLACE_LINE, report)
    if names := _matches(_NAME, comments) or _matches(_GALACTIC_NAME, comments):
        number, name = names[0]
        metadata.names = [report.safe(number, "sector's name", name[1].strip())]
    subsectors = dict(_listed_subsectors(notable))
    for number, found in reversed(_matches(_SUBSECTOR, notable)):  # the first holds
        subsectors[found[1].upper()] = Line(number, found[2].strip())
    for letter, (number, text) in subsectors.items():
        metadata.subsector_names[letter] = report.safe(number, "subsector's name", text)
    for number, found in _matches(_ALLEGIANCE, comments):
        if found[1] != found[2]:
            code, meaning = (report.safe(number, "allegiance", part) for part in found.groups())
            metadata.allegiances[code] = meaning
    return metadata


def read_title(lines: Sequence[str]) -> list[str]:
    """Legacy SEC often opens with the sector's name, alone on its line."""
    text = lines[0].strip()
    is_title = _TITLE.fullmatch(text) and not has_uwp(text) and not may_be_header(text)
    return [text] if is_title else []


def _link(line: Line, report: Report) -> FileLink | None:
    if not (found := is_link(line.text)):
        return None
    kind = found[3] and report.safe(line.number, "link's kind", found[3])
    return FileLink(Hex.parse(found[1]), Hex.parse(found[2]), kind)


def _find_heading(comments: list[Line]) -> int | None:
    """Find where `# x,y` stands between `# <name>` and `# Name: <name>`.

    What is above it is a user's free text, which may look like anything.
    """
    for at in range(1, len(comments) - 1):
        if _PLACE.fullmatch(comments[at].text):
            name = comments[at - 1].text.removeprefix("# ")
            if comments[at + 1].text == f"# Name: {name}":
                return at
    return None


def _sector(place: Line, y_is_coreward: bool, report: Report) -> SectorAddress | None:
    x, y = (int(part.strip()) for part in place.text.removeprefix("#").split(","))
    try:
        return SectorAddress.parse(f"{x},{-y if y_is_coreward else y}")
    except ValueError as error:
        report.bad_field(place.number, f"{quote(place.text)} is passed over: {error}.")
        return None


def _matches(pattern: re.Pattern[str], lines: list[Line]) -> list[tuple[int, re.Match[str]]]:
    return [(number, found) for number, text in lines if (found := pattern.fullmatch(text))]


def _one_to_a_line(lines: list[Line]) -> Iterator[Line]:
    """Split lines that list four subsectors side by side, as they lie on the map."""
    for line in lines:
        parts = _NEXT_LISTED.split(line.text, maxsplit=4)
        yield from (
            (Line(line.number, part.strip()) for part in parts) if len(parts) == 4 else [line]
        )


def _listed_subsectors(lines: list[Line]) -> Iterator[tuple[str, Line]]:
    """Find lines like `A: Name`. Fewer than sixteen in a row could be a legend of bases."""
    names: list[Line] = []
    for line, text in _one_to_a_line(lines):
        found = _LISTED.fullmatch(text)
        if not found or found[1] != LETTERS[len(names)]:
            names = []
        if found and found[1] == LETTERS[len(names)]:
            names.append(Line(line, found[2].partition("  ")[0]))  # a file's name may follow
        if len(names) == len(LETTERS):
            yield from zip(LETTERS, names, strict=True)
            return
