"""What stands in a hex: a world, and the marks and words around it."""

from collections.abc import Set
from typing import NamedTuple

from exporters.drawing.geometry import Point, Trace, polygon
from exporters.drawing.lettering import Lettering, Typesetting, fit, squeezed
from exporters.drawing.picture import Font, Item, Label
from exporters.maps.geometry import WORLD
from exporters.maps.palette import Palette
from exporters.maps.symbols import BASES, ZONES, Symbol, letter_colour, stamp
from schema.addresses import Hex
from schema.bases import base_names
from schema.ehex import VALUES
from schema.maps import Layer
from schema.text import capitals
from worldgen.editions.pbg import Pbg
from worldgen.politics.politics import polity_of
from worldgen.politics.zones import zone_of
from worldgen.regions.t5 import Unsurveyed
from worldgen.worlds.allegiances import NON_ALIGNED
from worldgen.worlds.kinds import kind_of
from worldgen.worlds.universe import Mainworld

CAPITALS_FROM = 9  # a billion people

# A hex narrows towards its foot, so each further line of a name has less room.
_NAME_SETTINGS = (
    Typesetting(13.5, 84),
    Typesetting(12, 84),
    Typesetting(10.5, 84),
    Typesetting(10.5, 76, lines=2),
    Typesetting(9, 84),
    Typesetting(9, 76, lines=2),
    Typesetting(7, 76, lines=3),
)
_UWP_SETTINGS = (Typesetting(9.5, 58),)
_UWP_TOP, _UWP_BASELINE, _NAME_TOP = 7, 16j, 19.5
_CLEARANCE = 2.5  # between lettering and a route

# These lie between the directions that most routes take.
PLACES = {
    Symbol.NAVAL: -23 - 31j,
    Symbol.SCOUT: -34 - 18j,
    Symbol.NOTE: -35 + 0j,
    Symbol.GAS_GIANT: 23 - 31j,
    Symbol.OTHER_BASE: 34 - 18j,
}
_ALLEGIANCE = 38 + 3j


class System(NamedTuple):
    """All that the map tells of a hex. What it does not tell is empty."""

    hex: Hex
    disc: Symbol
    name: str = ""
    starport: str = ""
    uwp: str = ""
    populous: bool = False
    marks: tuple[Symbol, ...] = ()
    zone: Symbol | None = None
    allegiance: str = ""
    note: str = ""

    def within(self, layers: Set[Layer]) -> "System":
        return self._replace(
            name=self.name if Layer.NAMES in layers else "",
            uwp=self.uwp if Layer.UWPS in layers else "",
            zone=self.zone if Layer.ZONES in layers else None,
            allegiance=self.allegiance if Layer.BORDERS in layers else "",
        )

    @property
    def symbols(self) -> list[Symbol]:
        return [
            each for each in (self.disc, *self.marks, self.zone, self.note and Symbol.NOTE) if each
        ]

    @property
    def summary(self) -> str:
        facts = ", ".join(filter(None, [self.name, f"hex {self.hex.number}", self.uwp]))
        return f"{facts}\n{self.note}" if self.note else facts

    def draw(self, palette: Palette, capital: bool) -> tuple[list[Item], Trace | None]:
        """Around the hex's centre, with the outline of its lettering, which routes keep out of."""
        items: list[Item] = [stamp(each, palette, PLACES.get(each, WORLD)) for each in self.symbols]
        if self.starport:
            font = Font(14, letter_colour(self.disc, palette), bold=True)
            items.append(Label(self.starport, WORLD + 5j, font))
        if self.allegiance:
            items += squeezed(self.allegiance, _ALLEGIANCE, Font(8, palette.muted), 28)
        edge: list[Point] = []
        top: float = _UWP_TOP + 2
        if self.uwp:
            uwp = fit(self.uwp, _UWP_SETTINGS)
            items += uwp.draw(_UWP_BASELINE, Font(9.5, palette.muted))
            edge, top = _edge(uwp, _UWP_TOP, _NAME_TOP - 1), _NAME_TOP
        if self.name:
            name = fit(capitals(self.name) if self.populous else self.name, _NAME_SETTINGS)
            size = name.setting.size
            ink = palette.faint if self.disc is Symbol.OMITTED else palette.ink
            font = Font(size, palette.accent if capital else ink, bold=True)
            items += name.draw((top + size * 0.8) * 1j, font)
            edge += _edge(name, top - 1, top + size * len(name.lines) + _CLEARANCE)
        return items, polygon([*edge, *(-at.conjugate() for at in edge[::-1])]) if edge else None


def system_of(world: Mainworld | Unsurveyed) -> System:
    if isinstance(world, Unsurveyed):
        t5, population = world.t5, world.uwp[4:5]
        return System(
            world.hex,
            Symbol.UNSURVEYED,
            world.name or "",
            world.uwp[:1],
            world.uwp,
            population != "X" and VALUES.get(population, 0) >= CAPITALS_FROM,  # X is unknown
            _marks(t5.bases, Pbg.parse(t5.pbg).gas_giants if t5.pbg else 0),
            _zone(t5.zone),
            _allegiance(t5.allegiance),
            world.note or "",
        )
    uwp = str(world.uwp)
    return System(
        world.hex,
        Symbol[kind_of(world).name],
        world.name,
        uwp[0],
        uwp,
        world.uwp.population >= CAPITALS_FROM,
        _marks(world.bases, world.pbg.gas_giants),
        _zone(zone_of(world)),
        polity.code if (polity := polity_of(world)) else "",
        world.note or "",
    )


def _marks(bases: str | None, gas_giants: int) -> tuple[Symbol, ...]:
    names = base_names("".join(filter(str.isalnum, bases or "")))
    marks = tuple(dict.fromkeys(BASES.get(name, Symbol.OTHER_BASE) for name in names))
    return (*marks, Symbol.GAS_GIANT) if gas_giants else marks


def _zone(letter: str | None) -> Symbol | None:
    letter = (letter or "").upper()
    warned = letter.isalpha() and letter != "G"  # green is the absence of a warning
    return ZONES.get(letter, Symbol.OTHER_ZONE) if warned else None


def _allegiance(code: str | None) -> str:
    return "" if not code or code.startswith((NON_ALIGNED, "-", "?")) else code


def _edge(lettering: Lettering, top: float, bottom: float) -> list[Point]:
    """Trace the trailing side of the space that some lettering takes."""
    x = round(lettering.width / 2 + _CLEARANCE)
    return [complex(x, top), complex(x, bottom)]
