"""Where routes leave the map: a gate on the frame for each world beyond, with a label outside."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from exporters.drawing.geometry import Box, polygon
from exporters.drawing.lettering import Lettering, Typesetting, fit
from exporters.drawing.picture import Font, Item, Shape
from exporters.maps.frame import Frame, Station
from exporters.maps.geometry import WORLD, centre
from exporters.maps.palette import Palette
from schema.addresses import Hex
from schema.errors import Code, RefusalError

MOST_EXITS = 800  # only an atlas's links can make so many
WIDEST, TALLEST = 78, 36
GAP = 12  # between the frame and a label

_SETTINGS = (
    Typesetting(11.5, WIDEST),
    Typesetting(10, WIDEST),
    Typesetting(10, WIDEST, lines=2),
    Typesetting(8.5, WIDEST, lines=2),
    Typesetting(7.5, WIDEST, lines=3),
)
_ADDRESS_SETTINGS = (Typesetting(9.5, WIDEST), Typesetting(8, WIDEST))
_ADDRESS_LINE = 11
_ARROW = (7 + 0j, -2 + 4.5j, -2 - 4.5j)


class Signpost(NamedTuple):
    hex: Hex
    name: str
    lettering: Lettering
    address: Lettering
    width: float
    height: float

    def beside(self, station: Station) -> Box:
        """Outside the frame, with its nearest side or corner towards the station."""
        point, outward = station
        shift = complex(self.width * _lean(outward.real), self.height * _lean(outward.imag)) / 2
        return Box.around(point + outward * GAP + shift, self.width, self.height)


@dataclass
class Exit:
    label: Signpost
    station: Station

    @property
    def box(self) -> Box:
        return self.label.beside(self.station)

    def draw(self, palette: Palette) -> list[Item]:
        label, box, (point, outward) = self.label, self.box, self.station
        font, x = Font(0, palette.muted, bold=True), box.middle.real
        if _lean(outward.real) == 1:
            font, x = font._replace(anchor="start"), box.left
        elif _lean(outward.real) == -1:
            font, x = font._replace(anchor="end"), box.right
        return [
            Shape([polygon(point + outward * corner for corner in _ARROW)], palette.muted),
            *label.lettering.draw(complex(x, box.top + label.lettering.setting.size * 0.8), font),
            *label.address.draw(
                complex(x, box.bottom - 1), font._replace(colour=palette.faint, bold=False)
            ),
        ]


def place_exits(
    names: Mapping[Hex, str], origin: Hex, frame: Frame
) -> tuple[Frame, dict[Hex, Exit]]:
    """Place each exit's label on the frame, near its world.

    The frame grows if they do not all fit.
    """
    if len(names) > MOST_EXITS:
        raise RefusalError(
            Code.TOO_COSTLY,
            f"This map has routes to {len(names):,} hexes beyond it, and its frame takes at most"
            f" {MOST_EXITS}. Ask for `frame=false`, or for `layers` without links.",
        )
    labels = {hex: _label(hex, name, origin) for hex, name in names.items()}
    growth = 30.0
    while True:
        wanted = sorted((frame.nearest(centre(hex, origin) + WORLD), hex) for hex in names)
        in_order = [labels[hex] for _, hex in wanted]
        if (stations := _spread(in_order, [at for at, _ in wanted], frame.stations)) is not None:
            return frame, {exit.label.hex: exit for exit in map(Exit, in_order, stations)}
        frame, growth = frame.grown(growth), growth * 1.5


def _label(hex: Hex, name: str, origin: Hex) -> Signpost:
    lettering = fit(name, _SETTINGS)
    address = fit(hex.number if hex.sector == origin.sector else str(hex), _ADDRESS_SETTINGS)
    height = (len(lettering.lines) * lettering.setting.size if name else 0) + _ADDRESS_LINE
    return Signpost(hex, name, lettering, address, max(lettering.width, address.width), height)


def _spread(
    labels: list[Signpost], places: list[int], stations: list[Station]
) -> list[Station] | None:
    """Part the labels that touch, moving each crowd as much one way as the other."""
    onward = _shuffle(labels, places, stations, 1)
    if onward is None:
        return None
    back = _shuffle(labels[::-1], places[::-1], stations, -1)
    if back is not None:
        halfway = [(one + other) // 2 for one, other in zip(onward, back[::-1], strict=True)]
        onward = _shuffle(labels, halfway, stations, 1) or onward
    return [stations[place % len(stations)] for place in onward]


def _shuffle(
    labels: list[Signpost], places: list[int], stations: list[Station], way: int
) -> list[int] | None:
    """Move each label along the frame until it is clear of those behind it.

    The last may crowd the first, so this goes round again. If they never settle, they do not fit.
    """
    lap, places = len(stations), list(places)
    behind: deque[Box] = deque(maxlen=3)  # at a corner, a label can reach past its neighbour
    last = None
    for turn in range(3):
        before = list(places)
        for which, label in enumerate(labels):
            at = places[which] + way * turn * lap
            if last is not None and (at - last) * way <= 0:
                at = last + way
            others = list(behind)[max(0, len(behind) - len(labels) + 1) :]  # never itself
            while any(map((box := label.beside(stations[at % lap])).overlaps, others)):
                at += way
                if abs(at - places[which]) > (turn + 1) * lap:
                    return None
            behind.append(box.grown(9, 5))
            places[which], last = at - way * turn * lap, at
        if turn and places == before:
            return places
    return None


def _lean(component: float) -> float:
    return max(-1, min(1, component * 2.5))
