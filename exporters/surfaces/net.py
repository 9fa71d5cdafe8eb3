"""The unfolded icosahedron on the page: its outline, its hexes, and the painted land within."""

from cmath import rect
from math import pi, sqrt

import numpy as np

from exporters.drawing import Box, Point, Trace, line, polygon
from exporters.surfaces.landscape import Landscape
from exporters.surfaces.pixels import Array, bands, blank, get, mix, put, rgb, slopes
from exporters.surfaces.sphere import direction_of
from worldgen.surface.grid import STRIPS, Grid

EDGE = 280  # of a triangle
RISE = EDGE * sqrt(3) / 2
WIDTH, HEIGHT = round((STRIPS + 0.5) * EDGE), round(3 * RISE)
BOX = Box(0, 0, WIDTH, HEIGHT)
LIGHT = -1 - 1j  # from the north-west, as on a printed map
BLEED = 0.015  # edges painted beyond the outline, so that shading and JPEG are clean up to it
BORDER = 4  # pixels of each state's colour

# From one point of a strip to the next.
_ACROSS, _DOWN = complex(EDGE / 2, -RISE), complex(EDGE / 2, RISE)


def spot(strip: int, across: float, down: float) -> Point:
    """`across` and `down` are in whole edges."""
    return complex(strip * EDGE, RISE) + across * _ACROSS + down * _DOWN


def spots(grid: Grid) -> dict[Point, int]:
    """The cell at the middle of each hex. One that a cut runs through is there more than once."""
    return {
        _tidy(spot(strip, across / grid.edge, down / grid.edge)): grid.cell_at(strip, across, down)
        for strip, across, down in grid.all_points()
    }


def spot_of(grid: Grid, cell: int) -> Point:
    strip, across, down = grid.points[cell]
    return spot(strip, across / grid.edge, down / grid.edge)


def holds(point: Point) -> bool:
    """Whether it is within the outline."""
    east, south = point.real / EDGE, point.imag / RISE - 1
    return any(
        0 <= east - strip - south / 2 <= 1 and 0 <= east - strip + south / 2 <= 2
        for strip in range(STRIPS)
    )


def outline() -> Trace:
    north = [spot(strip, across, 0) for strip in range(STRIPS) for across in (0, 1)]
    south = [spot(strip, across, 2) for strip in reversed(range(STRIPS)) for across in (1, 0)]
    return polygon([*north, spot(STRIPS, 0, 0), *south, spot(0, 0, 1)])


def hexes(grid: Grid) -> list[Trace]:
    """Each hex draws half of its sides, and its neighbours draw the rest."""
    corners = [rect(EDGE / grid.edge / sqrt(3), pi / 3 * side - pi / 2) for side in range(4)]
    return [line(*(middle + corner for corner in corners)) for middle in spots(grid)]


def paint(landscape: Landscape, states: list[str | None], paper: str) -> Array:
    """`states` has the colour of the state that holds each cell."""
    colours = [None, *sorted({colour for colour in states if colour})]
    holder_of = np.array([*map(colours.index, states)], np.int8)
    image, holders = blank(WIDTH, HEIGHT, paper), np.zeros((HEIGHT, WIDTH), np.int8)
    for rows in bands(0, HEIGHT, WIDTH):
        inside, cells = _paint_band(image[:, rows], rows, landscape)
        if any(colours):
            holders[rows][inside] = holder_of[cells]
    if any(colours):
        _draw_borders(image, holders, colours)
    return image


def _paint_band(band: Array, rows: slice, landscape: Landscape) -> tuple[Array, Array]:
    """It gives the pixels that it has painted, and the cell of each."""
    inside, directions = _directions(rows)
    scene = landscape.paint(directions)
    light = 1 + 0.5 * np.tanh(1.3 * slopes(scene.height, inside, LIGHT))
    put(band, inside, scene.colour * light)
    return inside, scene.cell


def _directions(rows: slice) -> tuple[Array, Array]:
    """The pixels of these rows that show the world, and the direction of each from its centre."""
    east = (np.arange(WIDTH, dtype=np.float32) + 0.5) / EDGE
    south = (np.arange(HEIGHT, dtype=np.float32)[rows, None] + 0.5) / RISE - 1
    strip = np.clip(np.floor(east - np.clip(south, 0, 1) / 2), 0, STRIPS - 1)
    across, down = east - strip - south / 2, east - strip + south / 2
    inside = (np.abs(across - 0.5) < 0.5 + BLEED) & (np.abs(down - 1) < 1 + BLEED)
    return inside, direction_of(strip[inside].astype(int), across[inside], down[inside])


def _draw_borders(image: Array, holders: Array, colours: list[str | None]) -> None:
    """A ribbon of each state's colour, on its side of the line where it meets another."""
    border = _beside_another(holders, BORDER)
    for number, colour in enumerate(colours):
        if colour:
            ribbon = border & (holders == number)
            put(image, ribbon, mix(get(image, ribbon), rgb(colour), 0.8))
    seam = _beside_another(holders, 1) & (holders > 0)
    put(image, seam, 0.45 * get(image, seam))


def _beside_another(holders: Array, reach: int) -> Array:
    """The pixels that lie so near to a state other than their own."""
    near = np.zeros_like(holders, bool)
    slant = int(0.75 * reach)
    for down, across in ((0, reach), (reach, 0), (slant, slant), (slant, -slant)):
        for sign in (1, -1):
            beyond = np.roll(holders, (sign * down, sign * across), axis=(0, 1))
            near |= (beyond != holders) & (beyond > 0)
    return near


def _tidy(point: Point) -> Point:
    return complex(round(point.real, 1), round(point.imag, 1))
