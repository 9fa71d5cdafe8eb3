"""The borders between a world's states. They follow the sides of hexes, and only over land."""

from collections import defaultdict
from collections.abc import Iterator

from exporters.drawing.geometry import Point, Trace, line
from exporters.drawing.picture import Item, Pen, Shape
from exporters.surfaces import net
from exporters.surfaces.pixels import Array
from exporters.surfaces.places import SHADOW
from worldgen.surface.ground import Ground

STATES = ("#ffa8a0", "#ffe082", "#dfc0ff", "#7fe9dc", "#ffc07a", "#ffb8e6", "#c6ee7c")
_RIBBON = 2.6  # the width of each state's colour, on its own side of the line
_STEPS = 8  # along a side, at which the coast is looked for


def draw_borders(found: Ground, land: Array) -> list[Item]:
    """Draw the borders. `land` tells of each pixel of the map whether it is land."""
    seams: list[Trace] = []
    ribbons: defaultdict[int, list[Trace]] = defaultdict(list)
    for pair in _frontiers(found):
        (one, _), (other, _) = pair
        if ends := _ashore(*net.side_between(one, other), land):
            seams.append(line(*ends))
            for middle, state in pair:
                inwards = middle - (one + other) / 2
                ribbons[state].append(line(*(end + inwards / abs(inwards) * 2 for end in ends)))
    return [
        Shape(seams, pen=Pen(SHADOW, 2 * _RIBBON + 3, opacity=0.75)),
        *(Shape(traces, pen=Pen(STATES[state], _RIBBON)) for state, traces in ribbons.items()),
        Shape(seams, pen=Pen(SHADOW, 1.4)),
    ]


def _frontiers(found: Ground) -> Iterator[list[tuple[Point, int]]]:
    """Find each two hexes of land that touch and lie in different states, with those states."""
    holders, water = found.holders, found.relief.water
    for pair in net.touching(found.relief.grid) if holders else ():
        held = [(at, holders[cell]) for at, cell in pair if cell in holders and not water[cell]]
        if len({state for _, state in held}) == 2:
            yield held


def _ashore(start: Point, end: Point, land: Array) -> tuple[Point, Point] | None:
    """Cut a side back to the painted coast, which wanders within a hex."""
    points = (start + (end - start) * step / _STEPS for step in range(_STEPS + 1))
    dry = [at for at in points if not net.holds(at) or land[net.pixel_at(at)]]
    return (dry[0], dry[-1]) if len(dry) > 2 else None
