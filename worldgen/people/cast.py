"""Names for a world's people."""

from collections import Counter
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
COMMON_SHARE = 4  # a world has one in so many of the common given names

_HIS = {word: word for word in ("he", "him", "his", "himself", "He", "His")}
_HERS = dict(zip(_HIS, ("she", "her", "her", "herself", "She", "Her"), strict=True))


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
        return _HERS if self.woman else _HIS


class Cast:
    """Everyone on one world, named in its subsector's tongue."""

    def __init__(self, world: Mainworld) -> None:
        tongue = world.universe.names(world.hex.sector).tongue(world.hex)
        kin, roller = KIN[tongue], world.roller("cast")
        common = _COMMON_NAMES[roller.below(COMMON_SHARE) :: COMMON_SHARE]
        self._names = _given_names(kin) + common
        self._stems, self._endings = tongue.words, kin.endings
        self._seated_names = roller.sample(self._names, SEATS)
        self._seated_stems = _unlike_first(roller.sample(tongue.words, SEATS))
        self._turn = roller.below(len(kin.endings))

    def seated(self, seat: int) -> Person:
        name, woman = self._seated_names[seat]
        ending = self._endings[(self._turn + seat) % len(self._endings)]
        return Person(name, self._seated_stems[seat] + ending, woman)

    def strangers(self, roller: Roller, count: int) -> list[Person]:
        """People met in passing, who share no name with each other or with anyone seated."""
        names = roller.sample(
            [name for name in self._names if name not in self._seated_names], count
        )
        stems = roller.sample(
            [stem for stem in self._stems if stem not in self._seated_stems], count
        )
        return [
            Person(name, stem + roller.choose(self._endings), woman)
            for (name, woman), stem in zip(names, stems, strict=True)
        ]


def _given_names(kin: Kin) -> list[tuple[str, bool]]:
    return [(name, True) for name in kin.women] + [(name, False) for name in kin.men]


_COMMON_NAMES = _given_names(COMMON)


def _unlike_first(stems: list[str]) -> list[str]:
    """One of each initial before a second of any, so that players can tell people apart."""
    seen: Counter[str] = Counter()
    turns = {}
    for stem in stems:
        turns[stem] = seen[stem[0]]
        seen[stem[0]] += 1
    return sorted(stems, key=turns.__getitem__)
