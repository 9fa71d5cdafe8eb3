"""The record of a world.

A docstring under a field becomes its description in OpenAPI and GraphQL. Records have no slots,
because orjson writes a dataclass several times faster from its `__dict__`. Frozen ones are built
once and shared; the others are built for each answer, which freezing would slow.
"""

from dataclasses import dataclass

from schema.places import Place as Place
from schema.polities import Allegiance, ZoneReason


@dataclass(frozen=True)
class Characteristic:
    """One digit of a profile."""

    code: str
    """The eHex digit: 0-9, then A for 10 and so on, with no I and no O."""
    value: int
    """The digit as a number."""
    label: str
    """What it means, in a few words. Editorial."""


@dataclass(frozen=True)
class Starport:
    """The world's main landing place. No local law applies there."""

    code: str
    """A (the best) to E, or X for none."""
    label: str
    """Its quality. Editorial."""
    fuel: str
    """What it sells: `refined`, `unrefined` or `none`. A scout base has refined fuel for scouts."""
    yard: str
    """What it builds and repairs. Editorial."""
    highport: bool | None = None
    """Whether it has a part in orbit. Null unless the ruleset is `mongoose2`."""
    berthing: int | None = None
    """What a berth costs, in credits. Null unless the ruleset is `mongoose2`."""


@dataclass(frozen=True)
class Size(Characteristic):
    """Diameter in thousands of miles. 0 is an asteroid complex."""

    diameter_miles: int
    """In miles."""
    diameter_km: int
    """In kilometres."""
    gravity: float
    """In g: size / 8, or by the table of `cepheus` and `mongoose2`."""
    item_slots: int
    """How many more (or fewer) items a traveller carries here: 7 - size. It is a house rule of
    `classic` and `book77`."""


@dataclass(frozen=True)
class Atmosphere(Characteristic):
    """The air."""

    protection: str
    """What a traveller needs against the air. The climate's `protection` is for heat and cold.
    Editorial."""


@dataclass(frozen=True)
class Hydrographics(Characteristic):
    """Tenths of the surface under liquid or ice."""

    percent: int
    """Of the surface."""


@dataclass(frozen=True)
class Population(Characteristic):
    """The number of inhabitants, as a power of ten."""

    inhabitants: int | None
    """The T5 multiplier times ten to the value; 0 at population 0, and null above F."""
    concentration: int | None
    """From 1, evenly spread, to 6, a single city. Null at population 0."""


@dataclass(frozen=True)
class Law(Characteristic):
    """How closely the law controls weapons and people."""

    avoid_arrest: int
    """On meeting an enforcer, throw this or more on 2D to avoid arrest. `cepheus` and
    `mongoose2` have no such rule."""
    prohibited: tuple[str, ...]
    """All that is banned at this level. Editorial."""


@dataclass
class Territory:
    """One of the states of a world in disunion."""

    name: str
    """What it calls itself."""
    government: Characteristic
    law: Law


@dataclass(frozen=True)
class Government(Characteristic):
    """Who rules."""

    held_by: Place | None
    """The world that holds a captive government (6). Null otherwise, and under military rule."""
    territories: list[Territory]
    """The states of a world in disunion (7). Empty otherwise."""


@dataclass(frozen=True)
class Tilt(Characteristic):
    """Axial tilt, which sets how far the seasons swing."""

    degrees: int
    """A negative tilt swaps the hemispheres' seasons."""


@dataclass(frozen=True)
class Temperature(Characteristic):
    """A step on the temperature table, from 0 to C."""

    fahrenheit: int
    """In degrees."""
    celsius: int
    """In degrees."""


@dataclass
class Climate:
    """Tilt, average temperature, and how the temperature moves."""

    code: str
    """Two digits: tilt, then temperature."""
    tilt: Tilt
    temperature: Temperature
    """The year's average."""
    seasonal_swing: int
    """Steps above the average at midsummer, and below it at midwinter."""
    day_night_swing: int
    """Steps above the season's temperature by day and below it by night, in atmospheres 0 and 1."""
    midsummer: int
    """The day of the year, 1-365, of midsummer in the north. It allows for a negative tilt."""
    protection: str
    """What a traveller needs against the year's worst cold and heat, or `none`. It is in addition
    to the atmosphere's `protection`. Editorial."""


@dataclass
class T5:
    """The fields of a Traveller 5 sector file. Any of them may be null in an imported world."""

    remarks: list[str] | None
    """Trade codes by T5's criteria, then `O:hex` or `Mr` for a captive government."""
    importance: int | None
    """The importance extension, {Ix}."""
    economic: str | None
    """The economic extension, (Ex): resources, labour, infrastructure, efficiency."""
    cultural: str | None
    """The cultural extension, [Cx]: heterogeneity, acceptance, strangeness, symbols."""
    resource_units: int | None
    """RU, the product of the economic extension."""
    nobility: str | None
    """The letters of its nobles' ranks."""
    bases: str | None
    """Base letters, like `NS`."""
    zone: str | None
    """The travel zone, like `A` (amber) or `R` (red)."""
    pbg: str | None
    """Population multiplier, planetoid belts, gas giants."""
    worlds: int | None
    """How many worlds the system has."""
    allegiance: str | None
    """The code of its state."""
    stars: str | None
    """Brightest first, like `K1 V M4 V`."""


@dataclass
class World:
    """The main world of a hex."""

    address: str
    """Hex and sector, like `0304@0,0`."""
    hex: str
    """Column and row in its sector, like `0304`."""
    sector: str
    """Like `0,0`."""
    subsector: str
    """A letter from A to P."""
    x: int
    """On TravellerMap's plane: 32 * sector x + column - 1."""
    y: int
    """On TravellerMap's plane: 40 * sector y + row - 40."""
    name: str
    """As thrown, or as an edit or an atlas gives it."""
    uwp: str
    """The Universal World Profile, like `E572366-5`."""
    starport: Starport
    bases: list[str]
    """`naval` and `scout`; `pirate` under `cepheus`; `military` and `corsair` under `mongoose2`.
    Imported worlds have others."""
    size: Size
    atmosphere: Atmosphere
    hydrographics: Hydrographics
    population: Population
    government: Government
    law: Law
    tech: Characteristic
    trade_codes: tuple[str, ...]
    """By the ruleset's criteria, sorted."""
    climate: Climate
    t5: T5
    description: str
    """A few sentences to read aloud. Editorial."""
    gas_giants: int | None
    """How many its system has. Null where an atlas leaves it unknown."""
    belts: int | None
    """How many planetoid belts its system has. Null where an atlas leaves it unknown."""
    zone: str | None
    """The travel zone, like `A` (amber) or `R` (red). Null is green."""
    allegiance: str | None
    """The code of its state, or `Na` for none. Null where an atlas leaves it empty."""
    note: str | None
    """The referee's own, from an edit or an atlas."""
    polity: Allegiance | None
    """The state that its allegiance stands for. Null for a world that belongs to none."""
    zone_reason: ZoneReason | None
    """Null for a green zone, and for one that an edit or an atlas gives."""


@dataclass
class UnsurveyedWorld:
    """An imported world whose UWP has unknown digits, as its file gave it."""

    address: str
    """In full, like `0304@0,0`."""
    name: str | None
    """Null if its file gives none."""
    uwp: str
    """With `?` for an unknown digit."""
    t5: T5


@dataclass
class Throw:
    """One throw of the dice that made a world."""

    name: str
    """What it decided, like `atmosphere`."""
    dice: list[int]
    """The faces, each from 1 to 6."""
    modifier: int
    """All DMs together."""
    result: int
    """The dice plus the modifier, held to the rule's floor and cap."""
