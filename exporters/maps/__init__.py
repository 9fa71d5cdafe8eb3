"""Maps of regions, of the hexes around a world, and of journeys, as pictures."""

from exporters.maps.chart import Chart, MapOptions
from exporters.maps.charts import journey_chart, jump_chart, region_chart
from exporters.maps.layout import draw_map

__all__ = ["Chart", "MapOptions", "draw_map", "journey_chart", "jump_chart", "region_chart"]
