"""The plane of hexes, and how its sectors, subsectors and hexes are written."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import product, starmap
from typing import NamedTuple, Self

from schema.text import read_words

EDGE = 999
SECTOR_COLUMNS, SECTOR_ROWS = 32, 40
SUBSECTOR_COLUMNS, SUBSECTOR_ROWS = 8, 10
LETTERS = "ABCDEFGHIJKLMNOP"

SECTOR_PATTERN = "-?[0-9]{1,3},-?[0-9]{1,3}"
NUMBER_PATTERN = "(?:0[1-9]|[12][0-9]|3[0-2])(?:0[1-9]|[1-3][0-9]|40)"
HEX_PATTERN = f"{NUMBER_PATTERN}(?:@{SECTOR_PATTERN})?"
SUBSECTOR_PATTERN = f"[A-Pa-p](?:@{SECTOR_PATTERN})?"


# A hex's x and y. It equals that `Hex`, and is made several times sooner.
Pair = tuple[int, int]


class Area(NamedTuple):
    """A rectangle of the plane."""

    xs: range
    ys: range

    def hexes(self) -> list["Hex"]:
        """List its hexes in hex order: down each column in turn."""
        return list(starmap(Hex, self.pairs()))

    def pairs(self) -> Iterable[Pair]:
        return product(self.xs, self.ys)

    @property
    def size(self) -> int:
        return len(self.xs) * len(self.ys)

    def holds(self, hex: "Hex") -> bool:
        return hex.x in self.xs and hex.y in self.ys

    def grown(self, margin: int) -> "Area":
        return Area(*(range(span.start - margin, span.stop + margin) for span in self))

    def sectors(self) -> list["SectorAddress"]:
        """List the sectors that it touches, by x and then y."""
        first, last = (Hex(self.xs[end], self.ys[end]).sector for end in (0, -1))
        xs, ys = range(first.x, last.x + 1), range(first.y, last.y + 1)
        return [SectorAddress(x, y) for x in xs for y in ys]


class SectorAddress(NamedTuple):
    """+x is trailing and +y is rimward."""

    x: int
    y: int

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(SECTOR_PATTERN, text):
            raise ValueError(f"a sector is written x,y, each from -{EDGE} to {EDGE}, like 1,-2")
        return cls(*map(int, text.split(",")))

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    @property
    def sector(self) -> Self:
        """Itself, so that the address of any region or hex has one."""
        return self

    @property
    def area(self) -> Area:
        x, y = self.hex(1, 1)
        return Area(range(x, x + SECTOR_COLUMNS), range(y, y + SECTOR_ROWS))

    def hex(self, column: int, row: int) -> "Hex":
        return Hex(SECTOR_COLUMNS * self.x + column - 1, SECTOR_ROWS * (self.y - 1) + row)

    def beside(self, across: int, down: int) -> "SectorAddress | None":
        """Return the sector so many steps away, or None past the edge of the plane."""
        x, y = self.x + across, self.y + down
        return SectorAddress(x, y) if max(abs(x), abs(y)) <= EDGE else None

    def subsectors(self) -> list["SubsectorAddress"]:
        return [SubsectorAddress(self, letter) for letter in LETTERS]


DEFAULT_SECTOR = SectorAddress(0, 0)
PLANE = Area(
    range(-EDGE * SECTOR_COLUMNS, (EDGE + 1) * SECTOR_COLUMNS),
    range((-EDGE - 1) * SECTOR_ROWS + 1, EDGE * SECTOR_ROWS + 1),
)
_LEFT, _RIGHT, _TOP, _BOTTOM = PLANE.xs[0], PLANE.xs[-1], PLANE.ys[0], PLANE.ys[-1]


def on_plane(hex: Pair) -> bool:
    x, y = hex
    return _LEFT <= x <= _RIGHT and _TOP <= y <= _BOTTOM


class SubsectorAddress(NamedTuple):
    """A to D are a sector's top row, and M to P its bottom one."""

    sector: SectorAddress
    letter: str

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(SUBSECTOR_PATTERN, text):
            raise ValueError(
                "a subsector is a letter from A to P, like C, or C@1,-2 in sector 1,-2"
            )
        letter, sector = _split(text)
        return cls(sector, letter.upper())

    def __str__(self) -> str:
        return f"{self.letter}@{self.sector}"

    @property
    def area(self) -> Area:
        down, across = divmod(LETTERS.index(self.letter), 4)
        x, y = self.sector.hex(across * SUBSECTOR_COLUMNS + 1, down * SUBSECTOR_ROWS + 1)
        return Area(range(x, x + SUBSECTOR_COLUMNS), range(y, y + SUBSECTOR_ROWS))

    def beside(self, across: int, down: int) -> "SubsectorAddress | None":
        """Return the subsector so many steps away, or None past the edge of the plane."""
        xs, ys = self.area
        corner = Hex(xs.start + across * SUBSECTOR_COLUMNS, ys.start + down * SUBSECTOR_ROWS)
        return SubsectorAddress(corner.sector, corner.letter) if on_plane(corner) else None


RegionAddress = SectorAddress | SubsectorAddress


