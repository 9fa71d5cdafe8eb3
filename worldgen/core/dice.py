"""Dice that depend on nothing but version, seed, purpose and place.

Each purpose has a stream of dice at each place, and each throw has a fixed position in its
stream, so a skipped throw or a new feature moves no other die. docs/determinism.md is the
specification.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import shake_128
from typing import Literal, TypeVar

from schema.worlds import Throw

T = TypeVar("T")

VERSION = 1

_FACES = bytes(byte % 6 + 1 for byte in range(256))
_UNFAIR = bytes(range(252, 256))  # 256 is no multiple of 6
_BASE_6 = bytes.maketrans(bytes(range(1, 7)), b"012345")


class SeedStreams:
    """The streams of dice of one seed: one for each purpose at each place."""

    def __init__(self, seed: str) -> None:
        # No seed, purpose or label holds a line feed, so no two keys run together.
        self._prefix = f"spacelanes/{VERSION}\n{seed}\n"

    def raw(self, purpose: str, place: tuple[int, int], count: int) -> bytes:
        """Return the first bytes of a stream. The place is a hex's x and y, or a sector's."""
        x, y = place
        return shake_128(f"{self._prefix}{purpose}\n{x},{y}".encode()).digest(count)

    def faces(self, purpose: str, place: tuple[int, int], count: int) -> bytes:
        """Return at least so many of a stream's first dice, each from 1 to 6."""
        length = count + count // 16 + 4
        while len(faces := self.raw(purpose, place, length).translate(_FACES, _UNFAIR)) < count:
            length *= 2
        return faces


@dataclass(frozen=True, slots=True)
class Rule:
    """A throw in the rulebook: its dice, their position in a stream, and its floor and cap."""

    name: str
    at: int
    dice: Literal[1, 2]
    floor: int = -99
    cap: int = 99
    # For speed: the result of each total.
    results: tuple[int, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "results", clamp_table(self.floor, self.cap))


def clamp_table(floor: int, cap: int) -> tuple[int, ...]:
    """Return a table that clamps any index from -99 to 99 to a floor and a cap."""
    return tuple(min(max(number, floor), cap) for number in (*range(100), *range(-99, 0)))


class Dice:
    """One stream of dice."""

    __slots__ = ("faces",)

    def __init__(self, faces: bytes) -> None:
        self.faces = faces

    def throw(self, rule: Rule, dm: int = 0) -> int:
        if rule.dice == 2:
            return rule.results[self.faces[rule.at] + self.faces[rule.at + 1] + dm]
        return rule.results[self.faces[rule.at] + dm]


def pick(faces: bytes, count: int) -> int:
    """Pick a number from 0 to count - 1: the dice read as a number in base 6, modulo the count."""
    return int(faces.translate(_BASE_6), 6) % count


def choose(faces: bytes, choices: Sequence[T]) -> T:
    return choices[pick(faces, len(choices))]


class WatchedDice(Dice):
    """Dice that write down each throw."""

    __slots__ = ("log",)

    def __init__(self, faces: bytes) -> None:
        super().__init__(faces)
        self.log: dict[int, Throw] = {}  # by position

    def throw(self, rule: Rule, dm: int = 0) -> int:
        result = super().throw(rule, dm)
        faces = self.faces[rule.at : rule.at + rule.dice]
        self.log[rule.at] = Throw(rule.name, [*faces], dm, result)
        return result
