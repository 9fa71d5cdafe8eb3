"""Names for a world's people."""

from typing import NamedTuple

from worldgen.people.kin import KIN
from worldgen.roller import Roller
from worldgen.worlds.mainworld import Mainworld

# Those who live on a world have seats, so that no two share a given name or a family.
RULER_SEAT = 0
LEADER_SEATS = range(1, 5)
NAMESAKE_SEATS = range(5, 9)  # those whom factions are named after
CONTACT_SEATS = range(9, 12)
TERRITORY_SEATS = range(12, 24)
SEATS = TERRITORY_SEATS.stop

_PRONOUNS = {
    True: {"he": "she", "him": "her", "his": "her", "himself": "herself"},
    False: {"he": "he", "him": "him", "his": "his", "himself": "himself"},
}


class Person(NamedTuple):
    given: str
    family: str
    woman: bool

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}"

    def words(self) -> dict[str, str]:
        """The blanks of a card that is about this person."""
        return {"who": self.name, **_PRONOUNS[self.woman]}


class Cast:
    """Everyone on one world, named in its subsector's tongue."""

    def __init__(self, world: Mainworld) -> None:
        tongue = world.universe.names(world.hex.sector).tongue(world.hex)
        kin, roller = KIN[tongue], world.roller("cast")
        given = [(name, True) for name in kin.women] + [(name, False) for name in kin.men]
        self._given = roller.sample(given, len(given))
        self._families = [
            stem + roller.choose(kin.endings) for stem in roller.sample(tongue.words, len(given))
        ]

    def seated(self, seat: int) -> Person:
        return self._person(seat, seat)

    def strangers(self, roller: Roller, count: int) -> list[Person]:
        """People met in passing, who share no name with each other or with anyone seated."""
        spare = range(SEATS, len(self._given))
        return [*map(self._person, roller.sample(spare, count), roller.sample(spare, count))]

    def _person(self, given: int, family: int) -> Person:
        name, woman = self._given[given]
        return Person(name, self._families[family], woman)
