"""Every digit's record, with its label, built once and shared by all worlds.

A digit beyond its table comes from a user's own UWP. It gets a plain label, and in other respects
the table's last row.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from schema.ehex import EHEX
from schema.uwp import SPACEPORTS, Uwp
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
from worldgen.core.digits import by_digit
from worldgen.core.rounding import nearest
from worldgen.editions import tables

C = TypeVar("C", bound=Characteristic)


@dataclass(frozen=True)
class Labels:
    """An edition's record for each digit of a UWP."""

    starport: Mapping[str, Starport]
    size: list[Size]
    atmosphere: list[Atmosphere]
    hydrographics: list[Hydrographics]
    population: list[Characteristic]
    government: list[Characteristic]
    law: list[Law]
    tech: list[Characteristic]

    def size_of(self, uwp: Uwp) -> Size:
        return SMALL_SIZES.get(uwp.size_code) or self.size[uwp.size]


_STARPORTS = {
    "A": ("Excellent", "starships, overhaul"),
    "B": ("Good", "non-starships, overhaul"),
    "C": ("Routine", "repairs"),
    "D": ("Poor", "none"),
    "E": ("Frontier", "none"),
    "X": ("No starport", "none"),
    # Only files have these.
    "F": ("Good spaceport", "repairs"),
    "G": ("Poor spaceport", "none"),
    "H": ("Primitive spaceport", "none"),
    "Y": ("No spaceport", "none"),
}
_ATMOSPHERES = (
    ("None", "vacc suit"),
    ("Trace", "vacc suit"),
    ("Very thin, tainted", "respirator and filter"),
    ("Very thin", "respirator"),
    ("Thin, tainted", "filter mask"),
    ("Thin", "none"),
    ("Standard", "none"),
    ("Standard, tainted", "filter mask"),
    ("Dense", "none"),
    ("Dense, tainted", "filter mask"),
    ("Exotic", "oxygen tanks"),
    ("Corrosive", "protective suit"),
    ("Insidious", "protective suit"),
    ("Dense, high", "varies with altitude"),
    ("Thin, low", "varies with altitude"),
    ("Unusual", "varies with place"),
)
_HYDROGRAPHICS = (
    "No free liquid",
    "Nearly dry",
    "Mostly land",
    "More land than sea",
    "Seas and continents",
    "Half ocean",
    "Broad oceans",
    "Oceans and continents",
    "Small continents",
    "Mostly ocean",
    "All ocean",
)
_POPULATIONS = (
    "Uninhabited",
    "Tens",
    "Hundreds",
    "Thousands",
    "Tens of thousands",
    "Hundreds of thousands",
    "Millions",
    "Tens of millions",
    "Hundreds of millions",
    "Billions",
    "Tens of billions",
)
_GOVERNMENTS = (
    "No government",
    "Company",
    "Participating democracy",
    "Self-perpetuating oligarchy",
    "Representative democracy",
    "Feudal technocracy",
    "Captive government",
    "Disunion",
    "Civil service bureaucracy",
    "Impersonal bureaucracy",
    "Charismatic dictator",
    "Non-charismatic leader",
    "Charismatic oligarchy",
    "Religious dictatorship",
    "Religious autocracy",
    "Totalitarian oligarchy",
)
# Each level's label, and what it bans beyond the levels below.
_LAWS = (
    ("No prohibitions", ()),
    ("Body pistols, explosives and gas banned", ("body pistols", "explosives", "poison gas")),
    ("Energy weapons banned", ("portable energy weapons",)),
    ("Military weapons banned", ("military weapons",)),
    ("Light assault weapons banned", ("light assault weapons",)),
    ("Concealable firearms banned", ("concealable firearms",)),
    ("All firearms but shotguns banned", ("rifles and carbines",)),
    ("All firearms banned", ("shotguns",)),
    ("Long blades controlled", ("long blades carried openly",)),
    ("No weapons outside the home", ("any weapon outside the home",)),
    ("Papers checked", ()),
    ("Movement controlled", ()),
    ("No privacy", ()),
    ("Paramilitary police", ()),
    ("Police state", ()),
    ("Daily life regimented", ()),
    ("Harsh penalties for trifles", ()),
    ("Rule by oppression", ()),
    ("Total oppression", ()),
)
_TECHS = (
    "Clubs and stone tools",
    "Swords and ironwork",
    "Cannon",
    "Sail and balloons",
    "Steam and telephones",
    "Radio, cars and aircraft",
    "Fission and television",
    "Non-starships and solar power",
    "Fusion and air/rafts",
    "Starships and laser rifles",
    "Reflec armour and everyday starflight",
    "Grav vehicles and work robots",
    "Grav belts and floating buildings",
    "Battle dress and powered suits",
    "Huge starships and self-repairing machines",
    "The finest starships, computers and medicine",
    "Matter transport",
    "Artificial intelligence and antimatter",
    "Beyond the tables",
)
_TILTS = by_digit([("2-4", "None"), ("5-8", "Slight"), ("0,1,9,A", "Extreme")])
_TEMPERATURES = by_digit(
    [
        ("0", "Frigid"),
        ("1-2", "Cold"),
        ("3-4", "Cool"),
        ("5-6", "Temperate"),
        ("7", "Warm"),
        ("8-9", "Hot"),
        ("A-B", "Searing"),
        ("C", "Inferno"),
    ]
)


