"""A ruleset's tables and labels, as data."""

from dataclasses import dataclass

from schema.choices import Density, Severity
from schema.worlds import (
    Atmosphere,
    Characteristic,
    Hydrographics,
    Law,
    Size,
    Starport,
    Temperature,
    Tilt,
)


@dataclass
class OccurrenceRow:
    """A hex holds a world when 1D plus the DM meets the target."""

    density: Density
    dm: int
    target: int


@dataclass
class StepRow:
    """One throw of a ruleset's procedure."""

    throw: str
    """Its name, as in a world's `throws`."""
    rule: str
    """In words. Editorial."""


@dataclass
class TargetRow:
    """Something that a starport has when a throw of 2D plus DMs meets the target."""

    throw: str
    """Like `naval base`."""
    target: int


@dataclass
class StarportRow:
    """A class of starport, and its bases."""

    starport: Starport
    throws: list[int]
    """The results of 2D that give it. A DM can pass 2 or 12, which counts as that."""
    naval_base: int | None
    """The target on 2D. Null where there is never one."""
    scout_base: int | None
    """The target on 2D. Null where there is never one."""
    targets: list[TargetRow]
    """All that the ruleset throws for at such a port."""
    berthing: int | None
    """The price of a berth in credits, for each pip of 1D. Null where the ruleset has none."""


@dataclass
class RouteRow:
    """The chance of a route between two classes of starport."""

    starports: str
    """Like `A-C`."""
    targets: list[int]
    """The target on 1D at jump 1, 2 and so on. There is no route beyond the last."""


@dataclass
class Criterion:
    """The digits that one characteristic may have."""

    characteristic: str
    codes: list[str]


@dataclass
class ModifierRow:
    """A DM on a throw."""

    throw: str
    """A throw of the procedure, like `tech`, or `severity`."""
    characteristic: str
    codes: list[str]
    """The digits of that characteristic at which it applies."""
    dm: int
    only_with: list[Criterion]
    """What else the world must meet for it to apply."""


@dataclass
class LeastTechRow:
    """The tech level that people need on a world that meets every criterion. The step `tech` says
    what follows from it."""

    tech: int
    criteria: list[Criterion]


@dataclass
class TradeCodeRow:
    """A trade code. A world has it when it meets every criterion."""

    code: str
    label: str
    """Editorial."""
    criteria: list[Criterion]


@dataclass
class SeverityRow:
    """A severity of weather."""

    severity: Severity
    throws: list[int]
    """The results of 2D plus DMs that give it."""
    skill_dm: int


@dataclass
class Tables:
    """The tables of a ruleset, with a label for every value that can be thrown."""

    name: str
    description: str
    """Editorial."""
    occurrence: list[OccurrenceRow]
    starports: list[StarportRow]
    routes: list[RouteRow]
    size: list[Size]
    atmosphere: list[Atmosphere]
    hydrographics: list[Hydrographics]
    population: list[Characteristic]
    government: list[Characteristic]
    law: list[Law]
    tech: list[Characteristic]
    modifiers: list[ModifierRow]
    trade_codes: list[TradeCodeRow]
    tilt: list[Tilt]
    temperature: list[Temperature]
    severity: list[SeverityRow]
    weather_kinds: list[str]
    title: str
    """The game and its edition. Editorial."""
    procedure: list[StepRow]
    """In the order of throwing."""
    least_tech: list[LeastTechRow]
