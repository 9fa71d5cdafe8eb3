"""Words for a world's creatures, which share a body plan and come in a few families."""

from collections import Counter
from typing import NamedTuple

from schema.animals import Animal
from schema.surfaces import Terrain
from worldgen.animals import conditions
from worldgen.animals.names import Lineage, family_names, lineage_of
from worldgen.animals.phrases import Book, say
from worldgen.animals.wording import bodies, habits
from worldgen.prose.deck import Deck
from worldgen.prose.speaker import capital, listed
from worldgen.worlds.mainworld import Mainworld

COLOURS, FAMILIES_TOLD = 5, 3


class Stock(NamedTuple):
    """What all of a world's animals inherit."""

    blanks: dict[str, str]
    colours: tuple[str, ...]
    builds: dict[Lineage, tuple[str, str]]  # a noun for the family, and what it is like


def stock_of(world: Mainworld) -> Stock:
    roller, here = world.roller("wording of the stock"), world.remember(conditions.of_world)
    blanks = {"sea": "brine" if "chemical" in here else "water"}
    for blank, book in bodies.INHERITED.items():
        blanks[blank] = say(roller, roller.choose(book.fitting(here)), blanks)
    builds = {}
    for lineage in Lineage:
        build = roller.choose(bodies.BUILDS.fitting(here | {lineage.value}))
        noun, _, likeness = say(roller, build, blanks).partition(": ")
        builds[lineage] = noun, likeness
    return Stock(blanks, tuple(roller.sample(bodies.COLOURS.fitting(here), COLOURS)), builds)


def describe_life(world: Mainworld, lineages: Counter[Lineage]) -> str:
    """What the creatures have in common, or why there are none."""
    roller, here = world.roller("wording of life"), world.remember(conditions.of_world)
    if not world.uwp.size:
        return roller.choose(bodies.NO_SURFACE)
    if not lineages:
        return say(roller, roller.choose(bodies.LIVES.fitting(here)), {})
    stock, names = world.remember(stock_of), world.remember(family_names)
    books = (bodies.LIVES, bodies.KINSHIP, bodies.ADAPTATIONS)
    common = [say(roller, roller.choose(book.fitting(here)), stock.blanks) for book in books]
    commonest = roller.sample([kin for kin, _ in lineages.most_common(5)], FAMILIES_TOLD)
    families = [f"{names[kin]}s {stock.builds[kin][1]}." for kin in commonest]
    return " ".join(map(capital, common + families))


class Naturalist:
    """Describes the animals of one table."""

    def __init__(self, world: Mainworld, terrain: Terrain) -> None:
        self._roller = world.roller(f"wording of animals: {terrain}")
        self._deck = Deck(self._roller)
        self._here = conditions.of_terrain(world, terrain)
        self._stock = world.remember(stock_of)
        self._families = world.remember(family_names)
        self._firsts: dict[Lineage, Animal] = {}

    def describe(self, animal: Animal) -> str:
        here = self._here | conditions.of_animal(animal)
        # Quirks keep the few wordings of a way of feeding from wearing out. Most need it to move.
        is_quirky = animal.speed > 0 and self._roller.one_in(3)
        habit = self._pick(habits.QUIRKS if is_quirky else habits.FEEDING, here)
        return f"{capital(self._look(animal, here))}. {habit}."

    def _look(self, animal: Animal, here: conditions.Conditions) -> str:
        kinds = [weapon.removeprefix("as ").split()[0] for weapon in animal.weapons]
        parts = [self._pick(bodies.WEAPONS, here | {kind}) for kind in kinds]
        if animal.armour:
            parts.append(self._pick(bodies.ARMOUR, here | {animal.armour.split()[0]}))
        if len(parts) == 1:
            parts.insert(self._roller.below(2), self._pick(bodies.FEATURES, here))
        lineage = lineage_of(animal)
        first = self._firsts.setdefault(lineage, animal)
        blanks = {
            "build": self._stock.builds[lineage][0],
            "family": self._families[lineage],
            "first": first.name,
            "beside": self._deck.draw(bodies.BESIDE[_compared(animal.kg, first.kg)]),
            "colour": self._deck.draw(self._stock.colours),
            "like": self._deck.draw(bodies.SIZES[str(animal.kg)]),
            "parts": listed(parts),
        }
        looks = bodies.LOOKS if first is animal else bodies.LOOKS + bodies.COUSINS
        return say(self._roller, self._deck.draw(looks), blanks)

    def _pick(self, book: Book, here: conditions.Conditions) -> str:
        return say(self._roller, self._deck.draw(book.fitting(here)), self._stock.blanks)


def _compared(kg: int, other: int) -> str:
    return "larger" if kg > other else "smaller" if kg < other else "alike"
