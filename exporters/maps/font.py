"""The font that travels with the program, for pictures made where no font is installed."""

from functools import cache
from importlib.resources import files
from struct import unpack_from

_FOLDER = files("font_roboto") / "files"
FILES = [str(_FOLDER / f"Roboto-{weight}.ttf") for weight in ("Regular", "Medium")]


@cache
def repertoire() -> frozenset[str]:
    """The characters that it has, from the OpenType `cmap` table's subtable of format 4."""
    font = (_FOLDER / "Roboto-Regular.ttf").read_bytes()
    [cmap] = unpack_from(">I", font, font.index(b"cmap") + 8)
    [windows_unicode] = unpack_from(">I", font, font.index(b"\0\3\0\1", cmap + 4) + 4)
    table = cmap + windows_unicode
    count = unpack_from(">H", font, table + 6)[0] // 2
    lasts = unpack_from(f">{count}H", font, table + 14)
    firsts = unpack_from(f">{count}H", font, table + 16 + 2 * count)
    ranges = zip(firsts, lasts, strict=True)
    return frozenset(chr(code) for first, last in ranges for code in range(first, last + 1))
