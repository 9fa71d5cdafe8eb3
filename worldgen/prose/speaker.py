"""Turns pools of wordings into sentences."""

from collections.abc import Sequence
from typing import TypeVar

from worldgen.prose.wording import Pool
from worldgen.worlds import labels

T = TypeVar("T")

DEGREES = [f"{temperature.celsius}°C" for temperature in labels.TEMPERATURE]


class Speaker:
    """Spends one byte on each choice, and fills a wording's blanks from `words`.

    Only wordings are read as templates, never what fills them, so a name may hold any character.
    """

    __slots__ = ("_picks", "words")

    def __init__(self, picks: bytes, words: dict[str, str]) -> None:
        self._picks = iter(picks)
        self.words = words

    def choose(self, choices: Sequence[T]) -> T:
        return choices[next(self._picks) % len(choices)]

    def one_in(self, odds: int) -> bool:
        return next(self._picks) % odds == 0

    def say(self, pool: Pool) -> str:
        wording = pool[next(self._picks) % len(pool)]
        return wording.format_map(self.words) if "{" in wording else wording

    def begin(self, pool: Pool) -> str:
        """Say it with a capital, unless it begins with the name, whose spelling is the user's."""
        wording = pool[next(self._picks) % len(pool)]
        text = wording.format_map(self.words)
        return text if wording[:6] == "{name}" else text[0].upper() + text[1:]


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def joined(first: str, second: str) -> str:
    """Two clauses as one sentence, with a semicolon where "and" would be one joint too many."""
    crowded = "," in second or " and " in second or "," in first or " but " in second
    return f"{first}; {second}" if crowded else f"{first}, and {second}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]
