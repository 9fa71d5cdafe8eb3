"""What a file or a map needs beyond the JSON answer, gathered so that writers ask for nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from schema.addresses import RegionAddress, SectorAddress, SubsectorAddress
from schema.answers import Settings
from schema.choices import Style
from schema.regions import Region, Route
from schema.worlds import World


@dataclass
class RegionSheet:
    """A sector or a subsector."""

    universe: Settings
    address: RegionAddress
    region: Region
    sector_name: str
    subsector_names: dict[str, str]  # all sixteen, by letter
    style: Style = Style.SCREEN
    imported: bool = False
    options: Mapping[str, object] = field(default_factory=dict)  # of the URL that makes it again

    @property
    def sector(self) -> SectorAddress:
        return self.address.sector if isinstance(self.address, SubsectorAddress) else self.address


@dataclass
class JumpSheet:
    """The hexes within a jump of one world."""

    universe: Settings
    centre: World
    jump: int
    worlds: list[World]  # the centre among them
    routes: list[Route]  # all with an end among the worlds
    style: Style = Style.SCREEN
