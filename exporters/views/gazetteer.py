"""What a world's page of the notebook holds beyond its profile: its places and people."""

from exporters.documents import Block, Facts, Section
from exporters.handouts import Handout
from exporters.views.society import society_blocks
from worldgen.people.society import society_of
from worldgen.people.words import worlds_named
from worldgen.surface.census import Town, census
from worldgen.worlds.mainworld import Mainworld


def gazetteer(world: Mainworld, handout: Handout) -> list[Block]:
    """A society that would name a world which the handout keeps back is left out."""
    places = census(world)
    facts = [
        ("Stars", world.t5.stars or ""),
        ("Starport", places.starport or ""),
        ("Settlements", ", ".join(map(_town, places.towns))),
        ("Ruins", ", ".join(places.ruins)),
    ]
    blocks: list[Block] = [Section("Places", [Facts([fact for fact in facts if fact[1]])])]
    if all(handout.tells(other.hex) for other in worlds_named(world)):
        blocks += society_blocks(world, society_of(world))
    return blocks


def _town(town: Town) -> str:
    return f"{town.name} ({town.inhabitants:,})" if town.inhabitants else town.name
