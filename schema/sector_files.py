"""A user's sector file, as it was read."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import NamedTuple

from schema.addresses import Area, Hex, Pair, SectorAddress, SubsectorAddress
from schema.limits import LONGEST_JUMP
from schema.overrides import WorldOverride

LANE_KIND = "Spacelane"
LINE_STYLES = ("solid", "dashed", "dotted")
_TILE = 4  # hexes across


@dataclass
class FileWarning:
    """Something in an imported file that was not taken as it stood."""

    line: int | None
    """Counted from 1; in JSON, worlds are counted. Null when it concerns the whole file."""
    code: str
    """`unreadable_row`, `unreadable_field`, `duplicate_hex`, `trade_codes`, `several_sectors`,
    `unknown_columns`, `unplaced_words`, `ambiguous_columns`, `ambiguous_bases`, `sheets`,
    `metadata`, `other_seed`, `campaign`, `export`, `too_large_to_pack` or `more_warnings`. The
    list may grow."""
    detail: str
    """The cause. Editorial."""


class Look(NamedTuple):
    """How a line is drawn. None leaves the choice open."""

    colour: str | None = None
    style: str | None = None  # one of LINE_STYLES

    def over(self, other: "Look | None") -> "Look":
        """Fill in from another look whatever this one leaves open."""
        return Look(self.colour or other.colour, self.style or other.style) if other else self


# By "border" or "route", and by a code of allegiance or a route's kind, or None for all.
Stylesheet = Mapping[tuple[str, str | None], Look]
# The attributes of an XML element that we only pass on, as names and values.
Attributes = tuple[tuple[str, str], ...]


def look_of(element: str, code: str, *stylesheets: Stylesheet) -> Look:
    """Apply stylesheets. A rule for the code beats one for all, and an earlier sheet a later."""
    rules = (sheet.get((element, key)) for key in (code, None) for sheet in stylesheets)
    return reduce(Look.over, rules, Look())


class FileLink(NamedTuple):
    """A route that a file draws, such as an express boat's."""

    start: Hex
    end: Hex
    kind: str | None = None
    allegiance: str | None = None
    colour: str | None = None
    style: str | None = None
    unused: Attributes = ()

    @property
    def is_lane(self) -> bool:
        """Whether it is one of the lanes that our own XML lists beside the links."""
        return self.kind == LANE_KIND and self.start.distance(self.end) <= LONGEST_JUMP


class FileBorder(NamedTuple):
    """A border that a file draws. Its path may run one hex outside the sector."""

    path: tuple[Hex, ...]
    allegiance: str | None = None
    label: str | None = None
    colour: str | None = None
    label_at: Hex | None = None
    unused: Attributes = ()

    @property
    def code(self) -> str | None:
        """What its polity goes by: the label, if it has no allegiance."""
        return self.allegiance or self.label


class Extent(NamedTuple):
    """Roughly where a polity lies in a sector, and the colour that the sector gives it."""

    code: str
    colour: str | None
    tiles: frozenset[Pair]  # the squares of the plane that hold its worlds or its border


@dataclass(frozen=True)
class SectorFile:
    """A user's sector file and its metadata, read. Its worlds lie in `sector`."""

    sector: SectorAddress
    worlds: Mapping[Hex, WorldOverride]
    name: str | None = None
    subsector_names: Mapping[str, str] = field(default_factory=dict)  # by letter
    warnings: tuple[FileWarning, ...] = ()
    abbreviation: str | None = None
    other_names: tuple[str, ...] = ()
    allegiances: Mapping[str, str] = field(default_factory=dict)  # names, by code
    borders: tuple[FileBorder, ...] = ()
    links: tuple[FileLink, ...] = ()  # with any lanes
    stylesheet: Stylesheet = field(default_factory=dict)
    unused_xml: str | None = None  # its metadata without the place, routes and borders

    @cached_property
    def region(self) -> SectorAddress | SubsectorAddress:
        """What it covers: its sector, or just one subsector if all its worlds lie there."""
        letters = {hex.letter for hex in self.worlds}
        return SubsectorAddress(self.sector, *letters) if len(letters) == 1 else self.sector

    @cached_property
    def area(self) -> Area:
        return self.region.area

    def extents(self) -> list[Extent]:
        """List the polities that have a world or a border here."""
        hexes: defaultdict[str | None, list[Hex]] = defaultdict(list)
        for hex, world in self.worlds.items():
            hexes[world.t5.allegiance].append(hex)
        for border in self.borders:
            hexes[border.code] += border.path
        colours = {each.code: each.colour for each in reversed(self.borders) if each.colour}
        return [
            Extent(
                code,
                colours.get(code) or self.stylesheet.get(("border", code), Look()).colour,
                frozenset((x // _TILE, y // _TILE) for x, y in held),
            )
            for code, held in hexes.items()
            if code
        ]


@dataclass
class ImportFiles:
    """A sector file, and the metadata that goes with it."""

    file: str
    """Its worlds, in any format that an import reads."""
    metadata: str | None = None
    """TravellerMap's XML."""