class Hex(NamedTuple):
    """A hex on TravellerMap's plane. Odd x (an even column) sits half a hex lower.

    Hexes of one sector sort in hex order.
    """

    x: int
    y: int

    @classmethod
    def parse(cls, text: str, home: SectorAddress = DEFAULT_SECTOR) -> "Hex":
        """Read a hex. One that names no sector lies in `home`."""
        if not re.fullmatch(HEX_PATTERN, text):
            raise ValueError(
                "a hex is column 01-32 then row 01-40, like 0304, or 0304@1,-2 in sector 1,-2"
            )
        number, sector = _split(text, home)
        return sector.hex(int(number[:2]), int(number[2:]))

    def __str__(self) -> str:
        return f"{self.number}@{self.x // SECTOR_COLUMNS},{(self.y - 1) // SECTOR_ROWS + 1}"

    @property
    def sector(self) -> SectorAddress:
        return SectorAddress(self.x // SECTOR_COLUMNS, (self.y - 1) // SECTOR_ROWS + 1)

    @property
    def column(self) -> int:
        return self.x % SECTOR_COLUMNS + 1

    @property
    def row(self) -> int:
        return (self.y - 1) % SECTOR_ROWS + 1

    @property
    def number(self) -> str:
        return NUMBERS[self.x % SECTOR_COLUMNS][(self.y - 1) % SECTOR_ROWS]

    @property
    def letter(self) -> str:
        """The letter of its subsector."""
        return LETTERS[(self.y - 1) // SUBSECTOR_ROWS % 4 * 4 + self.x // SUBSECTOR_COLUMNS % 4]

    def distance(self, other: "Hex") -> int:
        """Measure the distance in parsecs."""
        across = other.x - self.x
        slant = other.y - other.x // 2 - (self.y - self.x // 2)
        return max(abs(across), abs(slant), abs(across + slant))

    def within(self, parsecs: int) -> list["Hex"]:
        """List this hex and those around it, by x and then y."""
        x, y = self
        return [Hex(x + across, y + down) for across, down in _offsets(x % 2, parsecs)]

    def within_sector(self, parsecs: int) -> list[Pair]:
        """List the hexes that `within` gives, without those of other sectors."""
        x, y = self
        column, row = x % SECTOR_COLUMNS, (y - 1) % SECTOR_ROWS
        return [
            (x + across, y + down)
            for across, down in _offsets(x % 2, parsecs)
            if 0 <= column + across < SECTOR_COLUMNS and 0 <= row + down < SECTOR_ROWS
        ]

    def around(self, parsecs: int) -> list["Hex"]:
        """List the other hexes within so many parsecs: nearest first, then by x and y."""
        return sorted(self.within(parsecs), key=self.distance)[1:]


def hexes_within(parsecs: int) -> int:
    """Count how many hexes `Hex.within` gives."""
    return 3 * parsecs * (parsecs + 1) + 1


hex_at: Callable[[Pair], Hex] = partial(tuple.__new__, Hex)  # in half the time of `Hex(x, y)`
NUMBERS = [  # by column and row, from 0
    [f"{column + 1:02}{row + 1:02}" for row in range(SECTOR_ROWS)]
    for column in range(SECTOR_COLUMNS)
]


@lru_cache(maxsize=32)
def _offsets(parity: int, parsecs: int) -> list[tuple[int, int]]:
    centre, span = Hex(parity, 0), range(-parsecs, parsecs + 1)
    return [(x, y) for x in span for y in span if centre.distance(Hex(parity + x, y)) <= parsecs]


class BareHex(Hex):
    """A hex that was given with no sector. It is that of 0,0, unless an atlas moves it."""

    __slots__ = ()

    def inside(self, sector: SectorAddress) -> Hex:
        return sector.hex(self.column, self.row)


class WorldName(NamedTuple):
    """A world asked for by name. With no `sector`, the name may end in `@` and a sector's."""

    name: str
    sector: SectorAddress | None

    def __str__(self) -> str:
        return f"{self.name}@{self.sector}" if self.sector else self.name


class RegionName(NamedTuple):
    """A region whose place only its universe knows: a name, or a letter with no x,y."""

    name: str
    sector: SectorAddress | None
    is_sector: bool = False

    def __str__(self) -> str:
        return str(WorldName(self.name, self.sector))


def is_numbered(text: str) -> bool:
    """Tell whether a text is digits alone, which always mean a hex and never a name."""
    return bool(re.fullmatch("[0-9]+(@.*)?", text))


def is_region_name(text: str) -> bool:
    """Anything else is meant as x,y or as a letter."""
    return not re.fullmatch(r"[-+0-9,. ]*|.?(@[-+0-9,. ]*)?|(.@)?\w?,\w?", text, re.DOTALL)


def parse_world(text: str) -> Hex | WorldName:
    if not is_numbered(text):
        return WorldName(*_split_name(text))
    number, at, sector = text.partition("@")
    if at and re.fullmatch(NUMBER_PATTERN, number) and is_region_name(sector):
        return WorldName(read_words(text, "an address"), None)
    return parse_hex(text)


def parse_hex(text: str) -> Hex:
    return Hex.parse(text) if "@" in text else BareHex(*Hex.parse(text))


def parse_sector(text: str) -> SectorAddress | RegionName:
    if is_region_name(text):
        return RegionName(read_words(text, "a name"), None, is_sector=True)
    return SectorAddress.parse(text)


def parse_subsector(text: str) -> SubsectorAddress | RegionName:
    if is_region_name(text):
        return RegionName(*_split_name(text))
    address = SubsectorAddress.parse(text)
    return address if "@" in text else RegionName(address.letter, None)


def short(address: object, home: SectorAddress = DEFAULT_SECTOR) -> str:
    """Write an address without its sector, if that is the home sector."""
    return str(address).removesuffix(f"@{home}")


def _split_name(text: str) -> tuple[str, SectorAddress | None]:
    name, sector = _split(text) if re.search("@[-0-9,]*$", text) else (text, None)
    return read_words(name, "a name"), sector


def _split(text: str, home: SectorAddress = DEFAULT_SECTOR) -> tuple[str, SectorAddress]:
    local, at, sector = text.rpartition("@")
    return (local, SectorAddress.parse(sector)) if at else (text, home)
