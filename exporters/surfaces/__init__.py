"""Pictures of a world's surface. They are editorial, and NumPy loads only when one is drawn."""

import os

from exporters.drawing.picture import Picture
from schema.choices import Style
from worldgen.worlds.universe import Mainworld

# NumPy's linear algebra would start a thread for each core, and set memory aside for each.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

GLOBE_SIDE = 900  # in pixels


def surface_map(world: Mainworld, style: Style = Style.SCREEN) -> Picture:
    """Draw the unfolded icosahedron, or a belt's settled rocks, with labels and a legend."""
    from exporters.surfaces.sheet import draw_sheet

    return draw_sheet(world, style)


def globe_png(world: Mainworld, side: int = GLOBE_SIDE) -> bytes:
    """Paint a portrait from orbit, with no lettering."""
    from exporters.surfaces.globe import portrait
    from exporters.surfaces.pixels import encode

    return encode(portrait(world, side), "PNG", compress_level=1)
