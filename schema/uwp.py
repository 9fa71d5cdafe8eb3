"""The Universal World Profile, and the two digits of climate that go with it."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from schema.ehex import EHEX, VALUES

STARPORTS = "ABCDEX"
# Sector files also have spaceports and two small sizes. The rules take each for its nearest like.
SPACEPORTS = {"F": "C", "G": "D", "H": "E", "Y": "X"}
SMALL_SIZES = {"S": 1, "R": 0}  # a world of under 1,000 miles, and a ring
HIGHEST_TILT = 10
HIGHEST_TEMPERATURE = 12

# Only ASCII is raised, since str.upper() would also turn ß into two valid digits. A UWP copied
# from a book or a word processor often has a dash for its hyphen.
_TIDY = str.maketrans(
    "abcdefghijklmnopqrstuvwxyz\u2010\u2011\u2013\u2014\u2212", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-----"
)


def tidy(text: str) -> str:
    """Upper case, with no spaces and a plain hyphen."""
    return "".join(text.split()).translate(_TIDY)


@dataclass(frozen=True, slots=True)
class Uwp:
    starport: str
    size: int
    atmosphere: int
    hydrographics: int
    population: int
    government: int
    law: int
    tech: int
    written: str = ""  # the first two characters, where it has a spaceport or a small size

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a UWP as people type it: in either case, with spaces, or without its hyphen."""
        digits = tidy(text)
        if digits[7:8] == "-":
            digits = digits[:7] + digits[8:]
        wrong = _WRONG_DIGIT.search(digits)
        if (at := wrong.start() if wrong else len(digits)) < len(_POSITIONS):
            takes = "0-9 or a letter other than I and O" if at else "A-E or X"
            found = f"is {digits[at]!r}" if digits[at:] else "is missing"
            raise ValueError(
                f"position {at + 1} ({_POSITIONS[at]}) of a UWP like E572366-5 takes {takes},"
                f" and {found}"
            )
        if len(digits) > len(_POSITIONS):
            raise ValueError("a UWP like E572366-5 ends with tech, and has no position 9")
        uwp = cls(digits[0], *(VALUES[digit] for digit in digits[1:]))  # type: ignore[arg-type]
        if digits[1] in SMALL_SIZES:
            return replace(uwp, size=SMALL_SIZES[digits[1]], written=digits[:2])
        return uwp

    @classmethod
    def from_file(cls, text: str) -> Self:
        """Read a tidy UWP of a sector file, which may have a spaceport."""
        uwp = cls.parse(SPACEPORTS.get(text[0], text[0]) + text[1:])
        return replace(uwp, written=text[:2]) if text[0] in SPACEPORTS else uwp

    @property
    def port_code(self) -> str:
        """The starport as it is shown, which may be a spaceport."""
        return self.written[:1] or self.starport

    @property
    def size_code(self) -> str:
        """The size as it is shown, which may be S or R."""
        return self.written[1:] or EHEX[self.size]

    def __str__(self) -> str:
        digit = _DIGITS
        return (
            f"{self.written or self.starport + digit[self.size]}{digit[self.atmosphere]}"
            f"{digit[self.hydrographics]}{digit[self.population]}{digit[self.government]}"
            f"{digit[self.law]}-{digit[self.tech]}"
        )


_DIGITS = tuple(EHEX)  # which is read faster than text
_WRONG_DIGIT = re.compile(f"^[^{STARPORTS}]|[^{EHEX}]")
_POSITIONS = Uwp.__match_args__[:-1]


class ClimateCode(NamedTuple):
    tilt: int
    temperature: int

    @classmethod
    def parse(cls, text: str) -> Self:
        values = [VALUES.get(digit) for digit in tidy(text)]
        match values:
            case [int(tilt), int(heat)] if tilt <= HIGHEST_TILT and heat <= HIGHEST_TEMPERATURE:
                return cls(tilt, heat)
        raise ValueError("a climate is two digits, tilt 0-A then temperature 0-C, like 52")

    def __str__(self) -> str:
        return EHEX[self.tilt] + EHEX[self.temperature]
