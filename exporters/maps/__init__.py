"""Maps of regions, of the hexes around a world, and of journeys, as pictures."""

from exporters.maps.chart import Chart
from exporters.maps.charts import journey_chart, jump_chart, region_chart
from exporters.maps.layout import draw_map
from exporters.maps.options import MapOptions

__all__ = ["Chart", "MapOptions", "draw_map", "journey_chart", "jump_chart", "region_chart"]
