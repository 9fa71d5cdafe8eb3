"""Whom each world and hex belongs to: the user's word where there is one, or else the dice's."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from schema.addresses import Hex, SectorAddress
from schema.polities import Allegiance, Relation
from schema.sector_files import FileBorder, SectorFile
from schema.worlds import Place
from worldgen.core.memo import memoise
from worldgen.editions.tables import CAPTIVE
from worldgen.politics.capital_sites import CapitalSite, CapitalSites
from worldgen.politics.colours import colour_of
from worldgen.politics.fitting import fit_to_worlds
from worldgen.politics.outlines import enclosed, nearest_to_middle, pieces
from worldgen.politics.relations import relations_of
from worldgen.politics.voids import Voids
from worldgen.travel.cells import spot
from worldgen.worlds.allegiances import (
    GREAT_POWERS,
    NON_ALIGNED,
    UNKNOWN,
    means_nobody,
    published_name,
)
from worldgen.worlds.governments import HELD_BY, filed_state_of, holder_of
from worldgen.worlds.players import PlayersUniverse
from worldgen.worlds.universe import Mainworld, Universe

# A captive lies up to two parsecs beyond the reach that takes in its holder.
_CAPTIVES_MARGIN = 2


class Domain(NamedTuple):
    """The hexes of an area that lie within one polity's borders, empty ones too."""

    polity: Allegiance
    hexes: frozenset[Hex]
    label_at: Hex | None
    pieces: list[set[Hex]]  # its hexes, in groups that touch


class Politics:
    """Without the option `politics`, it knows only what an atlas and the edits give."""

    def __init__(self, universe: Universe) -> None:
        self._universe, self._thrown = universe, universe.spec.politics
        self.sites = CapitalSites(universe)
        self._voids = Voids(self.sites.lanes, polity_of, self.sites.claimant)
        self.memo: dict[Hashable, Any] = {}

    @property
    def has_borders(self) -> bool:
        """Whether the universe may have borders. Only an atlas of one sector is read for this."""
        atlas = self._universe.spec.atlas
        if self._thrown or atlas is None:
            return self._thrown
        return len(atlas.contents) > 1 or any(map(self._borders, atlas.contents))

    def polity(self, world: Mainworld) -> Allegiance | None:
        """Find a world's polity. A captive follows its holder, unless its allegiance is given."""
        if world.override.t5.allegiance is None:
            if not self._thrown:
                return None
            world = holder_of(world) or world
        if (code := world.override.t5.allegiance) is None:
            return self.sites.claimant(world.hex)
        return self.coded(code, world.hex.sector)

    def relations(self, world: Mainworld) -> list[Relation]:
        """List the relations of the polity that a world belongs to."""
        polity = polity_of(world)
        return self.relations_of(polity) if polity else []

    def relations_of(self, polity: Allegiance) -> list[Relation]:
        """List a polity's relations. Only a thrown polity has any."""
        if polity.capital is None:
            return []
        capital = Hex.parse(polity.capital.address)
        site = next(site for site in self.sites.near(spot(capital)) if site.area.holds(capital))
        return self._relations(site)

    @memoise
    def _relations(self, site: CapitalSite) -> list[Relation]:
        return relations_of(site)

    def territories(self, hexes: Iterable[Hex]) -> list[Domain]:
        """Divide some hexes among the polities, in order of code."""
        if not self.has_borders:
            return []
        polities: dict[tuple[str, ...], Allegiance] = {}
        shares = defaultdict(set)
        for hex in hexes:
            for polity in self._owners(hex):
                polities.setdefault(key := _identity(polity), polity)
                shares[key].add(hex)
        return [self._domain(polities[key], frozenset(shares[key])) for key in sorted(shares)]

    def _owners(self, hex: Hex) -> Iterable[Allegiance]:
        """List the polities within whose borders a hex lies. An atlas's borders may overlap."""
        world = self._universe.world_at(hex)
        if self._universe.spec.atlas:
            return self._owners_in_atlas(hex, world)
        return filter(None, [polity_of(world) if world else self._voids.owner(hex)])

    def _owners_in_atlas(self, hex: Hex, world: Mainworld | None) -> Iterable[Allegiance]:
        """Follow an atlas's borders, except for a world that an edit has given to another state."""
        universe = self._universe
        file = universe.file(hex.sector)
        if not world and universe.spec.is_closed and not (file and file.area.holds(hex)):
            # A border that goes on past its sector's edge takes in the hexes just outside.
            sectors = sorted({near.sector for near in hex.within(1)})
            return [polity for sector in sectors for polity in self._drawn(sector).get(hex, ())]
        if drawn := self._drawn(hex.sector):
            edit = universe.spec.edits.worlds.get(hex)
            if world and edit and edit.t5.allegiance is not None:
                return filter(None, [polity_of(world)])
            if hex in drawn:
                return drawn[hex]
        if not self._thrown:
            return ()
        polity = polity_of(world) if world else self._voids.owner(hex)
        # Where an atlas draws borders, those that it leaves out are left out on purpose.
        return [polity] if polity and (polity.kind or not drawn) else ()

    def _domain(self, polity: Allegiance, hexes: frozenset[Hex]) -> Domain:
        """Put its name where an atlas does, or else on an empty hex amid its largest piece."""
        groups = pieces(hexes)
        if self._universe.spec.atlas:
            for sector in sorted({hex.sector for hex in hexes}):
                for border in self._borders(sector):
                    if border.allegiance == polity.code and border.label_at in hexes:
                        return Domain(polity, hexes, border.label_at, groups)
        piece = max(groups, key=len)
        empty = piece - {world.hex for world in self._universe.worlds(piece)}
        return Domain(polity, hexes, nearest_to_middle(empty or piece, piece), groups)

    def _site(self, code: str, sector: SectorAddress) -> CapitalSite | None:
        sites = self.sites.near(sector.area, _CAPTIVES_MARGIN) if self._thrown else ()
        return next((site for site in sites if site.has_code(code)), None)

    @memoise
    def coded(self, code: str, sector: SectorAddress) -> Allegiance | None:
        """Find the polity that a code stands for in a sector."""
        if means_nobody(code):
            return None
        if (site := self._site(code, sector)) and site.polity:
            return site.polity
        file = self._universe.file(sector)
        own = [border for border in self._borders(sector) if border.code == code]
        names = [file and file.allegiances.get(code), *(border.label for border in own)]
        name = next(filter(None, names), None) or self._usual_name(code, file) or code
        colour = next((border.colour for border in own if border.colour), None)
        return Allegiance(code, name, None, None, colour or self._colour(code, sector))

    def _usual_name(self, code: str, file: SectorFile | None) -> str | None:
        """Name a code that no file names. In a seed's own space, two letters may mean anything."""
        universe, atlas = self._universe, self._universe.spec.atlas
        name = published_name(code) if file or len(code) > 2 else None
        if file and atlas and code not in GREAT_POWERS:
            name = atlas.conventions.allegiances.get(code, name)
        if name and isinstance(universe, PlayersUniverse):
            return universe.unless_secret(name, code)
        return name

    def _colour(self, code: str, sector: SectorAddress) -> str:
        return colour_of(code, self._universe.spec.atlas, self._universe.file(sector))

    def _borders(self, sector: SectorAddress) -> Sequence[FileBorder]:
        file = self._universe.file(sector)
        return file.borders if file else ()

    @memoise
    def _drawn(self, sector: SectorAddress) -> Mapping[Hex, list[Allegiance]]:
        """Map each hex within a sector's given borders to the polities that enclose it."""
        owners = defaultdict(list)
        for border in self._borders(sector):
            polity = self._enclosed_by(border, sector)
            for hex in self._inside(border, sector):
                owners[hex].append(polity)
        return dict(owners)

    def _inside(self, border: FileBorder, sector: SectorAddress) -> set[Hex]:
        universe, hexes = self._universe, enclosed(border.path)
        if isinstance(universe, PlayersUniverse) and universe.has_secret_worlds:
            return fit_to_worlds(universe, hexes, sector)
        return hexes

    def _enclosed_by(self, border: FileBorder, sector: SectorAddress) -> Allegiance:
        """Find the polity inside a border, which may have a label and no code, or neither."""
        code = border.code or UNKNOWN
        colour = border.colour or self._colour(code, sector)
        nameless = Allegiance(code, border.label or code, None, None, colour)
        return self.coded(code, sector) or nameless


