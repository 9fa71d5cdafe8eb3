"""An atlas is a set of given sectors, which take the place of the seed's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from schema.addresses import DEFAULT_SECTOR, Hex, SectorAddress
from schema.given import EMPTY_HEX, Given, GivenBorder, SectorFile
from schema.text import fold_name


@dataclass(frozen=True)
class AtlasSector:
    """A sector of an atlas."""

    address: str
    """Like `-4,-1`."""
    name: str | None
    """Null if its files give none."""
    abbreviation: str | None
    other_names: tuple[str, ...]
    """In other languages or sources."""

    @classmethod
    def of(cls, file: SectorFile) -> "AtlasSector":
        return cls(str(file.sector), file.name, file.abbreviation, file.other_names)

    def is_called(self, folded: str) -> bool:
        names = (self.name, self.abbreviation, *self.other_names)
        return any(fold_name(name) == folded for name in names if name)


@dataclass
class NamedAtlas:
    """An atlas that this server's host has given it."""

    name: str
    """The value for `atlas`."""
    sectors: list[AtlasSector]


@dataclass
class AtlasesAnswer:
    """The named atlases of this server."""

    atlases: list[NamedAtlas]


class Atlas:
    def __init__(self, sectors: Mapping[SectorAddress, SectorFile], key: str | None = None) -> None:
        self.sectors = sectors  # which may read a file only when it is asked for
        self.key = key  # the value of `atlas=`; an import may be too large to have one

    @cached_property
    def contents(self) -> Mapping[SectorAddress, AtlasSector]:
        return {address: AtlasSector.of(file) for address, file in self.sectors.items()}

    @property
    def home(self) -> SectorAddress:
        """Where an address without `@` lies."""
        return next(iter(self.contents)) if len(self.contents) == 1 else DEFAULT_SECTOR

    def given(self, hex: Hex) -> Given:
        """What its files say of a hex."""
        file = self.sectors.get(hex.sector)
        return file.worlds.get(hex, EMPTY_HEX) if file else EMPTY_HEX

    def covers(self, hex: Hex) -> bool:
        file = self.sectors.get(hex.sector)
        return file is not None and file.area.holds(hex)

    def mentioning(self, folded: str) -> list[SectorAddress]:
        """The sectors in which something may have this name. No other has."""
        return list(self.contents)

    def allegiance_name(self, code: str, sector: SectorAddress) -> str | None:
        file = self.sectors.get(sector)
        return file.allegiances.get(code) if file else None

    def borders(self, sector: SectorAddress) -> Sequence[GivenBorder]:
        file = self.sectors.get(sector)
        return file.borders if file else ()
