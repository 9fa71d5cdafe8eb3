"""What stands in a hex: a world, and the marks and words around it."""

from typing import NamedTuple

from exporters.maps import svg
from exporters.maps.geometry import Point
from exporters.maps.lettering import Lettering, Setting, fit, measure
from exporters.maps.palette import Palette
from exporters.maps.symbols import BASES, ZONES, Symbol, use
from schema.addresses import Hex
from schema.bases import base_names
from schema.ehex import VALUES
from schema.worlds import T5, UnsurveyedWorld, World

CAPITALS_FROM = 9  # a billion people
UWP_SIZE = 10.5

# A hex narrows towards its foot, so each further line of a name has less room.
_NAME_SETTINGS = (
    Setting(13.5, 88),
    Setting(12, 88),
    Setting(10.5, 88),
    Setting(10.5, 84, lines=2),
    Setting(9, 86),
    Setting(9, 84, lines=2),
    Setting(7.5, 80, lines=3),
)
_BASELINES = {1: (27.5j, 40.5j), 2: (22j, 44j), 3: (19.5j, 45.5j)}  # of the name, and of the UWP
_STARPORT, _STARPORT_SIZE = -15.5j, 16
_PLACES = {
    Symbol.NAVAL: -22 - 23j,
    Symbol.SCOUT: -29 - 5j,
    Symbol.OTHER_BASE: 29 - 5j,
    Symbol.GAS_GIANT: 23 - 23j,
}


class Backing(NamedTuple):
    """A line of text, for routes to pass behind."""

    baseline: Point  # its middle
    width: float
    size: float


class System(NamedTuple):
    hex: Hex
    name: str
    uwp: str
    lettering: Lettering
    symbols: list[Symbol]
    surveyed: bool

    @property
    def starport(self) -> str:
        return self.uwp[:1]

    @property
    def summary(self) -> str:
        return ", ".join(filter(None, [self.name, f"hex {self.hex.number}", self.uwp]))

    def backings(self, at: Point) -> list[Backing]:
        lettering, size = self.lettering, self.lettering.setting.size
        name, uwp = _BASELINES[len(lettering.lines)]
        return [
            Backing(at + _STARPORT, measure(self.starport, _STARPORT_SIZE), _STARPORT_SIZE),
            Backing(at + uwp, measure(self.uwp, UWP_SIZE), UWP_SIZE),
            *(
                Backing(at + name + row * size * 1j, lettering.width_of(line), size)
                for row, line in enumerate(lettering.lines)
                if line
            ),
        ]

    def draw(self, palette: Palette) -> str:
        """Around point 0."""
        name, uwp = _BASELINES[len(self.lettering.lines)]
        return "".join(
            [
                *(use(symbol, palette, _PLACES.get(symbol, 0)) for symbol in self.symbols),
                svg.text(self.starport, _STARPORT, font_size=_STARPORT_SIZE),
                self.lettering.draw(name) if self.name else "",
                svg.text(self.uwp, uwp, fill=palette.muted, font_weight=400),
            ]
        )


def surveyed(world: World) -> System:
    disc = _disc(world.size.value, world.hydrographics.value)
    return System(
        Hex(world.x, world.y),
        world.name,
        world.uwp,
        _letter(world.name, world.population.value),
        [disc, *_marks(world.bases, world.t5)],
        surveyed=True,
    )


def unsurveyed(world: UnsurveyedWorld) -> System:
    name, digit = world.name or "", world.uwp[4:5]
    bases = base_names("".join(filter(str.isalpha, world.t5.bases or "")))
    return System(
        Hex.parse(world.address),
        name,
        world.uwp,
        _letter(name, _known(digit)),
        [Symbol.UNSURVEYED, *_marks(bases, world.t5)],
        surveyed=False,
    )


def _letter(name: str, population: int) -> Lettering:
    return fit(name.upper() if population >= CAPITALS_FROM else name, _NAME_SETTINGS)


def _disc(size: int, hydrographics: int) -> Symbol:
    if size == 0:
        return Symbol.BELT
    return Symbol.WATER if hydrographics else Symbol.DRY


def _marks(bases: list[str], t5: T5) -> list[Symbol]:
    marks = list(dict.fromkeys(BASES.get(base, Symbol.OTHER_BASE) for base in bases))
    if _known((t5.pbg or "")[2:3]):
        marks.append(Symbol.GAS_GIANT)
    zone = (t5.zone or "").upper()
    if zone.isalpha() and zone != "G":  # green is the absence of a warning
        marks.append(ZONES.get(zone, Symbol.OTHER_ZONE))
    return marks


def _known(digit: str) -> int:
    """Files write an unknown digit as ? or X. It counts as 0."""
    return 0 if digit == "X" else VALUES.get(digit, 0)
