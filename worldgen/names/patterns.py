"""The shape that every name has: a word in a frame."""

from typing import NamedTuple

from worldgen.names.permutation import permute


class Pattern(NamedTuple):
    """Words, and frames such as "New *" or "*'s Rest" in which the star stands for one."""

    words: tuple[str, ...]
    frames: tuple[str, ...] = ("*",)

    def name(self, number: int, turn: int, key: bytes, at: int) -> str:
        """Different numbers get different words. Successive turns get successive frames."""
        words, frames = self.words, self.frames
        word = words[permute(number, len(words), key, at)]
        return frames[turn % len(frames)].replace("*", word)


def spaced(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(entry.split()) for entry in text.split(","))
