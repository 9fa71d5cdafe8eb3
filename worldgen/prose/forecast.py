"""A day's weather in words."""

from schema.weather import Day
from schema.worlds import World


class Forecaster:
    def __init__(self, world: World) -> None:
        self._world = world

    def summary(self, day: Day, picks: bytes) -> str:
        return f"{day.temperature.label}, with {day.event.kind if day.event else 'calm'}."
