"""The fonts that travel with the program. The machine's own would change a file's bytes."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import normalize

import uharfbuzz as hb  # type: ignore[import-untyped]

from schema.text import compose

# Roboto draws what it can, and Noto Sans the rarer Latin, Greek and Cyrillic letters.
_PACKAGES = {"Roboto": "fontpkg_roboto", "NotoSans": "fontpkg_noto_sans"}
_MISSING = "\uffff"  # no font has it, so it is drawn as Roboto's crossed box

_DEVANAGARI = range(0x900, 0x980)  # Noto Sans has it, but set letter by letter it would be misspelt


class Typeface(NamedTuple):
    family: str
    bold: bool

    @property
    def name(self) -> str:
        return f"{self.family}-{'Medium' if self.bold else 'Regular'}"

    @property
    def weight(self) -> int:
        return 500 if self.bold else 400

    def advances(self) -> dict[str, int]:
        """The width of each character, in thousandths of an em."""
        return _advances(self)

    def subset(self, characters: Collection[str]) -> tuple[bytes, dict[str, int]]:
        """A TrueType file of only these characters, and the number of each one's glyph in it."""
        face, wanted = _face(self.family), hb.SubsetInput()
        wanted.unicode_set.update(map(ord, characters))
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", self.weight)
        wanted.layout_feature_tag_set.clear()
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        file = hb.subset(face, wanted).blob.data
        font = hb.Font(hb.Face(file))
        return file, {each: font.get_nominal_glyph(ord(each)) or 0 for each in characters}


_USUAL = (Typeface("Roboto", bold=False), Typeface("Roboto", bold=True))


def runs(words: str, bold: bool) -> list[tuple[Typeface, str]]:
    """The words, in as few pieces as their typefaces allow."""
    if words.isascii() and words.isprintable():
        return [(_USUAL[bold], words)]
    return [
        (Typeface(family, bold), "".join(letter for _, letter in run))
        for family, run in groupby(_letters(words), lambda pair: pair[0])
    ]


def width(words: str, size: float, bold: bool = False) -> float:
    """As a PDF or a PNG sets the words."""
    return size * _thousandths(words, bold) / 1000


def lacks(words: str) -> bool:
    return not words.isascii() and any(letter == _MISSING for _, letter in _letters(words))


@lru_cache(maxsize=4096)
def _thousandths(words: str, bold: bool) -> int:
    return sum(sum(map(_advances(face).__getitem__, run)) for face, run in runs(words, bold))


def _letters(words: str) -> Iterator[tuple[str, str]]:
    for letter in compose(words):
        yield from _spelling(letter)


@lru_cache(maxsize=4096)
def _spelling(letter: str) -> list[tuple[str, str]]:
    """A character's family and form. One that both fonts lack may have a plainer form, like VII."""
    if letter.isspace():
        return [("Roboto", " ")]
    for spelling in (letter, normalize("NFKC", letter)):
        for family in _PACKAGES:
            if all(each in _advances(Typeface(family, False)) for each in spelling):
                return [(family, each) for each in spelling]
    return [("Roboto", _MISSING)]


@cache
def _advances(typeface: Typeface) -> dict[str, int]:
    face = _face(typeface.family)
    font = hb.Font(face)
    font.scale = (1000, 1000)
    font.set_variations({"wght": typeface.weight})
    # A PDF's code for a character is its UTF-16 unit, so none may need two.
    codes = [
        *(code for code in face.unicodes if code < 0xFFFF and code not in _DEVANAGARI),
        ord(_MISSING),
    ]
    return {
        chr(code): font.get_glyph_h_advance(font.get_nominal_glyph(code) or 0) for code in codes
    }


@cache
def _face(family: str) -> Any:
    path = files(_PACKAGES[family]) / "files" / f"{family}[wdth,wght].ttf"
    return hb.Face(hb.Blob.from_file_path(str(path)))
