"""A region as a book to print: maps, each followed by the worlds that it shows."""

from dataclasses import replace
from operator import attrgetter

from exporters.documents import Column, Document, Paragraph, Table
from exporters.drawing import Picture
from exporters.maps import MapOptions, draw_map, region_chart
from exporters.pdf import Chapter
from exporters.views.notebooks import Detail, notebook, opening
from worldgen.region import Region

_SUBSECTORS: list[Column[Region]] = [
    Column(None, "Subsector", lambda part: part.hexes[0].letter),
    Column(None, "Name", attrgetter("name")),
    Column(None, "Hexes", lambda part: f"{part.hexes[0].number} to {part.hexes[-1].number}"),
]
_ABRIDGED = (
    "Each subsector that has worlds follows, with its map, its table and a description of each"
    " world. A subsector's own PDF also spells out each world's profile and climate."
)


def chapters(region: Region, options: MapOptions) -> list[Chapter]:
    handout = options.handout

    def picture(part: Region) -> Picture:
        return draw_map(region_chart(part, options).paintable())

    if not region.is_sector:
        return [Chapter(picture(region), notebook(region, handout, Detail.PRINTED))]
    parts = [replace(part, route_set=region.route_set) for part in region.subsectors]
    front = opening(region, handout, "pdf")
    contents = [*front.blocks, Paragraph(_ABRIDGED), Table(_SUBSECTORS, parts)]
    return [
        Chapter(picture(region), Document(front.title, contents, front.subtitle)),
        *(
            Chapter(picture(part), notebook(part, handout, Detail.ABRIDGED))
            for part in parts
            if any(handout.shows(world.hex) for world in part.all_worlds)
        ),
    ]
