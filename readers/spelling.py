"""Respells the hexes and UWPs of a list that writes them in its own way. No column moves."""

import re

from readers.rows import MOST_JUDGED, UWP, has_uwp

# The supplements of 1979-81 have spaces where the hyphen now stands, and some lists a spaced dash.
_SPACED_UWP = re.compile(
    r"(?<!\S)([A-HXY][0-9ARS][0-9A-Z]{5})([ \u00a0]{1,4}+(?:[-\u2013\u2014] {1,4})?)"
    r"([0-9A-Z]|[12][0-9])(?!\S)"
)
_DASH = r"[-\u2013\u2014]"
_DASHED_HEAD = re.compile(
    rf"\s*+(?i:hex )?[0-9]{{4}} {_DASH} (?:.{{1,60}}? {_DASH} {UWP}|(?i:empty)\W*+$)"
)
_DIVIDING_DASH = re.compile(f"(?<= ){_DASH}(?= )")
_HEX_LABEL = re.compile(r"^(\s*+)(?i:hex) ([0-9]{4}):?(?= )")
_PUNCTUATED = r"[\[(]?([0-9]{2})[-.\u2013]?([0-9]{2})[\])]?"
_PLAIN_HEX = re.compile(rf"^\s*+[0-9]{{4}}\s|[0-9]{{4}}\s++{UWP}")
_HEX_BEFORE_UWP = re.compile(rf"(?<![^\s]){_PUNCTUATED}(?=\s++{UWP})")
_LEADING_HEX = re.compile(rf"^\s*+{_PUNCTUATED}(?=\s)")
_SHORTEST_ROW = len("0101 A788899 C")


def spaced_uwps(lines: list[str], worlds: list[str]) -> list[str]:
    """Find what parts the UWP from its tech level, if more rows have a gap there than a hyphen."""
    if len(worlds) == MOST_JUDGED:
        return []
    hyphened = set(worlds)
    rows = (line for line in lines if len(line) >= _SHORTEST_ROW and line not in hyphened)
    gaps = [found[2] for line in rows if (found := _SPACED_UWP.search(line))]
    return gaps if len(gaps) > len(worlds) else []


def with_hyphens(lines: list[str]) -> list[str]:
    """Join each UWP to its tech level with a hyphen."""

    def join(found: re.Match[str]) -> str:
        return f"{found[1]}-{found[3]}".ljust(len(found[0]))

    return [_SPACED_UWP.sub(join, line, count=1) if line else line for line in lines]


def with_plain_hexes(lines: list[str], worlds: list[str]) -> list[str]:
    """Respell hexes in brackets, with a dot or a dash inside, or as in `Hex 0101 - Name - `."""
    if all(_plain_hex(line) == line for line in worlds):
        return lines
    return [_plain_hex(line) if len(line) > len("0101 - ") else line for line in lines]


def _plain_hex(line: str) -> str:
    if _DASHED_HEAD.match(line):
        line = _DIVIDING_DASH.sub(" ", line)
    line = _HEX_LABEL.sub(r"\1\2", line)
    if _PLAIN_HEX.search(line) or not has_uwp(line):
        return line
    found = _HEX_BEFORE_UWP.search(line) or _LEADING_HEX.match(line)
    if not found:
        return line
    return line[: found.start()] + (found[1] + found[2]).ljust(len(found[0])) + line[found.end() :]
