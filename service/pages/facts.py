"""What pages say of a world beyond the wording that they share with cards and notebooks."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from exporters.wording import counted
from schema.choices import Rules
from schema.regions import Route
from schema.worlds import T5, Place
from worldgen.handbook import handbook

_ZONES = {"A": "amber", "R": "red", "G": "green"}


class Lane(NamedTuple):
    """A route, as seen from one of its ends."""

    to: Place
    jump: int
    charted: bool


def lanes(routes: Iterable[Route]) -> defaultdict[str, list[Lane]]:
    """By the address of the world that they leave, shortest first."""
    found = defaultdict(list)
    for route in sorted(routes, key=lambda route: route.jump):
        found[route.start.address].append(Lane(route.end, route.jump, route.charted))
        found[route.end.address].append(Lane(route.start, route.jump, route.charted))
    return found


@cache
def trade_labels(rules: Rules) -> dict[str, str]:
    return {row.code: row.label for row in handbook(rules).trade_codes}


def system(t5: T5) -> list[tuple[str, str]]:
    """What is known of the star system. An import may lack any of it."""
    pbg = t5.pbg or ""
    bodies = (("gas giant", pbg[2:3]), ("planetoid belt", pbg[1:2]))
    among = [counted(int(digit), body) for body, digit in bodies if "1" <= digit <= "9"]
    facts = {
        "Stars": t5.stars,
        "System": ", ".join([counted(t5.worlds, "world"), *among] if t5.worlds else among),
        "Travel zone": t5.zone and _ZONES.get(t5.zone, t5.zone),
        "Allegiance": None if t5.allegiance == "Na" else t5.allegiance,
    }
    return [(name, fact) for name, fact in facts.items() if fact]
