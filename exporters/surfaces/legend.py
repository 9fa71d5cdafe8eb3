"""The legend of a surface's map. Each terrain's swatch is cut from the map itself."""

from exporters.drawing import Box, Font, Item, Label, Pen, Point, Shape, measure, rectangle
from exporters.maps.palette import Palette
from exporters.surfaces import net
from exporters.surfaces.pixels import Array, photo
from exporters.surfaces.places import mark
from schema.surfaces import Terrain
from worldgen.surface.ground import Ground

SWATCH, LINE = 22, 32


def swatches(image: Array, found: Ground) -> dict[Terrain, Array]:
    """From a cell that is clear of the outline, and has the most neighbours like itself."""
    grid, terrain = found.relief.grid, found.terrain
    best: dict[Terrain, tuple[tuple[bool, int], Point]] = {}
    for middle, cell in net.spots(grid).items():
        alike = sum(terrain[near] is terrain[cell] for near in grid.neighbours[cell])
        if terrain[cell] in best and best[terrain[cell]][0] >= (True, alike):
            continue
        at, whole = _inland(middle)
        if terrain[cell] not in best or best[terrain[cell]][0] < (whole, alike):
            best[terrain[cell]] = (whole, alike), at
    return {kind: _cut(image, best[kind][1]) for kind in Terrain if kind in best}


def _inland(middle: Point) -> tuple[Point, bool]:
    """The nearest place for a swatch within the outline, and whether that is the point itself."""
    corners = [way * SWATCH / 2 for way in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)]
    ways = (1, -1, 1j, -1j)
    nearby = (middle + way * step for step in range(0, 3 * SWATCH, 3) for way in ways)
    at = next(at for at in nearby if all(net.holds(at + corner) for corner in corners))
    return at, at == middle


def _cut(image: Array, at: Point) -> Array:
    left, top = int(at.real - SWATCH / 2), int(at.imag - SWATCH / 2)
    return image[:, top : top + SWATCH, left : left + SWATCH]


def draw_legend(
    samples: dict[Terrain, Array], kinds: list[str], note: str, palette: Palette
) -> tuple[list[Item], float]:
    """Terrains, and then the kinds of mark. The number is how deep it is."""
    font = Font(14, palette.muted, anchor="start")
    items: list[Item] = []
    at = 0j

    def add(words: str) -> Point:
        nonlocal at
        width = SWATCH + 22 + measure(words, font.size)
        if at.real + width > net.WIDTH:
            at = (at.imag + LINE) * 1j
        items.append(Label(words.capitalize(), at + complex(SWATCH + 6, 5), font))
        at += width
        return at - width + SWATCH / 2

    for terrain, sample in samples.items():
        box = Box.around(add(terrain), SWATCH, SWATCH)
        items += [photo(sample, box), Shape([rectangle(box)], pen=Pen(palette.border, 0.8))]
    if samples:
        at = (at.imag + LINE) * 1j
    for kind in dict.fromkeys(kinds):
        items += mark(kind, add(kind))
    items.append(Label(note, complex(net.WIDTH, at.imag + 5), font._replace(anchor="end")))
    return items, at.imag + LINE
