"""The line around a map: a rectangle with round corners, which at their roundest make a circle."""

from cmath import exp
from dataclasses import dataclass
from functools import cached_property
from math import pi
from typing import NamedTuple

from exporters.drawing.geometry import Box, Point, rectangle

STEP = 3  # between stations


class Station(NamedTuple):
    """A point on the frame."""

    point: Point
    outward: complex  # of length 1


@dataclass(frozen=True)
class Frame:
    box: Box
    radius: float

    def grown(self, margin: float) -> "Frame":
        return Frame(self.box.grown(margin, margin), self.radius + margin)

    def holds(self, point: Point) -> bool:
        return abs(point - self._hubs.nearest(point)) <= self.radius

    def nearest(self, point: Point) -> int:
        """Return the number of the station nearest to a point."""
        stations, count = self.stations, len(self.stations)

        def distance(at: int) -> float:
            return abs(stations[at % count].point - point)

        roughly = min(range(0, count, 20), key=distance)
        return min(range(roughly - 20, roughly + 20), key=distance) % count

    @cached_property
    def stations(self) -> list[Station]:
        """Clockwise, around each corner and along the side that follows it."""
        hubs, stations = rectangle(self._hubs).points, []
        for quarter, hub in enumerate(hubs):
            side = hubs[(quarter + 1) % 4] - hub
            for part in _steps(self.radius * pi / 2):
                outward = exp((quarter + part) * pi / 2 * 1j)
                stations.append(Station(hub + outward * self.radius, outward))
            outward = 1j ** (quarter + 1)
            corner = hub + outward * self.radius
            stations += [Station(corner + side * part, outward) for part in _steps(abs(side))]
        return stations

    @cached_property
    def _hubs(self) -> Box:
        """Its corners are the centres of the frame's."""
        return self.box.grown(-self.radius, -self.radius)


def _steps(length: float) -> list[float]:
    count = round(length / STEP)
    return [step / count for step in range(count)]
