"""From the text of a row's cells to what it says of a world."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from readers.report import Kind, Report, quote
from readers.rows import PLACED_PBG, Row, has_uwp
from schema.addresses import NUMBER_PATTERN
from schema.given import Given, GivenT5
from schema.uwp import STARPORTS, ClimateCode, Uwp, tidy

UNKNOWN_PBG = "???"

_HEX = re.compile(NUMBER_PATTERN)
_UWP = re.compile("([A-Z?])-?([0-9A-Z?]{6})-?([0-9A-Z?])")
_BLANK = re.compile(r"[-?\s\u2013\u2014]*+")
_INTEGER = re.compile(r"([-+]?(?:[0-9]{1,3}(?:[,.'][0-9]{3}){1,3}|[0-9]{1,10}))(?:[.,]00?)?")
_ECONOMIC = re.compile("[0-9A-Z?]{3}[-+][0-9A-Z?]{1,2}")
_CULTURAL = re.compile("[0-9A-Z?]{4}")
_PBG = re.compile(PLACED_PBG)
_BASES = re.compile("[A-Z0-9*?]{1,8}|[a-z]{1,2}")
_NOBILITY = re.compile("[A-Za-z?]{1,16}")
_ZONE = re.compile("[A-Z0-9*?]")
_DIVIDERS = re.compile(r"[\s,;/&+]++")

_BASE_WORDS = {"naval": "N", "navy": "N", "scout": "S", "and": "", "base": "", "none": ""}
_ZONE_WORDS = {"AMBER": "A", "RED": "R", "GREEN": "G", "NONE": ""}
_NAVAL_AND_SCOUT = "A"
_SMALL_LETTER_BASE = "r"  # legacy SEC tells it from R


def read_hex(text: str) -> str:
    if _HEX.fullmatch(text):
        return text
    if not text:
        raise ValueError("The row has no hex.")
    raise ValueError(f"{quote(text)} is no hex: that is column 01-32 then row 01-40, like 0304.")


def read_uwp(text: str) -> str:
    """In its usual form, and perhaps with digits that are unknown."""
    found = _UWP.fullmatch(digits := tidy(text))
    is_word = digits.isalpha() and digits.strip("ABCDEFX")
    if found and not is_word and has_uwp(uwp := "{}{}-{}".format(*found.groups())):
        return uwp
    if not digits:
        raise ValueError("The row has no UWP.")
    raise ValueError(
        f"{quote(text)} is no UWP: that is a starport and seven digits, like E572366-5."
    )


def read_world(row: Row, report: Report) -> Given:
    """For a row whose hex and UWP have been read."""
    if second := has_uwp(row.cells.get("stars", "")):
        report.bad_row(row.line, f"A second world, {second[0]}, needs a line of its own.")
    values = {field: _read_field(row, field, report) for field in _READERS if field in row.cells}
    name, climate = values.pop("name", None), values.pop("climate", None)
    uwp, t5 = row.cells["uwp"], GivenT5(**values)
    if _is_surveyed(row.line, uwp, report):
        return Given(name, Uwp.parse(uwp), climate, t5)
    # Our own files have no other way to write that these two are missing, and must read back alike.
    t5 = replace(t5, remarks=t5.remarks or (), pbg=t5.pbg or UNKNOWN_PBG)
    return Given(name, None, climate, t5, unsurveyed=uwp)


def _is_surveyed(line: int, uwp: str, report: Report) -> bool:
    port, digits = uwp[0], uwp[1:]
    outcome = "so the world is listed as unsurveyed"
    if port not in STARPORTS + "?":
        report.bad_field(line, f"The starport of {uwp} is not A-E or X, {outcome}.")
        return False
    if "I" in digits or "O" in digits:
        # No fault for a strict reading: published files have these, and TravellerMap takes them.
        report.note(line, Kind.UNREADABLE_FIELD, f"{uwp} has I or O for a digit, {outcome}.")
        return False
    return "?" not in uwp and digits.count("X") < 2


def _read_field(row: Row, field: str, report: Report) -> Any:
    what, read = _READERS[field]
    text = row.cells[field]
    if field in ("remarks", "stars"):
        text = " ".join(text.split())
    try:
        return read(report.safe(row.line, what, text))
    except ValueError as error:
        report.bad_field(row.line, f"{quote(text)} is passed over: {error}.")
        return None


def _matched(pattern: re.Pattern[str], text: str, rule: str) -> str:
    if not pattern.fullmatch(text):
        raise ValueError(rule)
    return text


def _undashed(text: str) -> str:
    return "" if text in ("-", "\u2013", "\u2014") else text


def _inside(text: str, brackets: str) -> str:
    """Empty for a cell that gives no value."""
    inner = tidy(text).removeprefix(brackets[0]).removesuffix(brackets[1])
    return "" if _BLANK.fullmatch(inner) else inner


def _integer(text: str, rule: str, lowest: int = -(2**31)) -> int | None:
    if _BLANK.fullmatch(text):
        return None
    found = _INTEGER.fullmatch(tidy(text))
    if found and lowest <= (number := int(re.sub("[,.']", "", found[1]))) < 2**31:
        return number
    raise ValueError(rule)


def _climate(text: str) -> ClimateCode | None:
    return None if _BLANK.fullmatch(text) else ClimateCode.parse(text)


def _importance(text: str) -> int | None:
    return _integer(_inside(text, "{}"), "importance is a whole number, like { -1 }")


def _economic(text: str) -> str | None:
    inner = _inside(text, "()")
    return _matched(_ECONOMIC, inner, "an economic extension is like (A46+2)") if inner else None


def _cultural(text: str) -> str | None:
    inner = _inside(text, "[]")
    return _matched(_CULTURAL, inner, "a cultural extension is like [1716]") if inner else None


def _resource_units(text: str) -> int | None:
    return _integer(text, "resource units are a whole number of 32 bits, like -180")


def _worlds(text: str) -> int | None:
    return _integer(text, "the count of worlds is a whole number, like 12", lowest=0)


def _pbg(text: str) -> str | None:
    return (
        _matched(_PBG, tidy(text), "a PBG is three digits, like 703") if text.strip("-") else None
    )


def _nobility(text: str) -> str:
    return _undashed(text) and _matched(_NOBILITY, text, "nobility is letters, like BcC")


def _bases(text: str) -> str:
    letters = "".join(_BASE_WORDS.get(word.lower(), word) for word in _DIVIDERS.split(text))
    if not letters.strip("-\u2013\u2014"):
        return ""
    if _matched(_BASES, letters, "bases are letters, like NS") != _SMALL_LETTER_BASE:
        letters = letters.upper()
    return "NS" if letters == _NAVAL_AND_SCOUT else letters


def _zone(text: str) -> str:
    zone = _undashed(tidy(text))
    zone = _ZONE_WORDS.get(zone, zone)
    return zone and _matched(_ZONE, zone, "a zone is one letter, like A or R")


# Each field's name in a message, and its reader, which raises ValueError with the rule.
_READERS: dict[str, tuple[str, Callable[[str], object]]] = {
    "name": ("name", lambda text: None if text in ("", "-") else text),
    "climate": ("climate", _climate),
    "remarks": ("list of remarks", lambda text: tuple(_undashed(text).split())),
    "importance": ("importance", _importance),
    "economic": ("economic extension", _economic),
    "cultural": ("cultural extension", _cultural),
    "resource_units": ("count of resource units", _resource_units),
    "nobility": ("nobility", _nobility),
    "bases": ("list of bases", _bases),
    "zone": ("zone", _zone),
    "pbg": ("PBG", _pbg),
    "worlds": ("count of worlds", _worlds),
    "allegiance": ("allegiance", _undashed),
    "stars": ("list of stars", lambda text: _undashed(text) or None),
}
