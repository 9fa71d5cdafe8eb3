"""Rows with no columns to go by: legacy SEC, and T5 rows that have no header or stray from it.

    Name          0101 A788899-C  N Ri Cp           A  703 Im F7 V
    0101 Name          A788899-C Ri Cp  { 4 } (D7E+5) [9C6D] BcC NS A 703 8 ImDd F7 V

The UWP divides such a row into a head, which has the hex and the name, and a tail.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from readers.rows import NEAR_UWP, PBG, UWP, Cells, Row
from readers.tails import pbg_place, read_tail
from schema.addresses import NUMBER_PATTERN

_HEX_AND_UWP = re.compile(rf"[0-9]{{4}}\s++(?P<uwp>{UWP})")
_HEX_AND_NEAR_UWP = re.compile(rf"[0-9]{{4}}\s++(?P<uwp>{NEAR_UWP})")
# A name may look like a UWP too, and then the true one is the second.
_UWP = re.compile(rf"(?P<uwp>{UWP})(?!\s++{UWP})")
_NEAR_UWP = re.compile(rf"(?<!\S)(?P<uwp>{NEAR_UWP})")
_LEADING_HEX = re.compile(r"\s*+[0-9]{4}(?![0-9])")
_HEX = re.compile(r"(?<!\S)[0-9]{4}(?!\S)")
_PBG_AND_ALLEGIANCE = re.compile(
    rf"\s{PBG} {{1,2}}(?:[0-9]{{1,2}} {{1,2}})?(?:[A-Z]\w{{1,3}}|--)(?!\S)"
)
_DIGITS = re.compile("[0-9?]{4}")
_HEX_AND_TEXT = re.compile(rf"{NUMBER_PATTERN}\s++[^\s0-9]")
_WORD = re.compile(r"(?<!\S)[a-z]{2,}+(?!\S)")
_SENTENCE_GOES_ON = re.compile(r"[.,;:)]| [a-z]{2}")
_GAP = re.compile(r"[^\s.:](?:  |\t)")


class RowStyle(NamedTuple):
    hex_first: bool  # as in T5; legacy SEC has the name first
    bare: bool  # rows end at the UWP, so the file lacks the other fields
    hex_place: int | None  # where most rows have their hex
    pbg_place: int | None  # and their PBG, counted from the end of the UWP


def judge_style(sample: list[str]) -> RowStyle:
    """By vote, since one row can be read both ways: 0101 Station 2001 A788899-C."""
    votes = sum(bool(_LEADING_HEX.match(line)) - bool(_HEX_AND_UWP.search(line)) for line in sample)
    if votes == 0:
        votes = sum(1 if "{" in line or _is_padded_before_uwp(line) else -1 for line in sample)
    tails = [line[found.end() :] for line in sample if (found := _UWP.search(line))]
    anchor = _HEX if votes > 0 else _HEX_AND_UWP
    return RowStyle(
        hex_first=votes > 0,
        bare=not any(tail.strip() for tail in tails),
        hex_place=_commonest(found.start() for line in sample if (found := anchor.search(line))),
        pbg_place=_commonest(map(pbg_place, tails)),
    )


def read_freeform(number: int, line: str, style: RowStyle) -> Row | None:
    """None for a line that is no world. A broken row's cells are left for the fields to refuse."""
    found = _find_uwp(line, style)
    if found is None:
        cells = _without_uwp(line, style)
        return Row(number, line, cells) if cells else None
    head, tail = line[: found.start("uwp")], line[found.end("uwp") :]
    hex, name = _hex_then_name(head) if style.hex_first else _name_then_hex(head)
    if _is_sentence(tail, line, hex):
        return None
    return Row(number, line, {"hex": hex, "uwp": found["uwp"]}, partial(_rest, name, tail, style))


def _rest(name: str, tail: str, style: RowStyle) -> Cells:
    if style.bare and not tail.strip():
        return {"name": name}
    return {"name": name, **read_tail(tail, style.hex_first, style.pbg_place)}


def _commonest(places: Iterable[int | None]) -> int | None:
    counts = Counter(places)
    return max(counts, key=counts.__getitem__, default=None)


def _is_padded_before_uwp(line: str) -> bool:
    found = _UWP.search(line)
    return bool(found and line.endswith("   ", 0, found.start()))


def _find_uwp(line: str, style: RowStyle) -> re.Match[str] | None:
    if not style.hex_first:
        return _HEX_AND_UWP.search(line) or _HEX_AND_NEAR_UWP.search(line) or _UWP.search(line)
    hex = _LEADING_HEX.match(line)
    return _UWP.search(line) or (hex and _NEAR_UWP.search(line, hex.end()))


def _without_uwp(line: str, style: RowStyle) -> Cells | None:
    """A row all the same, if it has a hex where the others do, or digits and then a PBG."""
    hex = None if style.hex_place is None else _HEX_AND_TEXT.match(line, style.hex_place)
    if hex is None:
        digits = _DIGITS.search(line)
        if not digits or not _PBG_AND_ALLEGIANCE.search(line, digits.end()):
            return None
        hex = _HEX.search(line)
    return None if _is_prose(line) else {"hex": hex[0][:4] if hex else "", "uwp": ""}


def _hex_then_name(head: str) -> tuple[str, str]:
    if hex := _LEADING_HEX.match(head):
        return hex[0].strip(), head[hex.end() :].strip()
    return "".join(head.split(maxsplit=1)[:1]), ""


def _name_then_hex(head: str) -> tuple[str, str]:
    head = head.rstrip()
    word = "".join(head.rsplit(maxsplit=1)[-1:])
    before = head.removesuffix(word)
    # A long name touches the hex, but a number that stands alone is all hex, even if too long.
    if word[-4:].isdecimal() and not (word.isdecimal() and before.endswith("  ")):
        word = word[-4:]
    return word, head.removesuffix(word).strip()


def _is_sentence(tail: str, line: str, hex: str) -> bool:
    """Whether the line only mentions a world."""
    if hex.isdecimal() and not _SENTENCE_GOES_ON.match(tail):
        return False
    return _is_prose(line) and not _PBG_AND_ALLEGIANCE.search(tail)


def _is_prose(line: str) -> bool:
    return len(_WORD.findall(line)) >= 2 and not _GAP.search(line.rstrip())
