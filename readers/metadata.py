"""What a file's comments and legends say of the sector: its place, name and subsector names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from readers.headers import may_be_header
from readers.report import Report, quote
from readers.rows import has_uwp
from schema.addresses import LETTERS, SectorAddress

PLACE_LINE = 5  # in our .sec and TravellerMap's, where y points coreward

_PLACE = re.compile(r"#\s*+([-+]?[0-9]{1,9}+)\s*+,\s*+([-+]?[0-9]{1,9}+)")
_NAME = re.compile(r"#\s*+(?:Name|Sector|Sector name):(.*)", re.IGNORECASE)
_GALACTIC_NAME = re.compile(r"@SUB-SECTOR:.{0,60} SECTOR:(.*)")
_SUBSECTOR = re.compile(r"#?\s*+Subsector ([A-P]):(.*)", re.IGNORECASE)
_LISTED = re.compile(r"#?\s*+([A-P])(?::\s|\s)\s*+(\S.*)")
_NEXT_LISTED = re.compile(r" (?=[A-P]:? \S)")
_TITLE = re.compile(r"[^\W\d_][\w'!-]{1,19}(?: [\w'!-]{1,20}){0,3}")


class Said(NamedTuple):
    line: int
    text: str


@dataclass
class Metadata:
    sector: SectorAddress | None = None
    name: Said | None = None
    subsector_names: dict[str, Said] = field(default_factory=dict)


def read_metadata(lines: Sequence[str], padding: str, report: Report) -> Metadata:
    """`padding` is the delimiter with which a spreadsheet fills out a comment's row."""
    said = [
        Said(number, line.strip().rstrip(padding))
        for number, line in enumerate(lines, 1)
        if len(line) > 2
    ]
    comments = [line for line in said if line.text.startswith(("#", "@"))]
    heading = _find_heading(comments)
    if heading is not None:
        said = comments = comments[heading:]
    sector = None
    if place := next((line for line in comments if _PLACE.fullmatch(line.text)), None):
        sector = _sector(place, heading is not None or place.line == PLACE_LINE, report)
    names = dict(_listed_subsectors(said))
    names.update(reversed(list(_named_subsectors(said))))
    return Metadata(sector, _name(comments), names)


def read_title(lines: Sequence[str]) -> Said | None:
    """Legacy SEC often opens with the sector's name, alone on its line."""
    text = lines[0].strip()
    is_title = _TITLE.fullmatch(text) and not has_uwp(text) and not may_be_header(text)
    return Said(1, text) if is_title else None


def _find_heading(comments: list[Said]) -> int | None:
    """Where `# x,y` stands between `# <name>` and `# Name: <name>`.

    What is above it is a user's free text, which may look like anything.
    """
    for at in range(1, len(comments) - 1):
        if _PLACE.fullmatch(comments[at].text):
            name = comments[at - 1].text.removeprefix("# ")
            if comments[at + 1].text == f"# Name: {name}":
                return at
    return None


def _sector(said: Said, y_is_coreward: bool, report: Report) -> SectorAddress | None:
    x, y = (int(part.strip()) for part in said.text.removeprefix("#").split(","))
    try:
        return SectorAddress.parse(f"{x},{-y if y_is_coreward else y}")
    except ValueError as error:
        report.bad_field(said.line, f"{quote(said.text)} is passed over: {error}.")
        return None


def _name(comments: list[Said]) -> Said | None:
    for pattern in (_NAME, _GALACTIC_NAME):
        for line, text in comments:
            if (found := pattern.fullmatch(text)) and found[1].strip():
                return Said(line, found[1].strip())
    return None


def _named_subsectors(said: list[Said]) -> Iterator[tuple[str, Said]]:
    for line, text in said:
        if (found := _SUBSECTOR.fullmatch(text)) and found[2].strip():
            yield found[1].upper(), Said(line, found[2].strip())


def _one_to_a_line(said: list[Said]) -> Iterator[Said]:
    """Some files list subsectors as they lie on the map, four to a line."""
    for line in said:
        parts = _NEXT_LISTED.split(line.text, maxsplit=4)
        yield from (Said(line.line, part.strip()) for part in parts) if len(parts) == 4 else [line]


def _listed_subsectors(said: list[Said]) -> Iterator[tuple[str, Said]]:
    """Lines like `A: Name`. Only all sixteen in a row are surely no legend of bases."""
    names: list[Said] = []
    for line, text in _one_to_a_line(said):
        found = _LISTED.fullmatch(text)
        if not found or found[1] != LETTERS[len(names)]:
            names = []
        if found and found[1] == LETTERS[len(names)]:
            names.append(Said(line, found[2].partition("  ")[0]))  # a file's name may follow
        if len(names) == len(LETTERS):
            yield from zip(LETTERS, names, strict=True)
            return
