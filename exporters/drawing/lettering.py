"""Fitting words into a space, in whichever font the viewer of an SVG turns out to have."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from math import ceil
from typing import NamedTuple
from unicodedata import ucd_3_2_0 as unicode  # the one table that is the same in every Python

from exporters.drawing.geometry import Point
from exporters.drawing.picture import Font, Label

# In hundredths of an em: the widest of Roboto, Roboto Medium and Helvetica (which Arial matches).
_ADVANCES = {
    20: "'",
    26: "ijl|",
    28: " !,.:;[]",
    29: "I",
    34: "-`t{}",
    35: "(",
    36: '")fr',
    42: "/\\",
    45: "*",
    47: "^",
    50: "vy",
    51: "xz",
    52: "s",
    53: "ck",
    56: "?JL_aehnu",
    57: "$0123456789bdgpq",
    58: "o",
    59: "+<=>",
    62: "#FTZ",
    67: "&ABEKPSVXY",
    69: "~",
    73: "CDHNRU",
    76: "w",
    78: "GOQ",
    88: "Mmæœжмфшщыюω",
    89: "%",
    95: "W",
    102: "@ÆŒЖМФШЩЫЮ",
}
_BY_LETTER = {letter: advance for advance, letters in _ADVANCES.items() for letter in letters}
_BY_CATEGORY, _OTHER = {"Ll": 62, "Lu": 76}, 100
_TIGHTEST = 0.8  # how far letters may be narrowed


class Typesetting(NamedTuple):
    """One way to set some words: at what size, and on how many lines of what width."""

    size: float
    width: float
    lines: int = 1


class Lettering(NamedTuple):
    """Words, broken into lines that fit a setting."""

    lines: list[str]
    setting: Typesetting

    @property
    def width(self) -> float:
        return max(map(self.width_of, self.lines))

    def width_of(self, line: str) -> float:
        return min(measure(line, self.setting.size), self.setting.width)

    def draw(self, at: Point, font: Font) -> list[Label]:
        """Draw the lines down from the first one's baseline, at the setting's size."""
        size, width, _ = self.setting
        font = font if font.size == size else font._replace(size=size)
        return [
            Label(line, at + row * size * 1j, font, width if measure(line, size) > width else None)
            for row, line in enumerate(self.lines)
            if line
        ]


def measure(words: str, size: float) -> float:
    """Return the greatest width that the words can have in any likely font."""
    return size * sum(map(_advance, words)) / 100


def fit(words: str, settings: Sequence[Typesetting]) -> Lettering:
    """Set words in the first setting that holds them, or else narrow them in the last."""
    words, last = " ".join(words.split()), settings[-1]
    for setting, narrowing in (*zip(settings, repeat(1)), (last, _TIGHTEST)):
        room = setting.width / setting.size / narrowing
        lines = _wrap(words, room, setting.lines)
        if len(lines) <= setting.lines and all(measure(line, 1) <= room for line in lines):
            return Lettering(lines, setting)
    return Lettering(_cram(words, room, last.lines), last)


def squeezed(words: str, at: Point, font: Font, room: float, *smaller: float) -> list[Label]:
    """Draw one line in a font's size, or in the first of some smaller sizes at which it fits."""
    return fit(words, [Typesetting(size, room) for size in (font.size, *smaller)]).draw(at, font)


def _wrap(words: str, room: float, most: int) -> list[str]:
    """Break at spaces and after hyphens."""
    if most == 1:
        return [words]
    lines, reach = [""], 0
    for word in words.replace("-", "-\n").replace(" ", " \n").split("\n"):
        if lines[-1] and (reach + sum(map(_advance, word.rstrip()))) / 100 > room:
            lines.append("")
            reach = 0
        lines[-1] += word
        reach += sum(map(_advance, word))
    return [line.rstrip() for line in lines]


def _cram(words: str, room: float, most: int) -> list[str]:
    """Break inside words, and give up on the end if they still do not fit."""
    whole = measure(words, 1)
    room = min(room, whole / min(most, ceil(whole / room)) + 1)  # lines of like length
    lines: list[str] = []
    while words and len(lines) < most:
        count = sum(reach <= room * 100 for reach in accumulate(map(_advance, words)))
        lines.append(words[:count].rstrip())
        words = words[count:].lstrip()
    if words:
        lines[-1] = lines[-1][:-1].rstrip() + "…"
    return lines


@lru_cache(maxsize=4096)  # a map takes a fifth longer without it
def _advance(letter: str) -> int:
    if unicode.combining(letter):
        return 0
    unaccented = unicode.normalize("NFD", letter)[0]
    by_case = _BY_CATEGORY.get(unicode.category(letter), _OTHER)
    return _BY_LETTER.get(unaccented, by_case)
