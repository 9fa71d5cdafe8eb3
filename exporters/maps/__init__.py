"""Maps of subsectors, sectors and the hexes around a world, as SVG."""

from exporters.maps.drawing import draw_map

__all__ = ["draw_map"]
