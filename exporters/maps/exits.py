"""Where routes leave the map: a gate on the frame for each world beyond, with a label outside."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from exporters.maps import svg
from exporters.maps.frame import Frame, Station
from exporters.maps.geometry import Box, centre
from exporters.maps.lettering import Lettering, Setting, fit
from exporters.maps.palette import Palette
from schema.addresses import Hex

WIDEST, TALLEST = 78, 36
GAP = 12  # between the frame and a label

_SETTINGS = (
    Setting(11.5, WIDEST),
    Setting(10, WIDEST),
    Setting(10, WIDEST, lines=2),
    Setting(8.5, WIDEST, lines=2),
    Setting(7.5, WIDEST, lines=3),
)
_ADDRESS_SETTINGS = (Setting(9.5, WIDEST), Setting(8, WIDEST))
_ADDRESS_LINE = 11
_ARROW = (7 + 0j, -2 + 4.5j, -2 - 4.5j)
_PATIENCE = 600  # rounds of nudging, before the frame is taken to be too small


class Label(NamedTuple):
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
    label: Label
    station: Station

    @property
    def box(self) -> Box:
        return self.label.beside(self.station)

    def draw(self, palette: Palette) -> str:
        label, box, (point, outward) = self.label, self.box, self.station
        anchor, x = {1: ("start", box.left), -1: ("end", box.right)}.get(
            int(_lean(outward.real)), (None, box.middle.real)
        )
        arrow = " ".join(svg.pair(point + outward * corner) for corner in _ARROW)
        return svg.path(f"M{arrow}z", fill=palette.muted) + svg.group(
            label.lettering.draw(
                complex(x, box.top + label.lettering.setting.size * 0.8), fill=palette.muted
            ),
            label.address.draw(complex(x, box.bottom - 1), fill=palette.faint, font_weight=400),
            text_anchor=anchor,
        )


def place_exits(
    names: Mapping[Hex, str], origin: Hex, frame: Frame
) -> tuple[Frame, dict[Hex, Exit]]:
    """Each as near as it can be to its world. The frame grows if they cannot all stand on it."""
    while True:
        wanted = sorted((frame.nearest(centre(hex, origin)), hex) for hex in names)
        labels = [_label(hex, names[hex], origin) for _, hex in wanted]
        if (stations := _spread(labels, [at for at, _ in wanted], frame.stations)) is not None:
            exits = map(Exit, labels, stations)
            return frame, {exit.label.hex: exit for exit in exits}
        frame = frame.grown(40)


def _label(hex: Hex, name: str, origin: Hex) -> Label:
    lettering = fit(name, _SETTINGS)
    address = fit(hex.number if hex.sector == origin.sector else str(hex), _ADDRESS_SETTINGS)
    height = len(lettering.lines) * lettering.setting.size + _ADDRESS_LINE
    return Label(hex, name, lettering, address, max(lettering.width, address.width), height)


def _spread(
    labels: list[Label], places: list[int], stations: list[Station]
) -> list[Station] | None:
    """Nudge labels apart, keeping their order around the frame, until none touches another."""
    count, lap = len(labels), len(stations)

    def room(which: int) -> Box:
        return labels[which].beside(stations[places[which] % lap]).grown(4.5, 2.5)

    boxes = [room(which) for which in range(count)]
    # At a corner, a label can reach past its neighbour and touch the next but one.
    pairs = [(one, (one + skip) % count) for skip in (1, 2) if skip < count for one in range(count)]
    for _ in range(_PATIENCE):
        settled = True
        for one, other in pairs:
            apart = places[other] - places[one] + (lap if other < one else 0)
            if apart <= 0 or (apart < lap / 2 and boxes[one].overlaps(boxes[other])):
                places[one] -= 1
                places[other] += 1
                boxes[one], boxes[other] = room(one), room(other)
                settled = False
        if settled:
            return [stations[place % lap] for place in places]
    return None


def _lean(component: float) -> float:
    return max(-1, min(1, component * 2.5))
