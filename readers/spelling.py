"""Respells the hexes and UWPs of a list that writes them in its own way. No column moves."""

import re

from readers.rows import SAMPLE, UWP, has_uwp

# The supplements of 1979-81 have a space where the hyphen now stands.
_SPACED_UWP = re.compile(r"(?<!\S)([A-HXY][0-9ARS][0-9A-Z]{5})[ \u00a0](?=[0-9A-Z](?!\S))")
_PUNCTUATED = r"[\[(]?([0-9]{2})[-.\u2013]?([0-9]{2})[\])]?"
_PLAIN_HEX = re.compile(rf"^\s*+[0-9]{{4}}\s|[0-9]{{4}}\s++{UWP}")
_HEX_BEFORE_UWP = re.compile(rf"(?<![^\s]){_PUNCTUATED}(?=\s++{UWP})")
_LEADING_HEX = re.compile(rf"^\s*+{_PUNCTUATED}(?=\s)")


def is_booklet(lines: list[str], sample: list[str]) -> bool:
    """Whether more rows have a space before the tech level than a hyphen."""
    if len(sample) == SAMPLE:
        return False
    return sum(1 for line in lines if len(line) > 12 and _SPACED_UWP.search(line)) > len(sample)


def with_hyphens(lines: list[str]) -> list[str]:
    return [_SPACED_UWP.sub(r"\1-", line, count=1) if len(line) > 12 else line for line in lines]


def with_plain_hexes(lines: list[str], sample: list[str]) -> list[str]:
    """For hexes in brackets, or with a dot or a dash between column and row."""
    if all(_plain_hex(line) == line for line in sample):
        return lines
    return [_plain_hex(line) if len(line) > 12 else line for line in lines]


def _plain_hex(line: str) -> str:
    if not has_uwp(line) or _PLAIN_HEX.search(line):
        return line
    found = _HEX_BEFORE_UWP.search(line) or _LEADING_HEX.match(line)
    if not found:
        return line
    return line[: found.start()] + (found[1] + found[2]).ljust(len(found[0])) + line[found.end() :]
