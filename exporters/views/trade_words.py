"""Credits, DMs and zones, as markets and journeys write them."""

from collections.abc import Mapping

from schema.journeys import AVOIDABLE_ZONES

_ZONE_NAMES = {letter: name for name, letter in AVOIDABLE_ZONES.items()}


def money(amount: int) -> str:
    return f"Cr{amount:,}"


def fares(prices: Mapping[str, int]) -> str:
    return ", ".join(f"{money(price)} {passage}" for passage, price in prices.items())


def signed(number: int | None) -> str:
    """Nothing for a number that is missing."""
    return "" if number is None else f"{number:+,}" if number else "0"


def zone_name(zone: str | None) -> str:
    """An atlas's other zones keep their letter."""
    return _ZONE_NAMES.get(zone, zone) if zone else ""
