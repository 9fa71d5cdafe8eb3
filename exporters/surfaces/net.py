"""The unfolded icosahedron on the page: its outline, its hexes, and the painted land within."""

from cmath import rect
from collections.abc import Iterator
from math import pi, sqrt

import numpy as np

from exporters.drawing.geometry import Box, Point, Trace, line, polygon
from exporters.surfaces.landscape import Landscape
from exporters.surfaces.pixels import Array, bands, blank, put, slopes
from exporters.surfaces.sphere import direction_of
from worldgen.surface.grid import STRIPS, Grid

EDGE = 280  # of a triangle
RISE = EDGE * sqrt(3) / 2
WIDTH, HEIGHT = round((STRIPS + 0.5) * EDGE), round(3 * RISE)
BOX = Box(0, 0, WIDTH, HEIGHT)
LIGHT = -1 - 1j  # from the north-west, as on a printed map
BLEED = 0.015  # edges painted beyond the outline, so that shading and JPEG are clean up to it

# From one point of a strip to the next.
_ACROSS, _DOWN = complex(EDGE / 2, -RISE), complex(EDGE / 2, RISE)


def spot(strip: int, across: float, down: float) -> Point:
    """Locate a point of a strip on the page. `across` and `down` are in whole edges."""
    return complex(strip * EDGE, RISE) + across * _ACROSS + down * _DOWN


def spots(grid: Grid) -> dict[Point, int]:
    """Map each hex's middle to its cell. A cell on the outline is there more than once."""
    return {
        _tidy(spot(strip, across / grid.edge, down / grid.edge)): grid.cell_at(strip, across, down)
        for strip, across, down in grid.all_points()
    }


def spot_of(grid: Grid, cell: int) -> Point:
    strip, across, down = grid.points[cell]
    return spot(strip, across / grid.edge, down / grid.edge)


def holds(point: Point) -> bool:
    """Tell whether a point is within the outline."""
    east, south = point.real / EDGE, point.imag / RISE - 1
    return any(
        0 <= east - strip - south / 2 <= 1 and 0 <= east - strip + south / 2 <= 2
        for strip in range(STRIPS)
    )


def outline() -> Trace:
    north = [spot(strip, across, 0) for strip in range(STRIPS) for across in (0, 1)]
    south = [spot(strip, across, 2) for strip in reversed(range(STRIPS)) for across in (1, 0)]
    return polygon([*north, spot(STRIPS, 0, 0), *south, spot(0, 0, 1)])


def pixel_at(point: Point) -> tuple[int, int]:
    """Return the row and the column of the nearest pixel of the map."""
    return min(max(int(point.imag), 0), HEIGHT - 1), min(max(int(point.real), 0), WIDTH - 1)


def half_hex(middle: Point, grid: Grid) -> Trace:
    """Trace three sides of a hex. Its neighbours draw the rest."""
    radius = EDGE / grid.edge / sqrt(3)
    return line(*(middle + rect(radius, pi / 3 * side - pi / 2) for side in range(4)))


def touching(grid: Grid) -> Iterator[list[tuple[Point, int]]]:
    """Find each two hexes that touch on the map, as their middles and their cells."""
    edge = grid.edge
    for strip, across, down in grid.all_points():
        for right, below in ((across + 1, down), (across, down + 1), (across + 1, down + 1)):
            if right <= edge and below <= 2 * edge:
                yield [
                    (spot(strip, x / edge, y / edge), grid.cell_at(strip, x, y))
                    for x, y in ((across, down), (right, below))
                ]


def side_between(one: Point, other: Point) -> tuple[Point, Point]:
    """Return the ends of the side that two hexes share, given their middles."""
    middle, half = (one + other) / 2, (other - one) * 0.5j / sqrt(3)
    return middle - half, middle + half


def paint(landscape: Landscape, paper: str) -> tuple[Array, Array]:
    """Return the image, and whether each of its pixels is land."""
    image, land = blank(WIDTH, HEIGHT, paper), np.zeros((HEIGHT, WIDTH), bool)
    for rows in bands(0, HEIGHT, WIDTH):
        inside, directions = _directions(rows)
        scene = landscape.paint(directions)
        put(image[:, rows], inside, scene.colour * shading(scene.height, inside))
        land[rows][inside] = scene.land
    return image, land


def shading(heights: Array, where: Array) -> Array:
    """Work out how brightly each pixel's slope is lit."""
    return 1 + 0.5 * np.tanh(1.3 * slopes(heights, where, LIGHT))


def _directions(rows: slice) -> tuple[Array, Array]:
    """Find the pixels of these rows that show the world, and each one's direction."""
    east = (np.arange(WIDTH, dtype=np.float32) + 0.5) / EDGE
    south = (np.arange(HEIGHT, dtype=np.float32)[rows, None] + 0.5) / RISE - 1
    strip = np.clip(np.floor(east - np.clip(south, 0, 1) / 2), 0, STRIPS - 1)
    across, down = east - strip - south / 2, east - strip + south / 2
    inside = (np.abs(across - 0.5) < 0.5 + BLEED) & (np.abs(down - 1) < 1 + BLEED)
    return inside, direction_of(strip[inside].astype(int), across[inside], down[inside])


def _tidy(point: Point) -> Point:
    return complex(round(point.real, 1), round(point.imag, 1))
