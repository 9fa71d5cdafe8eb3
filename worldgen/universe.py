"""A seed's universe: the one door through which the service reaches the rules."""

from collections.abc import Iterable

from schema.addresses import (
    DEFAULT_SECTOR,
    LETTERS,
    Hex,
    RegionAddress,
    SectorAddress,
    SubsectorAddress,
    WorldName,
)
from schema.answers import UniverseSettings
from schema.choices import Density, Hemisphere, RouteSet, Rules
from schema.dates import Date
from schema.edits import NO_EDITS, Edits, amend, write_edits
from schema.errors import invalid
from schema.filters import Filters
from schema.given import Given, SectorFile
from schema.regions import Adjacent, Journey, Neighbour, Region, Route, Sector, Subsector
from schema.sheets import Entry
from schema.weather import Weather
from schema.worlds import Place, Throw, UnsurveyedWorld, World
from worldgen import search
from worldgen.dice import VERSION, Source
from worldgen.rulesets import RULESETS
from worldgen.survey import Survey, WatchedSurvey
from worldgen.travel.journeys import Plan, find_journey
from worldgen.travel.routes import LONGEST, Network
from worldgen.weather.daily import throw_weather
from worldgen.worlds import t5
from worldgen.worlds.records import make_entry, make_world

DIRECTIONS = ((0, -1), (0, 1), (-1, 0), (1, 0))  # coreward, rimward, spinward, trailing


class Universe:
    """Remembers what it has thrown, so it is made for one request and then dropped.

    With a file, it holds that file's worlds and no others.
    """

    def __init__(
        self,
        seed: str,
        rules: Rules = Rules.CLASSIC,
        density: Density = Density.STANDARD,
        edits: Edits = NO_EDITS,
        file: SectorFile | None = None,
    ) -> None:
        self.settings = UniverseSettings(VERSION, seed, rules, density, write_edits(edits))
        self.file = file
        given = file.worlds if file else edits
        self._survey = Survey(Source(seed), RULESETS[rules], density, given, closed=bool(file))
        self._worlds: dict[Hex, World | None] = {}

    def focus(self, wanted: Hex | WorldName | None, own: Given | None) -> tuple["Universe", Hex]:
        """The hex that is meant, and this universe with the user's own world there.

        With no hex wanted, an own UWP goes in 0101, and otherwise the first world is meant.
        """
        if wanted:
            hex = self.locate(wanted)
        else:
            hex = DEFAULT_SECTOR.hex(1, 1) if own and own.uwp else search.first_world(self._survey)
        if own is None:
            return self, hex
        settings, edits = self.settings, amend(self._survey.given, hex, own)
        return Universe(settings.seed, Rules(settings.rules), settings.density, edits), hex

    def locate(self, wanted: Hex | WorldName) -> Hex:
        return wanted if isinstance(wanted, Hex) else search.named(self._survey, wanted)

    def look(self, hex: Hex) -> World | None:
        """The world in a hex, if there is one."""
        if hex not in self._worlds:
            self._worlds[hex] = make_world(self._survey, hex)
        return self._worlds[hex]

    def world(self, hex: Hex) -> World:
        """The world in a hex, which must hold one."""
        if world := self.look(hex):
            return world
        raise search.empty_hex(self._survey, hex)

    def worlds(self, hexes: Iterable[Hex]) -> list[World]:
        return [world for hex in hexes if self._survey.starport(hex) and (world := self.look(hex))]

    def search(self, hexes: Iterable[Hex], filters: Filters) -> list[World]:
        codes = self._survey.rules.trade.codes
        if not codes.issuperset(filters.trade_codes):
            raise invalid("trade", f"{self.settings.rules} has only {', '.join(sorted(codes))}")
        return filters.apply(self.worlds(hexes))

    def entries(self, region: RegionAddress) -> list[Entry]:
        return [entry for hex in region.area.hexes() if (entry := make_entry(self._survey, hex))]

    def throws(self, hex: Hex) -> list[Throw]:
        """Throw a world again, and watch."""
        watched = WatchedSurvey(self._survey, hex)
        make_world(watched, hex)
        return watched.throws()

    def neighbours(self, hex: Hex, jump: int, filters: Filters) -> list[Neighbour]:
        around = sorted((other for other in hex.within(jump) if other != hex), key=hex.distance)
        worlds = self.search(around, filters)
        return [Neighbour(hex.distance(Hex(world.x, world.y)), world) for world in worlds]

    def weather(
        self, world: World, start: Date, days: int, hemisphere: Hemisphere, place: str | None
    ) -> Weather:
        return throw_weather(self._survey.source, world, start, days, hemisphere, place)

    def journey(self, plan: Plan) -> Journey:
        self.world(plan.start)
        self.world(plan.end)
        return find_journey(self._survey, plan)

    def routes_in(self, region: RegionAddress, which: RouteSet) -> list[Route]:
        """Those with an end in a region."""
        return self._routes(region.area.hexes(), region.area.grown(LONGEST).hexes(), which)

    def routes_around(self, hex: Hex, jump: int, which: RouteSet) -> list[Route]:
        """Those with an end within a jump of a hex. At jump 0, its own."""
        return self._routes(hex.within(jump), hex.within(jump + LONGEST), which)

    def name_of(self, region: RegionAddress) -> str:
        file = self.file
        if isinstance(region, SectorAddress):
            return (file and file.name) or self._survey.names(region).sector()
        given = file and file.subsector_names.get(region.letter)
        return given or self._survey.names(region.sector).subsector(region.letter)

    def subsector_names(self, sector: SectorAddress) -> dict[str, str]:
        return {letter: self.name_of(SubsectorAddress(sector, letter)) for letter in LETTERS}

    def subsectors(self, sector: SectorAddress) -> list[Place]:
        return [Place(str(address), self.name_of(address)) for address in sector.subsectors()]

    def adjacent(self, region: RegionAddress) -> Adjacent:
        beside = [None if self.file else region.beside(*way) for way in DIRECTIONS]
        return Adjacent(*(str(other) if other else None for other in beside))

    def unsurveyed(self, region: RegionAddress) -> list[UnsurveyedWorld]:
        area = region.area
        return [
            UnsurveyedWorld(str(hex), given.name, given.unsurveyed, t5.as_given(given.t5))
            for hex, given in sorted(self._survey.given.items())
            if given.unsurveyed and area.holds(hex)
        ]

    def region(
        self, address: RegionAddress, which: RouteSet = RouteSet.CHARTED, name: str | None = None
    ) -> Region:
        return Region(
            str(address),
            name or self.name_of(address),
            self.worlds(address.area.hexes()),
            self.routes_in(address, which),
            self.adjacent(address),
            self.unsurveyed(address),
        )

    def subsector(
        self, address: SubsectorAddress, which: RouteSet = RouteSet.CHARTED, name: str | None = None
    ) -> Subsector:
        return Subsector(**vars(self.region(address, which, name)))

    def sector(
        self, address: SectorAddress, which: RouteSet = RouteSet.CHARTED, name: str | None = None
    ) -> Sector:
        return Sector(
            **vars(self.region(address, which, name)), subsectors=self.subsectors(address)
        )

    def _routes(self, ends: Iterable[Hex], around: Iterable[Hex], which: RouteSet) -> list[Route]:
        place = self._survey.place
        return [
            Route(place(start), place(end), jump, charted)
            for start, end, jump, charted in Network(self._survey, around).touching(ends)
            if charted or which is RouteSet.ALL
        ]
