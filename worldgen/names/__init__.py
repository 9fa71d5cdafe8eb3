"""Names for a sector and everything in it. docs/names.md explains the scheme.

Names are frozen: to add, drop or move one entry of any list here renames worlds in every seed.
"""

from schema.addresses import (
    LETTERS,
    NUMBERS,
    SECTOR_COLUMNS,
    SECTOR_ROWS,
    SUBSECTOR_COLUMNS,
    SUBSECTOR_ROWS,
    Hex,
    SectorAddress,
)
from schema.places import Place
from worldgen.core.dice import SeedStreams
from worldgen.names import settlers
from worldgen.names.patterns import Pattern
from worldgen.names.permutation import permute
from worldgen.names.regions import REGION_FRAMES, REGIONS, STATE_FRAMES
from worldgen.names.tongues import TONGUES

# How many of a subsector's 80 hexes are named in each way.
NATIVE = 36
BORROWED = 2  # from each of two neighbouring subsectors' tongues
SETTLED = (
    (settlers.PLAIN, 9),
    (settlers.LEGENDS, 9),
    (settlers.FOUNDERS, 6),
    (settlers.HOMELANDS, 5),
    (settlers.LANDMARKS, 4),
    (settlers.CHARTED, 3),
    (settlers.SAYINGS, 3),
    (settlers.PATRONS, 1),
)

# A shuffle gives each hex of a subsector a slot, and the slot says how it is named. A tongue's
# slot holds the bit to flip in the subsector's number: 1 for the one beside it, 4 above or below.
_TONGUE_SLOTS = (0,) * NATIVE + (1,) * BORROWED + (4,) * BORROWED
_INVENTED = len(_TONGUE_SLOTS)
# Each later slot holds a row of SETTLED, and a rank within its quota.
_SETTLED_SLOTS = [(row, rank) for row, (_, quota) in enumerate(SETTLED) for rank in range(quota)]
_SLOTS = _INVENTED + len(_SETTLED_SLOTS)

# Worlds take a tongue's first stems and regions the next, so no world has a region's name.
_SUBSECTOR_STEM, _SECTOR_STEM = _INVENTED, _INVENTED + 1

# Where each choice starts reading a sector's key. Some shuffles overlap: any bytes make a shuffle.
_TONGUE_AT = 0
_ENDING_AT = 16
_STYLE_AT = 32
_HEARTLAND_AT = 49
_REGION_FRAME_AT = 50
_FRAME_AT = 74
_SLOT_AT = 202
_WORD_AT = 344
_KEY_BYTES = 504

# The same for the key of one world's territories.
_STATE_ENDING_AT = 0
_STATE_FRAME_AT = 1
_STATE_STEM_AT = 25
_STATE_KEY_BYTES = 64


class Names:
    """Each name is worked out alone, from one key for the whole sector."""

    def __init__(self, streams: SeedStreams, sector: SectorAddress) -> None:
        self._streams, self._suffix = streams, f"@{sector}"
        self._key = streams.raw("names", sector, _KEY_BYTES)
        # Each subsector has a tongue to itself.
        tongues = sorted(range(len(TONGUES)), key=self._key[_TONGUE_AT:].__getitem__)
        self._tongues = [TONGUES[number] for number in tongues]

    def sector(self) -> str:
        heartland = self._key[_HEARTLAND_AT] % len(LETTERS)
        return self._region(len(LETTERS), heartland, _SECTOR_STEM)

    def subsector(self, letter: str) -> str:
        subsector = LETTERS.index(letter)
        return self._region(subsector, subsector, _SUBSECTOR_STEM)

    def place(self, hex: Hex) -> Place:
        """Return the address of a hex, and the name of its world."""
        column, row = hex.x % SECTOR_COLUMNS, (hex.y - 1) % SECTOR_ROWS
        subsector = row // SUBSECTOR_ROWS * 4 + column // SUBSECTOR_COLUMNS
        cell = column % SUBSECTOR_COLUMNS * SUBSECTOR_ROWS + row % SUBSECTOR_ROWS
        slot = permute(cell, _SLOTS, self._key, _SLOT_AT + 7 * subsector)
        if slot < _INVENTED:
            name = self._invented(subsector ^ _TONGUE_SLOTS[slot], slot)
        else:
            name = self._settled(subsector, *_SETTLED_SLOTS[slot - _INVENTED])
        return Place(NUMBERS[column][row] + self._suffix, name)

    def world(self, hex: Hex) -> str:
        return self.place(hex).name

    def tongue(self, hex: Hex) -> Pattern:
        """Return the tongue of the hex's subsector."""
        return self._tongues[LETTERS.index(hex.letter)]

    def territories(self, hex: Hex, count: int) -> list[str]:
        """Name the states of one world, in its subsector's tongue."""
        key = self._streams.raw("names of territories", hex, _STATE_KEY_BYTES)
        tongue = self.tongue(hex)
        return [
            STATE_FRAMES[permute(number, len(STATE_FRAMES), key, _STATE_FRAME_AT)].replace(
                "*", tongue.name(number, key[_STATE_ENDING_AT] + number, key, _STATE_STEM_AT)
            )
            for number in range(count)
        ]

    def _invented(self, subsector: int, stem: int) -> str:
        turn = self._key[_ENDING_AT + subsector] + stem
        return self._tongues[subsector].name(stem, turn, self._key, _WORD_AT + 8 * subsector)

    def _settled(self, subsector: int, row: int, rank: int) -> str:
        (pattern, quota), at = SETTLED[row], row * len(LETTERS)
        turn = self._key[_FRAME_AT + at + subsector] + rank
        return pattern.name(subsector * quota + rank, turn, self._key, _WORD_AT + at)

    def _region(self, number: int, subsector: int, stem: int) -> str:
        """Name a region: an invented word, bare (style 0) or framed (1), or an English one."""
        key = self._key
        style = key[_STYLE_AT + number] % 4
        turn = permute(number, len(REGION_FRAMES), key, _REGION_FRAME_AT)
        if style >= 2:
            return REGIONS.name(number, turn, key, _WORD_AT)
        word = self._invented(subsector, stem)
        return REGION_FRAMES[turn].replace("*", word) if style else word
