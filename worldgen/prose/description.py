"""A world in a few sentences."""

from schema.worlds import World

WORDING_BYTES = 32


def describe(world: World, picks: bytes) -> str:
    return f"{world.name} is a world. Its profile is {world.uwp}. Its climate is {world.climate.code}."