class _KnownPolitics(Politics):
    """Where players know only some worlds, each keeps its true allegiance.

    Borders enclose those worlds alone, and a capital is named only if it is one of them.
    """

    def __init__(self, universe: PlayersUniverse) -> None:
        super().__init__(universe)
        self._explored = universe.explored
        self._voids = Voids(self.sites.lanes, polity_of)  # with no claim on any empty hex

    def polity(self, world: Mainworld) -> Allegiance | None:
        return self._as_known(polity_of(self._explored.world(world.hex)))

    def coded(self, code: str, sector: SectorAddress, /) -> Allegiance | None:
        return self._as_known(politics_of(self._explored).coded(code, sector))

    def relations_of(self, polity: Allegiance) -> list[Relation]:
        relations = politics_of(self._explored).relations_of(polity)
        return [each for each in relations if self._is_known(each.capital)]

    def _as_known(self, polity: Allegiance | None) -> Allegiance | None:
        if polity and polity.capital and not self._is_known(polity.capital):
            return replace(polity, capital=None)
        return polity

    def _is_known(self, capital: Place) -> bool:
        return not self._universe.is_unknown(Hex.parse(capital.address))


@memoise
def politics_of(universe: Universe) -> Politics:
    if isinstance(universe, PlayersUniverse) and universe.explored is not universe:
        return _KnownPolitics(universe)
    return Politics(universe)


@memoise
def polity_of(world: Mainworld) -> Allegiance | None:
    """Return None for a world that belongs to no state."""
    known = world.universe.spec.politics or world.override.t5.allegiance
    return politics_of(world.universe).polity(world) if known else None


def allegiance_of(world: Mainworld) -> str | None:
    """Return a world's code of allegiance, or None where its file leaves that empty."""
    given = world.override.t5.allegiance
    if given is not None:
        return given or None
    polity = world.universe.spec.politics and polity_of(world)
    return polity.code if polity else NON_ALIGNED


def holding_polity_of(captive: Mainworld) -> Allegiance | None:
    """Return the state that holds an atlas's captive world itself, when no world of it is near."""
    if captive.uwp.government != CAPTIVE or not filed_state_of(captive) or holder_of(captive):
        return None
    # Such a remark names a holder that we cannot find, which may belong to any state.
    if any(remark.startswith(HELD_BY) for remark in captive.override.t5.remarks or ()):
        return None
    return polity_of(captive)


def _identity(polity: Allegiance) -> tuple[str, ...]:
    """Tell apart polities that share a code: thrown ones far apart, and borders of no state."""
    if polity.capital:
        return polity.code, polity.capital.address
    return (
        (polity.code, polity.name, polity.colour) if means_nobody(polity.code) else (polity.code,)
    )
