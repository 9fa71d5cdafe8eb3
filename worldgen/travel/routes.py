"""Spacelanes: which pairs of worlds have one, as the dice and the referee's edits have it."""

from collections.abc import Collection, Iterable
from functools import cache

from schema.addresses import Area, Hex, Pair
from schema.choices import RouteSet
from schema.regions import Route
from worldgen.travel.cells import hex_of
from worldgen.travel.network import DISTANCE, NEVER, ONWARD, Lane, Network, target
from worldgen.worlds.players import PlayersUniverse
from worldgen.worlds.universe import Mainworld, Universe

_DIE_OF_STEP = {step: at for at, step in enumerate(ONWARD)}


def lanes_in(universe: Universe, area: Area, which: RouteSet) -> list[Lane]:
    """List the lanes with an end in an area."""
    return lanes_at(universe, area.pairs(), which)


def lanes_around(universe: Universe, hex: Hex, jump: int, which: RouteSet) -> list[Lane]:
    """List the lanes with an end within a jump of a hex. Jump 0 gives the hex's own."""
    return lanes_at(universe, hex.within(jump), which)


def lanes_at(universe: Universe, hexes: Iterable[Pair], which: RouteSet) -> list[Lane]:
    """List the lanes with an end in one of these hexes, in order."""
    if which is RouteSet.NONE:
        return []
    if isinstance(universe, PlayersUniverse):  # a hidden world takes no lane but its own
        lanes = lanes_at(universe.referee, hexes, which)
        return [lane for lane in lanes if universe.hidden.isdisjoint((lane.start, lane.end))]
    worlds = universe.worlds(hexes)
    lanes = Network(universe, worlds).lanes(which is RouteSet.ALL) if worlds else []
    if universe.spec.atlas:
        lanes = _with_filed_lanes(universe, worlds, lanes, which)
    if edited := universe.spec.edits.lanes:  # an edit moves no lane but its own
        lanes = [lane for lane in lanes if (lane.start, lane.end) not in edited]
        wanted = {world.hex for world in worlds}
        for (start, end), added in edited.items():
            if added and (start in wanted or end in wanted):
                lanes.append(Lane(start, end, start.distance(end), charted=True))
        lanes.sort()
    return lanes


def _with_filed_lanes(
    universe: Universe, worlds: list[Mainworld], lanes: list[Lane], which: RouteSet
) -> list[Lane]:
    """Put a file's own lanes, as our XML lists them, in place of the thrown ones."""
    wanted = {world.hex for world in worlds}
    for file in filter(None, map(universe.file, sorted({hex.sector for hex in wanted}))):
        if filed := [link for link in file.links if link.is_lane]:
            # A lane to a world that the file lacks, such as an edit's, is still thrown.
            held = file.worlds
            found = {lane[:2]: lane for lane in lanes if not (lane[0] in held and lane[1] in held)}
            for link in filed:
                ends = start, end = min(link.start, link.end), max(link.start, link.end)
                is_wanted = start in held and end in held and not wanted.isdisjoint(ends)
                if is_wanted and all(map(universe.world_at, ends)):
                    found[ends] = Lane(start, end, start.distance(end), link.style != "dotted")
            lanes = sorted(each for each in found.values() if each.charted or which is RouteSet.ALL)
    return lanes


def routes_of(universe: Universe, lanes: Collection[Lane]) -> list[Route]:
    """Build the records of some lanes."""
    ends = {lane.start for lane in lanes} | {lane.end for lane in lanes}
    places = {hex: universe.place_at(hex) for hex in ends}
    return [Route(places[start], places[end], jump, charted) for start, end, jump, charted in lanes]


class LaneFinder:
    """Tells of one pair of hexes at a time, by their numbers, whether a route was thrown."""

    def __init__(self, universe: Universe) -> None:
        self.world_at = cache(lambda here: universe.world_at(hex_of(here)))
        self._faces = cache(lambda at: universe.streams.faces("routes", at, len(ONWARD)))

    def joins(self, one: int, other: int) -> bool:
        start, step = (one, other - one) if one < other else (other, one - other)
        first, last = self.world_at(start), self.world_at(start + step)
        if not (first and last and step in DISTANCE):
            return False
        least = target(first.starport, last.starport, DISTANCE[step])
        if not 1 < least < NEVER:  # no die can change it
            return least == 1
        return self._faces(first.hex)[_DIE_OF_STEP[step]] >= least
