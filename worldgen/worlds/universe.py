"""A universe and its worlds: as the user gives them, and otherwise as the dice throw them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any

from schema.addresses import (
    DEFAULT_SECTOR,
    Hex,
    Pair,
    RegionAddress,
    SectorAddress,
    hex_at,
    on_plane,
)
from schema.answers import UniverseSettings
from schema.atlases import Beyond, abbreviated
from schema.bases import base_names
from schema.errors import Code, RefusalError, invalid
from schema.limits import SECTORS_READ
from schema.overrides import AS_THROWN, EMPTY_HEX, WorldOverride
from schema.sector_files import SectorFile
from schema.uwp import Uwp
from schema.worlds import Climate, Place, Starport
from worldgen.core.dice import Dice, SeedStreams
from worldgen.core.lazy import lazy
from worldgen.core.roller import Roller
from worldgen.editions.creation import OCCURRENCE, least_occurrence, throw_concentration
from worldgen.editions.pbg import Pbg, inhabitants
from worldgen.editions.registry import RULESETS
from worldgen.names import Names
from worldgen.worlds.character import CHARACTER_DICE
from worldgen.worlds.climates import climate_under
from worldgen.worlds.spec import UniverseSpec

Meter = Callable[[SectorAddress], None]  # is told of each sector of the atlas, and may refuse it

FARTHEST_SUGGESTED = 12  # parsecs; around an atlas there may be no world at all


class Universe:
    """Looks at a hex only when asked, only as closely as asked, and only once.

    It remembers all that it has thrown, so it is made for one request and then closed.
    """

    for_players = False  # see players.py

    def __init__(self, spec: UniverseSpec, before_reading: Meter | None = None) -> None:
        self.spec = spec
        self.streams = SeedStreams(spec.seed)
        self.rules = RULESETS[spec.rules]
        self.home = spec.atlas.home if spec.atlas else DEFAULT_SECTOR
        self.has_zones = spec.politics or self.rules.always_zoned
        self._is_given = bool(spec.atlas or spec.edits.worlds)  # in any hex
        self._least = least_occurrence(spec.density)
        self._worlds: dict[Pair, Mainworld | None] = {}
        self._files: dict[SectorAddress, SectorFile] = {}
        self._charted: dict[SectorAddress, set[str]] = {}  # the subsectors that have a filed world
        self._before_reading = before_reading
        self.before_seeking_further: Callable[[], None] = lambda: None  # for counting the work
        self._names: dict[SectorAddress, Names] = {}
        self.memo: dict[Hashable, Any] = {}
        for ends, added in spec.edits.lanes.items():
            if added and (empty := [hex for hex in ends if not self.starport(hex)]):
                raise invalid("edit", f"a lane joins two worlds, and hex {empty[0]} holds none")

    @lazy
    def settings(self) -> UniverseSettings:
        return self.spec.settings()

    def edited(self, hex: Hex, change: WorldOverride) -> "Universe":
        """Return the same universe with one more edit."""
        return Universe(
            replace(self.spec, edits=self.spec.edits.amended(hex, change)), self._before_reading
        )

    def close(self) -> None:
        """Drop the worlds, which refer back to this, so that they are freed at once."""
        for world in filter(None, self._worlds.values()):
            world.memo.clear()
        self._worlds.clear()
        self.memo.clear()

    def file(self, sector: SectorAddress) -> SectorFile | None:
        """Return the atlas's file of a sector, if it has one."""
        if file := self._files.get(sector):
            return file
        atlas = self.spec.atlas
        if atlas is None or sector not in atlas.contents:
            return None
        if len(self._files) == SECTORS_READ:
            detail = f"A request may touch {SECTORS_READ} sectors of an atlas. Ask about fewer."
            raise RefusalError(Code.TOO_COSTLY, detail)
        if self._before_reading:
            self._before_reading(sector)
        file = self._files[sector] = atlas.sectors[sector]
        return file

    def override_at(self, hex: Hex) -> WorldOverride:
        """Return what the atlas and the edits say of a hex."""
        spec = self.spec
        if spec.atlas is None:
            return spec.edits.worlds.get(hex, AS_THROWN)
        file, edit = self.file(hex.sector), spec.edits.worlds.get(hex)
        if not (filed := file and file.worlds.get(hex)):
            is_empty = spec.is_closed or (file and self._is_charted(file, hex))
            filed = EMPTY_HEX if is_empty else AS_THROWN
        return filed.amended(edit) if edit else filed

    def _is_charted(self, file: SectorFile, hex: Hex) -> bool:
        """Tell whether a file, and not the dice, decides if a hex of its sector holds a world."""
        if self.spec.beyond is not Beyond.FILL:
            return file.area.holds(hex)
        if file.sector not in self._charted:
            self._charted[file.sector] = {each.letter for each in file.worlds}
        return hex.letter in self._charted[file.sector]

    def world_at(self, hex: Pair) -> "Mainworld | None":
        """Return a hex's world with only its starport thrown, or None if none is surveyed."""
        if hex not in self._worlds:
            self._worlds[hex] = self._survey(hex)
        return self._worlds[hex]

    def starport(self, hex: Hex) -> str | None:
        world = self.world_at(hex)
        return world.starport if world else None

    def is_occupied(self, hex: Hex) -> bool:
        """Tell whether a hex holds a world, surveyed or not."""
        return bool(self.world_at(hex) or self.override_at(hex).unsurveyed)

    def is_unknown(self, hex: Hex) -> bool:
        """Tell whether a hex holds a world of which a handout shows only the position."""
        return False

    def visible_bases(self, letters: str) -> str:
        return letters

    def world(self, hex: Hex) -> "Mainworld":
        """Return the world in a hex, or refuse an empty hex and name the nearest worlds."""
        if world := self.world_at(hex):
            return world
        rings = (self.worlds(hex.within(parsecs)) for parsecs in range(1, FARTHEST_SUGGESTED + 1))
        nearest = [world.place for world in next(filter(None, rings), [])]
        uwp = self.override_at(hex).unsurveyed
        detail = f"Hex {hex} holds {f'only the unsurveyed world {uwp}' if uwp else 'no world'}."
        if nearest:
            detail += f" Nearest: {', '.join(map(str, nearest))}."
        raise RefusalError(Code.EMPTY_HEX, detail, nearest=nearest)

    def worlds(self, hexes: Iterable[Pair]) -> list["Mainworld"]:
        return [*filter(None, map(self.world_at, hexes))]

    def uwp(self, hex: Hex) -> Uwp | None:
        world = self.world_at(hex)
        return world.uwp if world else None

    def place_at(self, hex: Hex) -> Place:
        """Return the place in any hex. One with no world of any name has its number for one."""
        world = self.world_at(hex)
        return world.place if world else Place(str(hex), self.override_at(hex).name or hex.number)

    def names(self, sector: SectorAddress) -> Names:
        """Return the thrown names of a sector and of all that lies in it."""
        if (names := self._names.get(sector)) is None:
            names = self._names[sector] = Names(self.streams, sector)
        return names

    def name_of(self, region: RegionAddress) -> str:
        if edited := self.spec.edits.names.get(region):
            return edited
        if isinstance(region, SectorAddress):
            return self._sector_name(region)
        file = self.file(region.sector)
        given = file and file.subsector_names.get(region.letter)
        return given or self.names(region.sector).subsector(region.letter)

    def _sector_name(self, sector: SectorAddress) -> str:
        """Name a sector.

        A file with only an abbreviation keeps it: a thrown name would look official.
        """
        file = self.file(sector)
        if file and file.name:
            return file.name
        thrown = self.names(sector).sector()
        is_another = file and file.abbreviation not in (None, abbreviated(thrown))
        return (file and is_another and file.abbreviation) or thrown

    def _survey(self, pair: Pair) -> "Mainworld | None":
        """Find out whether a hex holds a world, and throw its starport."""
        given = self.override_at(hex_at(pair)) if self._is_given else AS_THROWN
        faces = self.streams.faces("world", pair, self.rules.dice)
        if given.uwp:
            return Mainworld(self, hex_at(pair), given, Dice(faces), given.uwp.starport)
        if faces[OCCURRENCE.at] < self._least or given.empty or given.unsurveyed:
            return None
        if not on_plane(pair):
            return None
        dice = Dice(faces)
        return Mainworld(self, hex_at(pair), given, dice, self.rules.starport(dice))


