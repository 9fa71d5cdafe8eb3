"""The dice that made a world."""

from operator import attrgetter

from exporters.documents import Column, Document, Table
from exporters.wording import signed
from schema.addresses import short
from schema.worlds import Throw
from worldgen.worlds.mainworld import Mainworld

_COLUMNS: list[Column[Throw]] = [
    Column(None, "Throw", attrgetter("name")),
    Column(None, "Dice", lambda throw: " ".join(map(str, throw.dice))),
    Column(None, "DM", attrgetter("modifier"), lambda throw: signed(throw.modifier)),
    Column(None, "Result", attrgetter("result")),
]


def throws_document(world: Mainworld, throws: list[Throw]) -> Document:
    return Document(f"Throws for {world.name} ({short(world.address)})", [Table(_COLUMNS, throws)])
