from collections import Counter
from math import acos, cos, radians, sin

import pytest

from worldgen.surface.grid import Grid, cell_count, water_count

EDGES = range(1, 11)


def apart(grid, one, other):
    """In radians."""
    (a, b), (c, d) = (
        (radians(grid.latitudes[cell]), radians(grid.longitudes[cell])) for cell in (one, other)
    )
    return acos(sin(a) * sin(c) + cos(a) * cos(c) * cos(b - d))


@pytest.mark.parametrize("edge", EDGES)
def test_there_are_twelve_pentagons_and_the_rest_are_hexes(edge):
    grid = Grid(edge)
    assert len(grid.cells) == 10 * edge**2 + 2
    assert Counter(map(len, grid.neighbours)) == +Counter({5: 12, 6: 10 * edge**2 - 10})
    assert all(
        cell in grid.neighbours[near] for cell in grid.cells for near in grid.neighbours[cell]
    )


@pytest.mark.parametrize("edge", EDGES)
def test_neighbours_lie_about_1000_km_apart_even_across_a_cut(edge):
    grid, radius = Grid(edge), edge * 1609 / 2
    steps = [radius * apart(grid, cell, n) for cell in grid.cells for n in grid.neighbours[cell]]
    assert 750 < min(steps) <= max(steps) < 1350


@pytest.mark.parametrize("edge", EDGES)
def test_cells_run_from_north_to_south_and_no_two_share_a_place(edge):
    grid = Grid(edge)
    assert grid.latitudes == sorted(grid.latitudes, reverse=True)
    assert (grid.latitudes[0], grid.latitudes[-1]) == (90, -90)
    assert len(set(zip(grid.latitudes, grid.longitudes, strict=True))) == len(grid.cells)
    assert all(-180 <= longitude < 180 for longitude in grid.longitudes)


def test_size_0_has_no_cells_and_sizes_above_a_have_those_of_a():
    assert [cell_count(size) for size in (0, 1, 8, 10, 11, 33)] == [0, 12, 642, 1002, 1002, 1002]


def test_water_is_rounded_to_the_nearest_cell():
    assert [water_count(1, tenths) for tenths in (0, 1, 3, 9, 10, 33)] == [0, 1, 4, 11, 12, 12]
