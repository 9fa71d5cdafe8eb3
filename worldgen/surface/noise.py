"""Layered noise on the sphere, in integers.

A layer throws a number for each cell of a grid of its own, coarse or fine. A cell of the world
takes the weighted mean of the three that lie around it.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from worldgen.surface.grid import cell_count, grid_of
from worldgen.worlds.universe import Mainworld

TOP_RANK = 1000


def noise(world: Mainworld, purpose: str, edge: int, layers: Mapping[int, int]) -> list[int]:
    """Make a number for each cell, around 0. `layers` gives a weight to each layer's own edge."""
    totals = [0] * cell_count(edge)
    for layer, weight in layers.items():
        raw = world.universe.streams.raw(f"surface {purpose} {layer}", world.hex, cell_count(layer))
        thrown = [(2 * byte - 255) * weight for byte in raw]
        totals = [
            total + thrown[a] * of_a + thrown[b] * of_b + thrown[c] * of_c
            for total, (a, of_a, b, of_b, c, of_c) in zip(totals, _around(edge, layer), strict=True)
        ]
    return [total // edge for total in totals]


def ranks(values: Sequence[int], cells: Sequence[int]) -> dict[int, int]:
    """Count how many thousandths of these cells lie below each of them."""
    ordered = sorted(cells, key=values.__getitem__)
    return {cell: TOP_RANK * (2 * n + 1) // (2 * len(cells)) for n, cell in enumerate(ordered)}


@cache
def _around(edge: int, layer: int) -> list[tuple[int, ...]]:
    """List for each cell the three cells of a layer around it, with weights summing to the edge."""
    cell_at = grid_of(layer).cell_at
    triangles: list[tuple[int, ...]] = []
    for strip, across, down in grid_of(edge).points:
        left, top = min(across * layer // edge, layer - 1), min(down * layer // edge, 2 * layer - 1)
        right, below = across * layer - left * edge, down * layer - top * edge
        first, last = cell_at(strip, left, top), cell_at(strip, left + 1, top + 1)
        side = cell_at(strip, left + 1, top) if right > below else cell_at(strip, left, top + 1)
        least, most = sorted((right, below))
        triangles.append((first, edge - most, side, most - least, last, least))
    return triangles
