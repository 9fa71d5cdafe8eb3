"""What a map shows, in one shape for every kind of map. It holds nothing that it may not show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from exporters.drawing.geometry import Point
from exporters.maps.frame import Frame
from exporters.maps.geometry import centre
from exporters.maps.systems import System
from schema.addresses import Hex, SubsectorAddress
from schema.choices import Style
from schema.errors import Code, RefusalError
from schema.maps import Layer
from schema.sector_files import FileLink
from worldgen.politics.politics import Domain
from worldgen.travel.network import Lane

MOST_PAINTED = 16_000  # routes; a dense sector has about 3,500 in all


@dataclass(frozen=True)
class MapOptions:
    """What a request may choose about a map."""

    style: Style = Style.SCREEN
    layers: frozenset[Layer] = frozenset(Layer)
    frame: bool = True
    hex_size: int | None = None  # a hex's height, in pixels


class Heading(NamedTuple):
    kind: str
    name: str
    whereabouts: str
    particulars: str = ""  # how to make it again

    def __str__(self) -> str:
        return f"{self.name}: {self.kind}, {self.whereabouts}"


@dataclass
class Chart:
    options: MapOptions
    heading: Heading
    hexes: Sequence[Hex]  # the first one's centre is point 0
    frame: Frame
    systems: Mapping[Hex, System]
    lanes: Sequence[Lane]
    links: Sequence[FileLink]
    beyond: Mapping[Hex, str]  # the names of the worlds off the map that those reach
    domains: Sequence[Domain]
    subsectors: Mapping[SubsectorAddress, str] = field(default_factory=dict)  # of a sector
    letter: str | None = None  # the subsector that it shows
    stops: Sequence[Hex] = ()  # of a journey; a jump map has only its centre

    @cached_property
    def points(self) -> dict[Hex, Point]:
        """The centre of each hex."""
        origin = self.hexes[0]
        return {hex: centre(hex, origin) for hex in self.hexes}

    def paintable(self, most: int = MOST_PAINTED) -> "Chart":
        """Return the chart, or refuse it if a PNG or a PDF of it would take too long."""
        if (routes := len(self.lanes) + len(self.links)) > most:
            raise RefusalError(
                Code.TOO_COSTLY,
                f"This map has {routes:,} routes, and this format takes at most {most:,}."
                " Ask for the SVG, for one subsector, or for fewer routes.",
            )
        return self

    def at(self, hex: Hex) -> Point:
        """Return the centre of any hex, on the map or off it."""
        return centre(hex, self.hexes[0])
