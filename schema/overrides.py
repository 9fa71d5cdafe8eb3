"""Worlds that a user gives, by an edit or in a file, in place of the thrown ones."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from schema.uwp import ClimateCode, Uwp


@dataclass(frozen=True, slots=True)
class T5Override:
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


_NO_T5 = T5Override()


class Swings(NamedTuple):
    """A climate's swings, in steps of the temperature table, as our own files give them."""

    seasonal: int
    day_night: int


@dataclass(frozen=True, slots=True)
class WorldOverride:
    """What a user says of one hex. Whatever is None stays as thrown."""

    name: str | None = None
    uwp: Uwp | None = None
    climate: ClimateCode | None = None
    t5: T5Override = _NO_T5
    empty: bool = False
    unsurveyed: str | None = None  # a UWP with unknown digits, like "?9C4???-?"
    gas_giants: range | None = None  # limits the PBG's count: "at least one" is range(1, 10)
    note: str | None = None
    stale_remarks: bool = False  # the remarks were written for another UWP than this one
    swings: Swings | None = None  # of the given climate

    def amended(self, edit: "WorldOverride") -> "WorldOverride":
        """Apply a later edit, which holds wherever it says something."""
        if edit.empty or self.empty:
            return edit if edit.empty or edit.uwp else self
        t5, said = self.t5, _said(edit)
        if edit.uwp and edit.uwp != self.uwp:
            # A file's extensions follow from its UWP, so they are thrown again for the new one.
            t5 = replace(t5, importance=None, economic=None, cultural=None, resource_units=None)
            said |= {"unsurveyed": None, "stale_remarks": t5.remarks is not None}
        if edit.climate or "unsurveyed" in said:
            said["swings"] = None  # they belong to the file's own climate and atmosphere
        said["t5"] = replace(t5, **_said(edit.t5))
        return replace(self, **said)


AS_THROWN = WorldOverride()
EMPTY_HEX = WorldOverride(empty=True)


def fields_of(given: WorldOverride | T5Override) -> dict[str, Any]:
    return {name: getattr(given, name) for name in given.__match_args__}


def _said(edit: WorldOverride | T5Override) -> dict[str, Any]:
    return {name: value for name, value in fields_of(edit).items() if value is not None}
