"""What pages say of a world beyond the wording that they share with cards and notebooks."""

from functools import cache

from exporters.wording import counted
from schema.choices import Rules
from schema.worlds import T5
from worldgen.rulesets.handbook import handbook

_ZONES = {"A": "amber", "R": "red", "G": "green"}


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
