"""Words for terrain in a season that belies it. The map shows the year's average."""

from collections.abc import Sequence

from prose.grammar import listed
from prose.traits import has
from schema.surfaces import Terrain
from schema.weather import Day
from worldgen.editions import labels
from worldgen.editions.climate import extremes
from worldgen.surface.ground import terrains
from worldgen.surface.terrain import OPEN_SEA
from worldgen.worlds.universe import Mainworld

T = Terrain

FROZEN, THAWING = range(-999, -14), range(15, 55)  # °C
HOT, SCORCHING, BOILING = range(55, 100), range(55, 999), range(100, 999)
PLANTS, WETLANDS = {T.FOREST, T.JUNGLE, T.PRAIRIE}, {T.RIVER, T.SWAMP, T.MARSH}
DRIED_UP = "dried-up"

# fmt: off
STATES = (
    (FROZEN,    OPEN_SEA,                            "frozen-over"),
    (FROZEN,    PLANTS | WETLANDS | {T.STEAM_BASIN}, "frozen"),
    (THAWING,   {T.ICE, T.SNOWFIELD},                "thawing"),
    (HOT,       OPEN_SEA | WETLANDS,                 "steaming"),
    (BOILING,   OPEN_SEA,                            "boiling"),
    (BOILING,   WETLANDS,                            DRIED_UP),
    (SCORCHING, PLANTS | {T.TUNDRA},                 "scorched"),
    (SCORCHING, {T.ICE, T.SNOWFIELD},                "melted"),
)
# fmt: on
EXAMPLES = 3


def terrain_on(terrain: Terrain, days: Sequence[Day]) -> str:
    """Name a terrain as it is on all of these days, like "frozen forest"."""
    with_air = (day for day in days if not day.low)
    return _named(terrain, [day.conditions.celsius for day in with_air])


def seasons_note(world: Mainworld) -> str:
    """Say how a deadly season changes the ground that the map shows, or nothing if it does not."""
    climate, found = world.climate, terrains(world)
    if has(world, "vacuum") or not has(world, "deadly-season"):
        return ""
    changes = []
    ends = extremes(climate.temperature.value, climate.seasonal_swing)
    for season, step in zip(("midwinter", "midsummer"), ends, strict=True):
        celsius = labels.TEMPERATURE[step].celsius
        if changed := [name for each in found if (name := _named(each, [celsius])) != each]:
            changes.append(f" At {season}, about {celsius}°C, expect {listed(changed[:EXAMPLES])}.")
    return "These are the terrains of the year's average." + "".join(changes) if changes else ""


def _named(terrain: Terrain, readings: Sequence[int]) -> str:
    for span, changed, state in STATES:
        if readings and terrain in changed and all(celsius in span for celsius in readings):
            return f"{state} {terrain}"
    return terrain
