"""Maps as PNG, for the chat apps and virtual tabletops that show no SVG."""

import re
from math import sqrt

from resvg_py import svg_to_bytes

from exporters.maps import draw_map, font, svg
from exporters.maps.palette import PALETTES
from schema.errors import Code, RefusalError
from schema.sheets import JumpSheet, RegionSheet

_ZOOM = 1.5
_MOST_PIXELS = 11_000_000  # 44 MB to draw on, and a sector's names are still 10 pixels high
_LONGEST_DRAWING = 700_000  # a dense sector with all its routes has about 560,000
_NOTE = "A crossed box is a character that this picture's font lacks. The SVG map shows it."


def render_png(sheet: RegionSheet | JumpSheet) -> bytes:
    drawing = draw_map(sheet)
    if len(drawing) > _LONGEST_DRAWING:
        raise RefusalError(
            Code.TOO_COSTLY,
            f"This map's SVG has {len(drawing):,} characters, and a PNG is drawn from at most"
            f" {_LONGEST_DRAWING:,}. Ask for the SVG, for one subsector, or for fewer routes.",
        )
    width, height = map(int, re.findall(r'viewBox="0 0 (\d+) (\d+)"', drawing)[0])
    if not font.repertoire().issuperset("".join(re.findall(">([^<>]*)</text>", drawing))):
        size = max(11, width / 100)
        at = complex(width / 2, height - size * 1.2)
        colour = PALETTES[sheet.style].muted
        note = svg.text(_NOTE, at, font_size=size, text_anchor="middle", fill=colour)
        drawing = f"{drawing.removesuffix('</svg>')}{note}</svg>"
    zoom = min(_ZOOM, sqrt(_MOST_PIXELS / (width * height)))
    # The machine's own fonts are never read: it may have none, and they would change the bytes.
    return svg_to_bytes(
        svg_string=drawing, width=round(width * zoom), skip_system_fonts=True, font_files=font.FILES
    )
