"""Names for a world's people."""

from itertools import cycle
from operator import add
from typing import NamedTuple

from schema.addresses import SUBSECTOR_ROWS, SubsectorAddress
from worldgen.lazy import lazy
from worldgen.names.settlers import FOUNDERS
from worldgen.people.kin import COMMON, KIN, Kin
from worldgen.roller import Roller
from worldgen.universe import Universe
from worldgen.worlds.mainworld import Mainworld

# Those who live on a world have seats, so that no two share a given name or a family.
RULER_SEAT = 0
CONTACT_SEATS = range(1, 4)
LEADER_SEATS = range(4, 8)
NAMESAKE_SEATS = range(8, 12)  # those whom factions are named after
TERRITORY_SEATS = range(12, 19)
SEATS = TERRITORY_SEATS.stop
PRINCIPALS = 7  # the first seats, which a brief is likely to name
COMMON_SHARE = 2  # a subsector has one in so many of the common given names
SETTLERS = 3  # one family in so many has a settler's surname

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
        universe, hex, roller = world.universe, world.hex, world.roller("cast")
        tongue = universe.names(hex.sector).tongue(hex)
        endings = KIN[tongue].endings
        # Each hex takes the next run of its subsector's names, so neighbours' principals differ.
        names = universe.remember(_names_in, universe, SubsectorAddress(hex.sector, hex.letter))
        start = (hex.x * SUBSECTOR_ROWS + hex.y) * PRINCIPALS % len(names)
        names = names[start:] + names[:start]
        self._names = names
        self._given = names[:PRINCIPALS] + roller.sample(names[PRINCIPALS:], SEATS - PRINCIPALS)

        stems = roller.sample(tongue.words, len(tongue.words))
        families = [*map(add, stems, cycle(endings))]
        settlers = roller.sample(FOUNDERS.words, len(stems) // (SETTLERS - 1))
        taken = dict(names)
        families += [family for family in settlers if family not in taken]
        families = roller.sample([*dict.fromkeys(families)], len(families))
        self._spare_families = families[SEATS:]
        self._families = _unlike_first(families[:SEATS])

    def seated(self, seat: int) -> Person:
        return _person(self._given[seat], self._families[seat])

    def strangers(self, roller: Roller, count: int) -> list[Person]:
        """People met in passing, who share no name with each other or with anyone seated."""
        names = roller.sample(self._spare_names, count)
        return [*map(_person, names, roller.sample(self._spare_families, count))]

    @lazy
    def _spare_names(self) -> list[tuple[str, bool]]:
        seated = set(self._given)
        return [name for name in self._names if name not in seated]


def _person(given: tuple[str, bool], family: str) -> Person:
    name, woman = given
    return Person(name, family, woman)


def _names_in(universe: Universe, subsector: SubsectorAddress) -> list[tuple[str, bool]]:
    """A subsector's given names, shuffled, each with whether it is a woman's."""
    sector, corner = subsector.sector, next(iter(subsector.area.hexes()))
    roller = Roller(universe.source, f"given names in {subsector.letter}", sector)
    names = _given_names(KIN[universe.names(sector).tongue(corner)])
    names += roller.sample(_COMMON_NAMES, len(_COMMON_NAMES) // COMMON_SHARE)
    return roller.sample(names, len(names))


def _given_names(kin: Kin) -> list[tuple[str, bool]]:
    return [(name, True) for name in kin.women] + [(name, False) for name in kin.men]


_COMMON_NAMES = _given_names(COMMON)


def _unlike_first(families: list[str]) -> list[str]:
    """One of each initial before a second of any, so that players can tell people apart."""
    seen: dict[str, int] = {}
    turns = {}
    for family in families:
        turns[family] = seen[family[0]] = seen.get(family[0], 0) + 1
    return sorted(families, key=turns.__getitem__)
