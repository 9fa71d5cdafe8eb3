"""Traveller's world map: an icosahedron whose twenty triangles are ruled into hexes.

Unfolded, it is five strips of four triangles, each running from pole to pole. A strip is a
parallelogram, one edge `across` and two edges `down`, and a cell lies at each whole point of it.
The points on a strip's border belong to its neighbour too, which is why there is no seam.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, product
from typing import NamedTuple

from worldgen.core.rounding import nearest

LARGEST_EDGE = 10
STRIPS = 5


class Point(NamedTuple):
    strip: int
    across: int
    down: int


class Grid:
    """The cells of a world with so many hexes to a triangle's edge. Its rows are parallels."""

    def __init__(self, edge: int) -> None:
        self.edge = edge
        rows = range(3 * edge + 1)
        self._widths = [min(row, edge, 3 * edge - row) for row in rows]  # in one strip
        self._starts = [0, *accumulate(STRIPS * width or 1 for width in self._widths)]
        self.cells = range(self._starts[-1])

        # Where a cell is drawn more than once, this keeps the most westerly.
        points = {self.cell_at(*point): point for point in reversed([*self.all_points()])}
        self.points = [points[cell] for cell in self.cells]
        parallels = [90 - nearest(60 * row, edge) for row in rows]
        self.latitudes = [parallels[self._row(*at[1:])] for at in self.points]
        self.longitudes = [self._longitude(*at) for at in self.points]
        self.neighbours = self._join()

    def all_points(self) -> Iterator[Point]:
        edge = self.edge
        return map(Point._make, product(range(STRIPS), range(edge + 1), range(2 * edge + 1)))

    def cell_at(self, strip: int, across: int, down: int) -> int:
        row = self._row(across, down)
        width = self._widths[row]
        place = strip * width + (down if row < self.edge else across)
        return self._starts[row] + place % (STRIPS * width or 1)

    def is_cut(self, cell: int) -> bool:
        """Tell whether the outline of the unfolded map runs through a cell."""
        strip, across, down = self.points[cell]
        return (
            down in (0, 2 * self.edge)
            or (across == self.edge and down <= self.edge)
            or (across == 0 and (down >= self.edge or strip == 0))
        )

    def steps_from(self, cells: Iterable[int], limit: int) -> dict[int, int]:
        """Measure how far each cell within the limit is from the nearest of these."""
        steps = dict.fromkeys(cells, 0)
        ring = [*steps]
        for step in range(1, limit + 1):
            ring = [*{near for cell in ring for near in self.neighbours[cell] if near not in steps}]
            steps.update(dict.fromkeys(ring, step))
        return steps

    def _row(self, across: int, down: int) -> int:
        return self.edge + down - across

    def _longitude(self, strip: int, across: int, down: int) -> int:
        edge, row = self.edge, self._row(across, down)
        width = self._widths[row]
        if not width:
            return 0
        if row < edge:
            east = nearest(72 * down, width)
        elif row <= 2 * edge:
            east = nearest(36 * (across + down), edge)
        else:
            east = 36 + nearest(72 * across, width)
        return (72 * strip + east) % 360 - 180

    def _join(self) -> list[tuple[int, ...]]:
        joined: list[set[int]] = [set() for _ in self.cells]
        for strip, across, down in self.all_points():
            cell = self.cell_at(strip, across, down)
            for right, below in ((across + 1, down), (across, down + 1), (across + 1, down + 1)):
                if right <= self.edge and below <= 2 * self.edge:
                    joined[cell].add(other := self.cell_at(strip, right, below))
                    joined[other].add(cell)
        return [tuple(sorted(cells)) for cells in joined]


grid_of = cache(Grid)


def edge_of(size: int) -> int:
    return min(size, LARGEST_EDGE)


def cell_count(size: int) -> int:
    return 10 * edge_of(size) ** 2 + 2 if size else 0


def water_count(size: int, hydrographics: int) -> int:
    """Count the cells of water: so many tenths of all, to the nearest one."""
    return nearest(cell_count(size) * min(hydrographics, 10), 10)
