"""The font that travels with the program, for pictures made where no font is installed."""

from functools import cache
from importlib.resources import files

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

_FOLDER = files("font_roboto") / "files"
FILES = [str(_FOLDER / f"Roboto-{weight}.ttf") for weight in ("Regular", "Medium")]


@cache
def repertoire() -> frozenset[str]:
    """The characters that it has."""
    with TTFont(FILES[0]) as font:
        return frozenset(map(chr, font.getBestCmap()))
