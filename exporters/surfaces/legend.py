"""The legend of a surface's map."""

import numpy as np

from exporters.drawing.geometry import Box, Point, rectangle
from exporters.drawing.lettering import measure
from exporters.drawing.picture import Font, Item, Label, Pen, Shape
from exporters.maps.palette import Palette
from exporters.surfaces import net
from exporters.surfaces.landscape import Landscape
from exporters.surfaces.pixels import Array, blank, photo, put
from exporters.surfaces.places import mark
from schema.surfaces import Terrain
from worldgen.surface.ground import Ground

SWATCH, LINE = 22, 32


def swatches(landscape: Landscape, found: Ground) -> dict[Terrain, Array]:
    """Paint a square of each terrain that the world has."""
    everywhere, images = np.ones((SWATCH, SWATCH), bool), {}
    for terrain in filter(set(found.terrain).__contains__, Terrain):
        colour, height = landscape.sample(terrain, SWATCH)
        images[terrain] = blank(SWATCH, SWATCH, "#000")
        put(images[terrain], everywhere, colour * net.shading(height, everywhere))
    return images


def draw_legend(
    samples: dict[Terrain, Array], kinds: list[str], note: str, palette: Palette
) -> tuple[list[Item], float]:
    """Draw the terrains and then the kinds of mark. Return the items and their height."""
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
