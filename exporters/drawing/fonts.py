"""The fonts that travel with the program. The machine's own would change a file's bytes."""

from collections.abc import Collection
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import ucd_3_2_0  # the one table that is the same in every Python

import uharfbuzz as hb  # type: ignore[import-untyped]

from schema.text import compose

# Roboto draws what it can, and Noto Sans the rarer Latin, Greek and Cyrillic letters.
_PACKAGES = {"Roboto": "fontpkg_roboto", "NotoSans": "fontpkg_noto_sans"}
MISSING = "\uffff"  # no font has it, so it is drawn as Roboto's crossed box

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

    def subset(self, characters: Collection[str]) -> tuple[bytes, dict[str, int]]:
        """Make a TrueType file of only these characters, and give each one's glyph number."""
        face, wanted = _face(self.family), hb.SubsetInput()
        wanted.unicode_set.update(map(ord, characters))
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", self.weight)
        wanted.layout_feature_tag_set.clear()
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        file = hb.subset(face, wanted).blob.data
        font = hb.Font(hb.Face(file))
        return file, {each: font.get_nominal_glyph(ord(each)) or 0 for each in characters}


_USUAL, _RARE = ([Typeface(family, bold) for bold in (False, True)] for family in _PACKAGES)

Run = tuple[Typeface, str]


def runs(words: str, bold: bool) -> list[Run]:
    """Split words into as few runs of one typeface as possible."""
    usual, rare = _USUAL[bold], _RARE[bold]
    if words.isascii() and words.isprintable():
        return [(usual, words)]
    has = advances(usual).__contains__
    spelt = "".join([letter if has(letter) else _spelling(letter) for letter in compose(words)])
    return [(usual if found else rare, "".join(run)) for found, run in groupby(spelt, has)]


def width(words: str, size: float, bold: bool = False) -> float:
    """Measure words as a PDF or a PNG sets them."""
    return size * _thousandths(words, bold) / 1000


@lru_cache(maxsize=2048)  # a PDF takes a fifth longer without it
def _thousandths(words: str, bold: bool) -> int:
    return sum([sum(map(advances(face).__getitem__, run)) for face, run in runs(words, bold)])


def _spelling(letter: str) -> str:
    """Spell a letter that Roboto lacks: in Noto Sans, in a plainer form like VII, or as a box."""
    if letter.isspace():
        return " "
    rare = advances(_RARE[0])
    if letter in rare:
        return letter
    plainer = ucd_3_2_0.normalize("NFKC", letter)
    return plainer if plainer != letter and rare.keys() >= set(plainer) else MISSING


@cache
def advances(typeface: Typeface) -> dict[str, int]:
    """Return the width of each character, in thousandths of an em."""
    face = _face(typeface.family)
    font = hb.Font(face)
    font.scale = (1000, 1000)
    font.set_variations({"wght": typeface.weight})
    # A PDF's code for a character is its UTF-16 unit, so none may need two.
    codes = [
        *(code for code in face.unicodes if code < 0xFFFF and code not in _DEVANAGARI),
        ord(MISSING),
    ]
    return {
        chr(code): font.get_glyph_h_advance(font.get_nominal_glyph(code) or 0) for code in codes
    }


@cache
def _face(family: str) -> Any:
    path = files(_PACKAGES[family]) / "files" / f"{family}[wdth,wght].ttf"
    return hb.Face(hb.Blob.from_file_path(str(path)))
