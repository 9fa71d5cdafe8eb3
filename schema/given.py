"""Worlds that a user gives, by an edit or in a file, in place of the thrown ones."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from schema.addresses import Hex, SectorAddress
from schema.uwp import ClimateCode, Uwp


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Given:
    """What a user says of one hex. Whatever is None stays as thrown."""

    name: str | None = None
    uwp: Uwp | None = None
    climate: ClimateCode | None = None
    t5: GivenT5 = GivenT5()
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


def _said(edit: Given | GivenT5) -> dict[str, Any]:
    return {name: value for name, value in vars(edit).items() if value is not None}


@dataclass
class FileWarning:
    """Something in an imported file that was not taken as it stood."""

    line: int | None
    """Counted from 1. Null when it concerns the whole file."""
    code: str
    """`unreadable_row`, `unreadable_field`, `duplicate_hex`, `trade_codes`, `several_sectors`,
    `unknown_columns` or `more_warnings`. The list may grow."""
    detail: str
    """The cause. Editorial."""


@dataclass(frozen=True)
class SectorFile:
    """A user's sector file, read. Its hexes lie in `sector`."""

    sector: SectorAddress
    worlds: Mapping[Hex, Given]
    name: str | None = None
    subsector_names: Mapping[str, str] = field(default_factory=dict)  # by letter
    warnings: tuple[FileWarning, ...] = ()