def _label(what: str, labels: Sequence[str], value: int) -> str:
    return labels[value] if value < len(labels) else f"{what} {EHEX[value]}"


def plain(what: str, labels: Sequence[str]) -> list[Characteristic]:
    return [Characteristic(EHEX[n], n, _label(what, labels, n)) for n in range(len(EHEX))]


def _size(value: int) -> Size:
    miles = value * 1000
    label = f"{miles:,} miles" if value else "Asteroid complex"
    kilometres = nearest(miles * 1_609_344, 1_000_000)
    return Size(EHEX[value], value, label, miles, kilometres, value / 8, 7 - value)


def _atmosphere(value: int) -> Atmosphere:
    labels, protections = zip(*_ATMOSPHERES, strict=True)
    protection = protections[min(value, len(protections) - 1)]
    return Atmosphere(EHEX[value], value, _label("Atmosphere", labels, value), protection)


def _hydrographics(value: int) -> Hydrographics:
    label = _label("Hydrographics", _HYDROGRAPHICS, value)
    return Hydrographics(EHEX[value], value, label, min(value, 10) * 10)


def laws(rows: Sequence[tuple[str, tuple[str, ...]]]) -> list[Law]:
    """Make an edition's law levels from those that ban something. Higher ones are alike in all."""
    labels, bans = zip(*rows, *_LAWS[len(rows) :], strict=True)
    return [
        Law(code, value, _label("Law level", labels, value), value, sum(bans[: value + 1], ()))
        for value, code in enumerate(EHEX)
    ]


def amended(records: Sequence[C], words: Mapping[str, str], field: str = "label") -> list[C]:
    """Copy the records, with other words for some digits."""
    changes: dict[int, dict[str, Any]] = by_digit((key, {field: words[key]}) for key in words)
    return [replace(each, **changes[n]) if n in changes else each for n, each in enumerate(records)]


def _temperature(value: int, fahrenheit: int) -> Temperature:
    celsius = nearest((fahrenheit - 32) * 5, 9)
    return Temperature(EHEX[value], value, _TEMPERATURES[value], fahrenheit, celsius)


STARPORT = {
    code: Starport(code, label, tables.PORTS[SPACEPORTS.get(code, code)].fuel, yard)
    for code, (label, yard) in _STARPORTS.items()
}
SIZE = [_size(value) for value in range(len(EHEX))]
SMALL_SIZES = {
    "R": replace(SIZE[0], code="R", label="Ring"),
    "S": Size("S", 1, "Small world, about 600 miles", 600, 966, 0.04, SIZE[1].item_slots),
}
ATMOSPHERE = [_atmosphere(value) for value in range(len(EHEX))]
HYDROGRAPHICS = [_hydrographics(value) for value in range(len(EHEX))]
POPULATION = plain("Population", _POPULATIONS)
GOVERNMENT = plain("Government", _GOVERNMENTS)
LAW = laws(_LAWS)
TECH = plain("Tech level", _TECHS)
BOOK_3_LABELS = Labels(STARPORT, SIZE, ATMOSPHERE, HYDROGRAPHICS, POPULATION, GOVERNMENT, LAW, TECH)
TILT = [Tilt(EHEX[n], n, _TILTS[n], degrees) for n, degrees in enumerate(tables.TILT_DEGREES)]
TEMPERATURE = [_temperature(*row) for row in enumerate(tables.FAHRENHEIT)]
