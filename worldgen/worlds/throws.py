"""The dice that made a world, found by throwing it again and watching."""

from schema.worlds import Throw
from worldgen.core.dice import Dice, WatchedDice
from worldgen.editions.creation import CORSAIR_BASE, OCCURRENCE, PIRATE_BASE
from worldgen.editions.tables import DENSITY_DM
from worldgen.worlds.governments import territories_of
from worldgen.worlds.universe import Mainworld


class _WatchedWorld(Mainworld):
    dice: WatchedDice

    def __init__(self, world: Mainworld) -> None:
        dice = WatchedDice(world.dice.faces)
        super().__init__(world.universe, world.hex, world.override, dice, world.starport)
        self.further: list[WatchedDice] = []

    def stream(self, purpose: str, count: int) -> Dice:
        self.further.append(dice := WatchedDice(super().stream(purpose, count).faces))
        return dice


def throws_of(world: Mainworld) -> list[Throw]:
    """List the throws in the book's order, then each territory's. What the user gave has none."""
    watched, universe = _WatchedWorld(world), world.universe
    if not world.override.uwp:
        watched.dice.throw(OCCURRENCE, DENSITY_DM[universe.spec.density])
        universe.rules.starport(watched.dice)
    for name in ("uwp", "bases", "port", "pbg", "concentration", "climate"):
        getattr(watched, name)  # which throws it
    territories_of(watched)
    further = [throw for dice in watched.further for throw in dice.log.values()]
    order = list(universe.rules.procedure())
    throws = sorted(watched.dice.log.values(), key=lambda throw: order.index(throw.name)) + further
    secret = (PIRATE_BASE.name, CORSAIR_BASE.name) if universe.for_players else ()
    return [throw for throw in throws if throw.name not in secret]
