"""How long it takes to fly about a system, by Book 2's formula."""

from math import isqrt

from schema.systems import Trip, TripKind

KM_PER_AU = 149_597_871
METRES_PER_G = 10
THRUSTS = range(1, 7)
JUMP_DIAMETERS = 100


def trip(kind: TripKind, body: str | None, km: int) -> Trip:
    return Trip(kind, body, km, [_hours(km, thrust) for thrust in THRUSTS])


def typical(*radii: int) -> int:
    """The distance between two bodies whose orbits have put them at right angles."""
    return isqrt(sum(radius**2 for radius in radii))


def duration(hours: float) -> str:
    """Like "25 min", "6 h 17 min" or "3 d 4 h"."""
    whole_hours, minutes = divmod(round(hours * 60), 60)
    if whole_hours < 24:
        return f"{whole_hours} h {minutes} min" if whole_hours else f"{minutes} min"
    days, rest = divmod(round(hours), 24)
    return f"{days} d {rest} h" if days < 100 else f"{days:,} d"


def _hours(km: int, thrust: int) -> float:
    """Seconds = 2 × √(metres / acceleration): thrust to the midpoint, and brake from there."""
    seconds = isqrt(4 * km * 1000 // (thrust * METRES_PER_G))
    return (seconds + 18) // 36 / 100
