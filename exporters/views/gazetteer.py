"""What a world's page of the notebook holds beyond its profile: its places and its people."""

from collections.abc import Iterator

from exporters.documents import Block, Facts, Section
from exporters.views.society import society_blocks
from prose.people.society import society_of
from worldgen.people.capacity import farming_of, manufacture_of
from worldgen.people.factions import throw_factions
from worldgen.people.industry import industries_of
from worldgen.people.regimes import fate_of, regime_of
from worldgen.people.rulers import ruler_of
from worldgen.regions.t5 import t5_of
from worldgen.surface.census import Town, census
from worldgen.worlds.universe import Mainworld


def gazetteer(world: Mainworld) -> list[Block]:
    places = census(world)
    facts = [
        ("Stars", t5_of(world).stars),
        ("Starport", places.starport),
        ("Settlements", ", ".join(map(_town, places.towns))),
        ("Ruins", ", ".join(places.ruins)),
    ]
    return [Section("Places", [Facts(facts)]), *society_blocks(world, society_of(world))]


def society_in_short(world: Mainworld) -> Block:
    """Give a society's names and kinds alone, which take little work and name no other world."""
    return Facts(_people(world))


def _town(town: Town) -> str:
    return f"{town.name} ({town.inhabitants:,})" if town.inhabitants else town.name


def _people(world: Mainworld) -> Iterator[tuple[str, str]]:
    if not world.uwp.population:
        yield "Emptied by", fate_of(world)
        return
    if ruler := ruler_of(world):
        regime = regime_of(world)
        yield "Ruler", f"{regime.title} {ruler.name} ({regime.form})"
    if factions := throw_factions(world):
        each = (f"{f.name} ({f.kind}, {f.strength}, led by {f.leader.name})" for f in factions)
        yield "Factions", "; ".join(each)
    yield "Industries", ", ".join([each.works for each in industries_of(world)])
    yield "Capacity", f"farming {farming_of(world)}, general manufacture {manufacture_of(world)}"
