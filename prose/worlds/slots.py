"""The words that fill the slots of a description."""

from collections.abc import Callable

from prose.grammar import SHARES, capital, in_words, polity_name
from worldgen.editions import labels
from worldgen.editions.climate import extremes
from worldgen.names.regions import state_name
from worldgen.people.industry import chief_industry
from worldgen.politics.politics import holding_polity_of
from worldgen.surface.census import chief_kinds
from worldgen.surface.looks import looks
from worldgen.worlds.governments import holder_of, territories_of
from worldgen.worlds.universe import Mainworld

_CITIES = {"city": "cities", "metropolis": "metropolises", "megacity": "megacities"}  # and plurals


def _extreme(world: Mainworld, end: int) -> str:
    climate = world.climate
    steps = extremes(climate.temperature.value, climate.seasonal_swing + climate.day_night_swing)
    return f"{labels.TEMPERATURE[steps[end]].celsius}°C"


def _town(world: Mainworld) -> str:
    """Name the kind of the largest settlement. Every metropolis is a city too."""
    least, most = chief_kinds(world)
    return least if least is most or least in _CITIES else "settlement"


WORDS: dict[str, Callable[[Mainworld], str | None]] = {
    "name": lambda world: world.name,
    "number": lambda world: in_words(world.inhabitants or 0),
    "town": _town,
    "towns": lambda world: _CITIES.get(town := _town(world), f"{town}s"),
    "works": lambda world: chief_industry(world).works,
    "goods": lambda world: chief_industry(world).goods,
    "share": lambda world: SHARES[min(world.uwp.hydrographics, 10)],
    "ground": lambda world: looks(world).ground,
    "foliage": lambda world: looks(world).foliage,
    "sea": lambda world: looks(world).sea,
    "sky": lambda world: looks(world).sky,
    "low": lambda world: _extreme(world, 0),
    "high": lambda world: _extreme(world, 1),
    "mean": lambda world: f"{world.climate.temperature.celsius}°C",
    "holder": lambda world: holder.name if (holder := holder_of(world)) else None,
    "state": lambda world: polity_name(it.name) if (it := holding_polity_of(world)) else None,
    "count": lambda world: in_words(len(territories_of(world))),
    "first": lambda world: state_name(territories_of(world)[0].name),
    "second": lambda world: state_name(territories_of(world)[1].name),
    "giant": lambda world: "the gas giant" if world.pbg.gas_giants == 1 else "a gas giant",
}


class Slots(dict[str, str]):
    """Works out a word when a card asks for it. Further words may be stored in it."""

    def __init__(self, world: Mainworld) -> None:
        self._world = world

    def __missing__(self, slot: str) -> str:
        if slot[0].isupper():
            return capital(self[slot.lower()])
        if (word := WORDS[slot](self._world)) is None:
            raise KeyError(f"{self._world} has no {slot}")
        return word
