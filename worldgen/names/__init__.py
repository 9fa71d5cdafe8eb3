"""Names for a sector and everything in it."""

from schema.addresses import LETTERS, SECTOR_ROWS, Hex, SectorAddress
from worldgen.dice import Source

_SYLLABLES = [consonant + vowel for consonant in "bdlmrstv" for vowel in "aeo"]


class Names:
    def __init__(self, source: Source, sector: SectorAddress) -> None:
        self._key = int.from_bytes(source.raw("names", sector, 2))

    def sector(self) -> str:
        return self._word(2000)

    def subsector(self, letter: str) -> str:
        return self._word(2001 + LETTERS.index(letter))

    def world(self, hex: Hex) -> str:
        return self._word((hex.column - 1) * SECTOR_ROWS + hex.row - 1)

    def territories(self, hex: Hex, count: int) -> list[str]:
        return [f"{self._word(3000 + hex.row * 7 + n)} Union" for n in range(count)]

    def _word(self, number: int) -> str:
        number = number * 7919 + self._key
        return "".join(_SYLLABLES[number // 24**place % 24] for place in range(3)).title()
