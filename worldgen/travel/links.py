"""The routes that an atlas's files draw."""

from schema.addresses import Area, Hex, RegionAddress, SectorAddress
from schema.atlases import AtlasLink
from schema.sector_files import FileLink, Look, look_of
from worldgen.travel.cells import spot
from worldgen.worlds.universe import Universe

_REACH = 8  # parsecs; a sector's file seldom lists a link that ends farther outside it
_EXPRESS_BOAT = "Im"  # the code by which TravellerMap styles a route with no allegiance or kind


def links_listed_in(universe: Universe, sector: SectorAddress) -> list[FileLink]:
    """Return the links of a sector's file that no edit has removed, as the file has them."""
    file = universe.file(sector)
    links = file.links if file else ()
    return [link for link in links if not (link.is_lane or _is_cut(universe, link))]


def links_in(universe: Universe, area: Area) -> list[FileLink]:
    """Return the links with an end in an area, once each, styled and with the lower end first."""
    atlas = universe.spec.atlas
    if atlas is None:
        return []
    links: dict[tuple[Hex, Hex], FileLink] = {}
    for file in filter(None, map(universe.file, area.grown(_REACH).sectors())):
        for link in links_listed_in(universe, file.sector):
            start, end = sorted((link.start, link.end))
            if (area.holds(start) or area.holds(end)) and (start, end) not in links:
                code = link.allegiance or link.kind or _EXPRESS_BOAT
                usual = look_of("route", code, file.stylesheet, atlas.conventions.stylesheet)
                colour, style = Look(link.colour, link.style).over(usual)
                links[start, end] = link._replace(start=start, end=end, colour=colour, style=style)
    return [links[ends] for ends in sorted(links)]


def links_as_given(universe: Universe, region: RegionAddress) -> list[FileLink]:
    """Return a region's links as its own file has them, and then any that only others list."""
    if universe.spec.atlas is None:
        return []
    area, home = region.area, region.sector

    def touches(link: FileLink) -> bool:
        return area.holds(link.start) or area.holds(link.end)

    own = [link for link in links_listed_in(universe, home) if region == home or touches(link)]
    found = {frozenset(link[:2]) for link in own}
    others = {
        frozenset(link[:2]): link
        for sector in area.grown(_REACH).sectors()
        for link in filter(touches, links_listed_in(universe, sector))
    }
    return own + [link for ends, link in others.items() if ends not in found]


def linked_ends(universe: Universe, hex: Hex) -> list[Hex]:
    """Return the other end of each link of a hex."""
    return [link.end if link.start == hex else link.start for link in links_in(universe, spot(hex))]


def link_record(universe: Universe, link: FileLink) -> AtlasLink:
    start, end, kind, allegiance, colour, style, _ = link
    places = universe.place_at(start), universe.place_at(end)
    return AtlasLink(*places, start.distance(end), kind, allegiance, colour, style)


def _is_cut(universe: Universe, link: FileLink) -> bool:
    """Tell whether an edit has removed the world at either end, or the lane between them."""
    edits, (start, end) = universe.spec.edits, sorted((link.start, link.end))
    emptied = any(hex in edits.worlds and edits.worlds[hex].empty for hex in (start, end))
    return emptied or edits.lanes.get((start, end)) is False
