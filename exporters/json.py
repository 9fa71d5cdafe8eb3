"""JSON: the records of `schema`, with the parts that worlds share written only once."""

from functools import cache
from typing import Any

from orjson import Fragment, dumps

from schema.regions import Sector, Subsector
from worldgen.region import Region
from worldgen.rulesets.ruleset import Ruleset
from worldgen.worlds.mainworld import Mainworld
from worldgen.worlds.records import Recorder


def writable(value: Any) -> object:
    """What stands for a value's record in an answer. It is fit only to be written."""
    if isinstance(value, Mainworld):
        return _recorder(value.universe.rules).record(value)
    if isinstance(value, Region):
        return writable_region(value)
    if isinstance(value, list):
        return [*map(writable, value)]
    return value.record if hasattr(type(value), "record") else value


def writable_region(region: Region) -> Sector | Subsector:
    worlds = [*map(_recorder(region.universe.rules).record, region.described)]
    return region.record_with(worlds)


@cache
def _recorder(rules: Ruleset) -> Recorder:
    return Recorder(rules, share=lambda part: Fragment(dumps(part)))
