"""What lies in each hex: the user's word where there is one, and otherwise the dice's."""

from collections.abc import Mapping

from schema.addresses import PLANE, Hex, SectorAddress
from schema.choices import Density
from schema.given import Given
from schema.uwp import Uwp
from schema.worlds import Place, Throw
from worldgen.dice import Dice, Source, WatchedDice
from worldgen.names import Names
from worldgen.rulesets import Ruleset
from worldgen.worlds.creation import WORLD_DICE, throw_starport, throw_uwp

AS_THROWN = Given()


class Survey:
    """Looks at a hex only when asked, only as closely as asked, and only once.

    It lives for one request. A closed survey, that of an import, has no worlds but the given ones.
    """

    def __init__(
        self,
        source: Source,
        rules: Ruleset,
        density: Density,
        given: Mapping[Hex, Given],
        closed: bool = False,
    ) -> None:
        self.source = source
        self.rules = rules
        self.density = density
        self.given = given
        self.closed = closed
        self._dice: dict[Hex, Dice] = {}
        self._uwps = {hex: each.uwp for hex, each in given.items() if each.uwp or each.empty}
        self._starports = {hex: uwp.starport if uwp else None for hex, uwp in self._uwps.items()}
        self._places: dict[Hex, Place] = {}
        self._names: dict[SectorAddress, Names] = {}

    def stream(self, purpose: str, hex: Hex, count: int) -> Dice:
        return Dice(self.source.faces(purpose, hex, count))

    def dice(self, hex: Hex) -> Dice:
        """The dice that make the hex's world."""
        if (dice := self._dice.get(hex)) is None:
            dice = self._dice[hex] = self.stream("world", hex, WORLD_DICE)
        return dice

    def starport(self, hex: Hex) -> str | None:
        """None when the hex holds no world."""
        if hex in self._starports:
            return self._starports[hex]
        thrown = not self.closed and PLANE.holds(hex)
        starport = throw_starport(self.dice(hex), self.density) if thrown else None
        self._starports[hex] = starport
        return starport

    def uwp(self, hex: Hex) -> Uwp | None:
        """None when the hex holds no world."""
        if hex in self._uwps:
            return self._uwps[hex]
        starport = self.starport(hex)
        uwp = throw_uwp(self.dice(hex), starport, self.rules) if starport else None
        self._uwps[hex] = uwp
        return uwp

    def name(self, hex: Hex) -> str:
        """The name that a world in this hex has, or would have."""
        return self.given.get(hex, AS_THROWN).name or self.names(hex.sector).world(hex)

    def place(self, hex: Hex) -> Place:
        if (place := self._places.get(hex)) is None:
            place = self._places[hex] = Place(str(hex), self.name(hex))
        return place

    def names(self, sector: SectorAddress) -> Names:
        if (names := self._names.get(sector)) is None:
            names = self._names[sector] = Names(self.source, sector)
        return names


class WatchedSurvey(Survey):
    """A fresh copy of a survey, which writes down the throws made for one hex."""

    def __init__(self, survey: Survey, watched: Hex) -> None:
        super().__init__(survey.source, survey.rules, survey.density, survey.given, survey.closed)
        self._watched = watched
        self._streams: dict[str, WatchedDice] = {}

    def stream(self, purpose: str, hex: Hex, count: int) -> Dice:
        dice = super().stream(purpose, hex, count)
        if hex == self._watched:
            dice = self._streams[purpose] = WatchedDice(dice.faces)
        return dice

    def throws(self) -> list[Throw]:
        """The world's in the order of its stream, which is the book's; then each territory's."""
        world = self._streams["world"].log
        others = (dice.log for purpose, dice in self._streams.items() if purpose != "world")
        return [world[at] for at in sorted(world)] + [
            each for log in others for each in log.values()
        ]
