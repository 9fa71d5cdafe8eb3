"""The dice that made a world."""

from exporters.documents import Document, Table
from exporters.views.trade_words import signed
from exporters.wording import with_address
from schema.worlds import Throw
from worldgen.worlds.universe import Mainworld


def throws_document(world: Mainworld, throws: list[Throw]) -> Document:
    table = Table(
        {
            "Throw": throw.name,
            "Dice": " ".join(map(str, throw.dice)),
            "DM": signed(throw.modifier or None),
            "Result": throw.result,
        }
        for throw in throws
    )
    return Document(f"Throws for {with_address(world)}", [table])
