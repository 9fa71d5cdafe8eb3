"""Maps as PNG, for the chat apps and virtual tabletops that show no SVG."""

import re
from importlib.resources import files
from math import sqrt

from resvg_py import svg_to_bytes

from exporters.maps import draw_map
from schema.sheets import JumpSheet, RegionSheet

# The machine's own fonts are never read: it may have none, and they would change the bytes.
_FONTS = [
    str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf") for weight in ("Regular", "Medium")
]
_ZOOM = 1.5
_MOST_PIXELS = 11_000_000  # 44 MB to draw on, and a sector's names are still 10 pixels high


def render_png(sheet: RegionSheet | JumpSheet) -> bytes:
    drawing = draw_map(sheet)
    width, height = map(int, re.findall(r'viewBox="0 0 (\d+) (\d+)"', drawing)[0])
    zoom = min(_ZOOM, sqrt(_MOST_PIXELS / (width * height)))
    return svg_to_bytes(
        svg_string=drawing, width=round(width * zoom), skip_system_fonts=True, font_files=_FONTS
    )
