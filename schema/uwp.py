"""The Universal World Profile, and the two digits of climate that go with it."""

from typing import NamedTuple, Self

from schema.ehex import EHEX, VALUES

STARPORTS = "ABCDEX"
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


class Uwp(NamedTuple):
    starport: str
    size: int
    atmosphere: int
    hydrographics: int
    population: int
    government: int
    law: int
    tech: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a UWP as people type it: in either case, with spaces, or without its hyphen."""
        digits = tidy(text)
        if digits[7:8] == "-":
            digits = digits[:7] + digits[8:]
        for position, field in enumerate(cls._fields, 1):
            digit = digits[position - 1 : position]
            if not digit or digit not in (STARPORTS if position == 1 else VALUES):
                takes = "A-E or X" if position == 1 else "0-9 or a letter other than I and O"
                found = f"is {digit!r}" if digit else "is missing"
                raise ValueError(
                    f"position {position} ({field}) of a UWP like E572366-5 takes {takes},"
                    f" and {found}"
                )
        if len(digits) > len(cls._fields):
            raise ValueError("a UWP like E572366-5 ends with tech, and has no position 9")
        return cls(digits[0], *(VALUES[digit] for digit in digits[1:]))

    def __str__(self) -> str:
        starport, size, atmosphere, hydrographics, population, government, law, tech = self
        return (
            f"{starport}{EHEX[size]}{EHEX[atmosphere]}{EHEX[hydrographics]}"
            f"{EHEX[population]}{EHEX[government]}{EHEX[law]}-{EHEX[tech]}"
        )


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
