"""An atlas is a set of given sectors, which take the place of the seed's."""

from collections.abc import Mapping
from dataclasses import dataclass

from schema.addresses import Hex, SectorAddress
from schema.given import EMPTY_HEX, Given, SectorFile


@dataclass(frozen=True)
class Atlas:
    sectors: Mapping[SectorAddress, SectorFile]

    def given(self, hex: Hex) -> Given:
        """What its files say of a hex."""
        file = self.sectors.get(hex.sector)
        return file.worlds.get(hex, EMPTY_HEX) if file else EMPTY_HEX
