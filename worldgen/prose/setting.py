"""Reads a world's physical digits as a place."""

from functools import lru_cache
from typing import NamedTuple

from worldgen.digits import digits
from worldgen.prose.wording import Pool, air, land

SUIT_AIR = digits("0,1,A-C")
DEADLY_TEMPERATURE = digits("0,9+")
GREEN_COUNTRY = ("steppe", "forest", "tropics", "isles")

_LANDS = [
    ([digits(column) for column in columns], country, wordings)
    for heading, wordings in land.LANDS.items()
    for *columns, country in [heading.split()]
]


def _trades(wordings: Pool) -> tuple[Pool, ...]:
    return tuple(tuple(wording.split(": ")) for wording in wordings)


_TRADES = {country: _trades(wordings) for country, wordings in land.TRADES.items()}
INDUSTRIES = _trades(land.INDUSTRIES)


class Setting(NamedTuple):
    lands: Pool
    trades: tuple[Pool, ...]
    buildings: Pool
    great_buildings: Pool
    taints: Pool
    needs_life_support: bool


@lru_cache(maxsize=4096)
def setting_of(belt: bool, atmosphere: int, temperature: int, hydrographics: int) -> Setting:
    size = 0 if belt else 1
    country, lands = next(
        (country, wordings)
        for (sizes, airs, temperatures, waters), country, wordings in _LANDS
        if temperature in temperatures
        and hydrographics in waters
        and atmosphere in airs
        and size in sizes
    )
    deadly = belt or atmosphere in SUIT_AIR or temperature in DEADLY_TEMPERATURE
    if belt:
        buildings: Pool = land.BELT_SHELTERS
    elif deadly:
        buildings = land.FLOATING_SHELTERS if country == "sea" else land.SHELTERS
    else:
        buildings = land.BUILDINGS[country]
    great = buildings if deadly or country == "sea" else land.GREAT_BUILDINGS
    taints = air.LIVING_TAINTS if country in GREEN_COUNTRY else air.TAINTS
    return Setting(lands, _TRADES[country], buildings, great, taints, deadly)
