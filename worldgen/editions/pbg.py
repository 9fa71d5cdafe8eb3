"""The PBG code: a world's population multiplier, belts and gas giants."""

from dataclasses import dataclass
from functools import lru_cache

from schema.ehex import EHEX, VALUES
from worldgen.core.dice import pick

# The stream "t5" of a hex: where each throw's dice begin.
MULTIPLIER, BELTS, GIANTS = 0, 2, 3


@dataclass(frozen=True, slots=True)
class Pbg:
    """Population multiplier, belts and gas giants. A file's unknown digit counts as 0."""

    multiplier: int
    belts: int
    gas_giants: int
    code: str
    known_belts: int | None
    known_gas_giants: int | None

    @staticmethod
    @lru_cache(maxsize=2048)
    def parse(code: str) -> "Pbg":
        multiplier = int(code[0]) if code[0] in "123456789" else 0
        belts, giants = _count(code[1]), _count(code[2])
        return Pbg(multiplier, belts or 0, giants or 0, code, belts, giants)

    def with_gas_giants(self, allowed: range) -> "Pbg":
        """Hold the number of gas giants to what a user gave."""
        count = min(max(self.gas_giants, allowed[0]), allowed[-1])
        return Pbg.parse(self.code[:2] + EHEX[count])


def throw_pbg(faces: bytes, population: int) -> Pbg:
    multiplier = 1 + pick(faces[MULTIPLIER : MULTIPLIER + 2], 9) if population else 0
    belts, giants = faces[BELTS] - 3, (faces[GIANTS] + faces[GIANTS + 1]) // 2 - 2
    return Pbg.parse(f"{multiplier}{max(0, belts)}{max(0, giants)}")


def inhabitants(population: int, multiplier: int) -> int | None:
    """Count the people, or return None above F, where a JSON number is no longer exact."""
    if population > VALUES["F"]:
        return None
    return (multiplier or 1) * int(10**population) if population else 0


def _count(digit: str) -> int | None:
    """Read a number of belts or gas giants, which files write as ? or X if it is unknown."""
    return None if digit == "X" else VALUES.get(digit)
