"""A picture as PNG. The libraries that draw it are loaded only when first needed."""

from math import sqrt

from exporters.drawing.picture import Picture

MOST_PIXELS = 11_000_000  # a sector's names are then still 10 pixels high


def to_png(picture: Picture, zoom: float = 1.5) -> bytes:
    """`zoom` is the pixels to a unit, unless that would make too many."""
    from exporters.drawing.raster import rasterise

    fitting = sqrt(MOST_PIXELS / (picture.width * picture.height))
    zoom = 1 if picture.exact else min(zoom, fitting)
    return rasterise(picture, round(picture.width * zoom), round(picture.height * zoom))
