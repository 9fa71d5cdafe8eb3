"""A world, and the dice that made it."""

from dataclasses import replace

from exporters import text
from exporters.views.throws import throws_document
from exporters.views.world_tables import worlds_table
from exporters.views.worlds import card, world_document
from schema.answers import ThrowsAnswer, WorldAnswer
from schema.worlds import Throw
from service.operations import subjects
from service.operations.operation import Operation, View, flat
from worldgen.worlds.mainworld import Mainworld
from worldgen.worlds.throws import throws_of

WORLD: Operation[Mainworld, Mainworld] = Operation(
    name="World",
    subject=subjects.WORLD,
    summary="A world, by hex or by name",
    run=lambda world, _: world,
    answer=WorldAnswer,
    cost=flat(8),
    writing_cost=flat(500),
    document=lambda world, _: world_document(world),
    table=lambda world, _: worlds_table([world]),
    files={"txt": View(lambda result: text.write(card(result.value)))},
)

FIRST_WORLD = replace(
    WORLD,
    name="FirstWorld",
    subject=subjects.FIRST_WORLD,
    summary="Just one world: the first in hex order, or with a UWP your own in hex 0101",
)

THROWS: Operation[Mainworld, list[Throw]] = Operation(
    name="Throws",
    subject=subjects.WORLD,
    below="throws",
    summary="The dice that made a world, in order",
    run=lambda world, _: throws_of(world),
    answer=ThrowsAnswer,
    cost=flat(195),
    advice="ask for the `throws` of fewer worlds",
    document=throws_document,
)
