"""What a file or a map needs beyond the JSON answer, gathered so that writers ask for nothing."""

from collections.abc import Mapping
from dataclasses import dataclass

from schema.addresses import Hex, RegionAddress, SectorAddress, SubsectorAddress
from schema.answers import UniverseSettings
from schema.choices import Style
from schema.regions import Region, Route
from schema.worlds import T5, World


@dataclass
class Sheet:
    """What heads any file of a sector or a subsector."""

    universe: UniverseSettings
    address: RegionAddress
    sector_name: str
    subsector_names: dict[str, str]  # all sixteen, by letter
    imported: bool
    options: Mapping[str, object]  # of the URL that makes it again

    @property
    def sector(self) -> SectorAddress:
        return self.address.sector if isinstance(self.address, SubsectorAddress) else self.address


@dataclass
class RegionSheet(Sheet):
    """All of a region."""

    region: Region
    style: Style


@dataclass
class Entry:
    """As much of a world, surveyed or not, as a T5 file holds."""

    hex: Hex
    name: str | None
    uwp: str
    t5: T5


@dataclass
class ListSheet(Sheet):
    """A region's worlds in brief, which takes far less work than all of it."""

    entries: list[Entry]  # in hex order


@dataclass
class JumpSheet:
    """The hexes within a jump of one world."""

    universe: UniverseSettings
    centre: World
    jump: int
    worlds: list[World]  # the centre among them
    routes: list[Route]  # all with an end among the worlds
    style: Style = Style.SCREEN
