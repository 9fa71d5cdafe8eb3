"""Names for a world's people."""

from collections import Counter
from itertools import cycle
from typing import NamedTuple

from worldgen.people.kin import COMMON, KIN, Kin
from worldgen.roller import Roller
from worldgen.worlds.mainworld import Mainworld

# Those who live on a world have seats, so that no two share a given name or a family.
RULER_SEAT = 0
CONTACT_SEATS = range(1, 4)
LEADER_SEATS = range(4, 8)
NAMESAKE_SEATS = range(8, 12)  # those whom factions are named after
TERRITORY_SEATS = range(12, 19)
SEATS = TERRITORY_SEATS.stop
PEOPLE, COMMON_NAMES = 48, 24

_PRONOUNS = {
    True: {
        "he": "she",
        "him": "her",
        "his": "her",
        "himself": "herself",
        "He": "She",
        "His": "Her",
    },
    False: {"he": "he", "him": "him", "his": "his", "himself": "himself", "He": "He", "His": "His"},
}


class Person(NamedTuple):
    given: str
    family: str
    woman: bool

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}"

    @property
    def pronouns(self) -> dict[str, str]:
        """The blanks of a card that is about this person."""
        return _PRONOUNS[self.woman]


class Cast:
    """Everyone on one world, named in its subsector's tongue."""

    def __init__(self, world: Mainworld) -> None:
        tongue = world.universe.names(world.hex.sector).tongue(world.hex)
        kin, roller = KIN[tongue], world.roller("cast")
        given = _given_names(kin) + roller.sample(_given_names(COMMON), COMMON_NAMES)
        self._given = roller.sample(given, PEOPLE)
        stems = _unlike_first(roller.sample(tongue.words, PEOPLE))
        endings = cycle(roller.sample(kin.endings, len(kin.endings)))
        self._families = [stem + next(endings) for stem in stems]

    def seated(self, seat: int) -> Person:
        return self._person(seat, seat)

    def strangers(self, roller: Roller, count: int) -> list[Person]:
        """People met in passing, who share no name with each other or with anyone seated."""
        spare = range(SEATS, PEOPLE)
        return [*map(self._person, roller.sample(spare, count), roller.sample(spare, count))]

    def _person(self, given: int, family: int) -> Person:
        name, woman = self._given[given]
        return Person(name, self._families[family], woman)


def _given_names(kin: Kin) -> list[tuple[str, bool]]:
    return [(name, True) for name in kin.women] + [(name, False) for name in kin.men]


def _unlike_first(stems: list[str]) -> list[str]:
    """One of each initial before a second of any, so that players can tell people apart."""
    seen: Counter[str] = Counter()
    turns = {}
    for stem in stems:
        turns[stem] = seen[stem[0]]
        seen[stem[0]] += 1
    return sorted(stems, key=turns.__getitem__)
