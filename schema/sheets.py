"""What a file or a map needs beyond the JSON answer, gathered so that writers ask for nothing."""

from dataclasses import dataclass

from schema.addresses import RegionAddress, SectorAddress, SubsectorAddress
from schema.answers import UniverseSettings
from schema.choices import Style
from schema.regions import RegionRecord, Route
from schema.worlds import World


@dataclass
class Sheet:
    """What heads any file of a sector or a subsector."""

    universe: UniverseSettings
    address: RegionAddress
    sector_name: str
    subsector_names: dict[str, str]  # all sixteen, by letter
    imported: bool

    @property
    def sector(self) -> SectorAddress:
        return self.address.sector if isinstance(self.address, SubsectorAddress) else self.address


@dataclass
class RegionSheet(Sheet):
    """All of a region."""

    region: RegionRecord
    style: Style


@dataclass
class JumpSheet:
    """The hexes within a jump of one world."""

    universe: UniverseSettings
    centre: World
    jump: int
    worlds: list[World]  # the centre among them
    routes: list[Route]  # all with an end among the worlds
    style: Style = Style.SCREEN
