"""A sector or a subsector of a universe."""

from dataclasses import dataclass, replace
from operator import attrgetter

from schema.addresses import Hex, RegionAddress, SectorAddress
from schema.atlases import AtlasLink
from schema.choices import RouteSet
from schema.overrides import WorldOverride
from schema.polities import Allegiance, Border, Polity
from schema.regions import Adjacent, Route
from schema.worlds import T5, Place
from worldgen.core.lazy import lazy
from worldgen.politics.borders import allegiances_of, borders_of
from worldgen.politics.politics import Domain, politics_of
from worldgen.regions import t5
from worldgen.regions.t5 import Unsurveyed
from worldgen.travel.links import link_record, links_in
from worldgen.travel.network import Lane
from worldgen.travel.routes import lanes_in, routes_of
from worldgen.worlds.universe import Mainworld, Universe

DIRECTIONS = ((0, -1), (0, 1), (-1, 0), (1, 0))  # coreward, rimward, spinward, trailing


@dataclass(eq=False)
class Region:
    """Each part is worked out when it is first read."""

    universe: Universe
    address: RegionAddress
    own_name: str | None = None  # the user's, for this region alone
    route_set: RouteSet = RouteSet.CHARTED

    @property
    def is_sector(self) -> bool:
        return isinstance(self.address, SectorAddress)

    @property
    def sector(self) -> SectorAddress:
        """Itself, or the sector that it lies in."""
        return self.address.sector

    @property
    def in_atlas(self) -> bool:
        return self.universe.file(self.sector) is not None

    @property
    def name(self) -> str:
        return self._name_of(self.address)

    @property
    def sector_name(self) -> str:
        return self._name_of(self.sector)

    @lazy
    def subsector_names(self) -> dict[str, str]:
        """All sixteen of its sector, by letter."""
        return {each.letter: self._name_of(each) for each in self.sector.subsectors()}

    @lazy
    def hexes(self) -> list[Hex]:
        return self.address.area.hexes()

    @lazy
    def worlds(self) -> list[Mainworld]:
        """In hex order."""
        return self.universe.worlds(self.address.area.pairs())

    @lazy
    def unsurveyed(self) -> list[Unsurveyed]:
        if not (self.in_atlas or self.universe.for_players):
            return []
        return [
            Unsurveyed(hex, given.name, given.unsurveyed, self._as_given(given), given.note)
            for hex in self.hexes
            if (given := self.universe.override_at(hex)).unsurveyed
        ]

    @lazy
    def all_worlds(self) -> list[Mainworld | Unsurveyed]:
        """Surveyed or not, in hex order."""
        worlds: list[Mainworld | Unsurveyed] = [*self.worlds, *self.unsurveyed]
        return sorted(worlds, key=attrgetter("hex")) if self.unsurveyed else worlds

    @lazy
    def lanes(self) -> list[Lane]:
        """Those with an end here."""
        return lanes_in(self.universe, self.address.area, self.route_set)

    @lazy
    def routes(self) -> list[Route]:
        """The records of its lanes."""
        return routes_of(self.universe, self.lanes)

    @lazy
    def domains(self) -> list[Domain]:
        """What lies within each polity's borders, here and in the hexes just outside."""
        return politics_of(self.universe).territories(self.address.area.grown(1).hexes())

    @lazy
    def allegiances(self) -> list[Allegiance]:
        """The polities that have a world or a hex here, by code."""
        return allegiances_of(self.address.area, self.worlds, self.domains)

    @lazy
    def polities(self) -> list[Polity]:
        """Those, with their relations."""
        relations = politics_of(self.universe).relations_of
        return [Polity(**vars(p), relations=relations(p)) for p in self.allegiances]

    @lazy
    def borders(self) -> list[Border]:
        return borders_of(self.address.area, self.sector, self.domains)

    @property
    def adjacent(self) -> Adjacent:
        spec, beside = self.universe.spec, (self.address.beside(*way) for way in DIRECTIONS)
        return Adjacent(*(str(each) if each and spec.has(each.sector) else None for each in beside))

    @lazy
    def links(self) -> list[AtlasLink]:
        """The routes that an atlas draws, with an end here."""
        universe = self.universe
        return [link_record(universe, link) for link in links_in(universe, self.address.area)]

    @property
    def subsectors(self) -> list["Region"]:
        """All sixteen of its sector."""
        return [Region(self.universe, each) for each in self.sector.subsectors()]

    @property
    def subsector_places(self) -> list[Place]:
        return [Place(str(each.address), each.name) for each in self.subsectors]

    def _as_given(self, given: WorldOverride) -> T5:
        bases = given.t5.bases and self.universe.rules.read_bases(given.t5.bases)
        return t5.as_given(replace(given.t5, bases=bases))

    def _name_of(self, address: RegionAddress) -> str:
        return (address == self.address and self.own_name) or self.universe.name_of(address)