class Mainworld:
    """The main world of a hex. Each value is thrown when it is first read.

    Whatever an edit or an atlas gives is taken as it is, and the rest follows from that. Any
    further feature, such as a zone or a market, is a function of a world in a higher layer.
    """

    def __init__(
        self, universe: Universe, hex: Hex, override: WorldOverride, dice: Dice, starport: str
    ) -> None:
        self.universe = universe
        self.hex = hex
        self.override = override
        self.dice = dice  # the stream "world"
        self.starport = starport
        self.memo: dict[Hashable, Any] = {}

    def __repr__(self) -> str:
        return f"<{self.place} {self.uwp}>"

    def stream(self, purpose: str, count: int) -> Dice:
        """Further dice of this hex, for throws at fixed positions."""
        return Dice(self.universe.streams.faces(purpose, self.hex, count))

    def roller(self, purpose: str) -> Roller:
        """Further dice of this hex, for throws made one after another."""
        return Roller(self.universe.streams, purpose, self.hex)

    def neighbours(self, jump: int) -> list["Mainworld"]:
        """List the other worlds within so many parsecs: nearest first, then in hex order."""
        return self.universe.worlds(self.hex.around(jump))

    @lazy
    def uwp(self) -> Uwp:
        return self.override.uwp or self.universe.rules.uwp(self.dice, self.starport)

    @property
    def population(self) -> int:
        """The digit, for which the whole UWP need not be thrown."""
        uwp = self.override.uwp
        return uwp.population if uwp else self.universe.rules.population(self.dice)

    @lazy
    def place(self) -> Place:
        hex, name = self.hex, self.override.name
        return Place(str(hex), name) if name else self.universe.names(hex.sector).place(hex)

    @property
    def name(self) -> str:
        return self.place.name

    @property
    def address(self) -> str:
        return self.place.address

    @lazy
    def bases(self) -> str:
        """As letters, like "NS"."""
        given, rules = self.override.t5.bases, self.universe.rules
        letters = rules.bases(self.dice, self.uwp) if given is None else rules.read_bases(given)
        return self.universe.visible_bases(letters)

    @property
    def base_names(self) -> list[str]:
        return base_names(self.bases, self.universe.rules.pirates)

    @lazy
    def port(self) -> Starport:
        """The starport's record, with its highport and berthing where the ruleset has them."""
        return self.universe.rules.port(self.dice, self.uwp)

    @property
    def life_support_fails(self) -> bool:
        """Whether the ruleset holds that its people lack the means to live in its air."""
        return self.universe.rules.life_support_fails(self.uwp)

    @lazy
    def trade_codes(self) -> tuple[str, ...]:
        """By the ruleset's criteria."""
        return self.universe.rules.trade_codes.classify(self.uwp)

    @lazy
    def t5_faces(self) -> bytes:
        return self.universe.streams.faces("t5", self.hex, CHARACTER_DICE)

    @lazy
    def pbg(self) -> Pbg:
        given = self.override
        code = given.t5.pbg
        pbg = (
            Pbg.parse(code) if code else self.universe.rules.pbg(self.dice, self.t5_faces, self.uwp)
        )
        return pbg.with_gas_giants(given.gas_giants) if given.gas_giants else pbg

    @property
    def inhabitants(self) -> int | None:
        """None above population F, where a JSON number is no longer exact."""
        return inhabitants(self.uwp.population, self.pbg.multiplier)

    @lazy
    def concentration(self) -> int | None:
        return throw_concentration(self.dice, self.uwp.population)

    @lazy
    def climate(self) -> Climate:
        climates, rules = self.universe.spec.climates_in_force, self.universe.rules
        return climate_under(climates, rules, self.dice, self.uwp, self.override)

    @property
    def note(self) -> str | None:
        return self.override.note or None
