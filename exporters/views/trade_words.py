"""Credits, ships and dice, as markets and journeys write them."""

from exporters.documents import Number
from schema.journeys import Fares
from schema.loads import Ship
from schema.markets import TripFares

PASSAGES = ("high", "middle", "basic", "low")


def money(amount: int) -> str:
    return f"{'-' * (amount < 0)}Cr{abs(amount):,}"


def fares(prices: Fares | TripFares) -> str:
    listed = ((passage, getattr(prices, passage)) for passage in PASSAGES)
    return ", ".join(f"{money(price)} {passage}" for passage, price in listed if price is not None)


def ship_title(ship: Ship) -> str:
    """Name a ship like "Petrel, a free trader of 200 tons and jump 1"."""
    kind = f"{ship.type.replace('-', ' ')} of {ship.tons:,} tons and jump {ship.jump}"
    return f"{ship.name}, a {kind}" if ship.name else f"a {kind}"


def dice_sum(dice: list[int], dm: int = 0, times: int = 1) -> str:
    """Write a throw like "3+5 (-1) × 10"."""
    return "+".join(map(str, dice)) + f" ({dm:+})" * bool(dm) + f" × {times}" * (times > 1)


def signed(number: int | None) -> Number:
    """Write a number with its sign, or nothing for one that is missing."""
    return Number("" if number is None else f"{number:+,}" if number else "0")
