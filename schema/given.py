"""Worlds that a user gives, by an edit or in a file, in place of the thrown ones."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from schema.addresses import Area, Hex, SectorAddress, SubsectorAddress
from schema.uwp import ClimateCode, Uwp


# This and `Given` are values: amend one with `replace`. Frozen, they would be slow to make.
@dataclass(slots=True, unsafe_hash=True)
class GivenT5:
    """A file's T5 fields. None is a field that the file lacks; "" or () is one that it leaves
    empty on purpose, such as a world with no base."""

    remarks: tuple[str, ...] | None = None
    importance: int | None = None
    economic: str | None = None  # without its brackets, like "A46+2"
    cultural: str | None = None  # likewise, like "1716"
    resource_units: int | None = None
    nobility: str | None = None
    bases: str | None = None
    zone: str | None = None
    pbg: str | None = None
    worlds: int | None = None
    allegiance: str | None = None
    stars: str | None = None


_NO_T5 = GivenT5()


@dataclass(slots=True, unsafe_hash=True)
class Given:
    """What a user says of one hex. Whatever is None stays as thrown."""

    name: str | None = None
    uwp: Uwp | None = None
    climate: ClimateCode | None = None
    t5: GivenT5 = _NO_T5
    empty: bool = False
    unsurveyed: str | None = None  # a UWP with unknown digits, like "?9C4???-?"
    gas_giants: range | None = (
        None  # the PBG's count is held to this: "at least one" is range(1, 10)
    )
    note: str | None = None
    stale_remarks: bool = False  # the remarks were written for another UWP than this one

    def amended(self, edit: "Given") -> "Given":
        """With a later edit, which holds wherever it says something."""
        if edit.empty or self.empty:
            return edit if edit.empty or edit.uwp else self
        t5, said = self.t5, _said(edit)
        if edit.uwp and edit.uwp != self.uwp:
            # A file's extensions follow from its UWP, so they are thrown again for the new one.
            t5 = replace(t5, importance=None, economic=None, cultural=None, resource_units=None)
            said |= {"unsurveyed": None, "stale_remarks": t5.remarks is not None}
        said["t5"] = replace(t5, **_said(edit.t5))
        return replace(self, **said)


AS_THROWN = Given()
EMPTY_HEX = Given(empty=True)


def fields_of(given: Given | GivenT5) -> dict[str, Any]:
    return {name: getattr(given, name) for name in given.__match_args__}


def _said(edit: Given | GivenT5) -> dict[str, Any]:
    return {name: value for name, value in fields_of(edit).items() if value is not None}


@dataclass
class FileWarning:
    """Something in an imported file that was not taken as it stood."""

    line: int | None
    """Counted from 1; in JSON, worlds are counted. Null when it concerns the whole file."""
    code: str
    """`unreadable_row`, `unreadable_field`, `duplicate_hex`, `trade_codes`, `several_sectors`,
    `unknown_columns`, `ambiguous_bases`, `metadata`, `export`, `too_large_to_pack` or
    `more_warnings`. The list may grow."""
    detail: str
    """The cause. Editorial."""


class GivenLink(NamedTuple):
    """A route that a file draws, such as an express boat's."""

    start: Hex
    end: Hex
    kind: str | None = None
    allegiance: str | None = None
    colour: str | None = None


class GivenBorder(NamedTuple):
    """A border that a file draws. Its path may run one hex outside the sector."""

    path: tuple[Hex, ...]
    allegiance: str | None = None
    label: str | None = None
    colour: str | None = None
    label_at: Hex | None = None


@dataclass(frozen=True)
class SectorFile:
    """A user's sector file and its metadata, read. Its worlds lie in `sector`."""

    sector: SectorAddress
    worlds: Mapping[Hex, Given]
    name: str | None = None
    subsector_names: Mapping[str, str] = field(default_factory=dict)  # by letter
    warnings: tuple[FileWarning, ...] = ()
    abbreviation: str | None = None
    other_names: tuple[str, ...] = ()
    allegiances: Mapping[str, str] = field(default_factory=dict)  # names, by code
    borders: tuple[GivenBorder, ...] = ()
    links: tuple[GivenLink, ...] = ()

    @cached_property
    def region(self) -> SectorAddress | SubsectorAddress:
        """What it covers: its sector, or just one subsector if all its worlds lie there."""
        letters = {hex.letter for hex in self.worlds}
        return SubsectorAddress(self.sector, *letters) if len(letters) == 1 else self.sector

    @cached_property
    def area(self) -> Area:
        return self.region.area
