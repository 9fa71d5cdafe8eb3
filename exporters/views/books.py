"""A region as a book to print: maps, each followed by the worlds that it shows."""

from dataclasses import replace
from functools import partial

from exporters.documents import Document, Paragraph, Row, Section, Table
from exporters.drawing.picture import Picture
from exporters.maps import MapOptions, draw_map, region_chart
from exporters.pdf import Chapter
from exporters.views.notebooks import index, notebook, opening, polities, world_section
from exporters.views.worlds import world_blocks
from schema.errors import Code, RefusalError
from worldgen.regions.region import Region

_CONTENTS = "Each subsector that has worlds follows, with its map and its table"
_DESCRIBED = (
    f"{_CONTENTS}, and a description of each world. A subsector's own PDF also spells out each"
    " world's profile, climate and routes."
)
_LISTED = (
    f"{_CONTENTS}. This sector is too large for more. A subsector's own PDF has each world's"
    " description, note, profile, climate and routes."
)

# A sector's PDF must be made in the time of one request.
MOST_SECTOR_ROUTES = 5000  # a dense sector has about 3,500 in all
MOST_SECTOR_LETTERS = 52_000  # 40 in every hex
_MOST_DESCRIBED = 80_000  # 100 for each world, and 1 for each character of its name and note


def chapters(region: Region, options: MapOptions) -> list[Chapter]:
    if not region.is_sector:
        return [Chapter(partial(_map, region, options), notebook(region, printed=True))]

    if (letters := sum(len(world.name or "") for world in region.all_worlds)) > MOST_SECTOR_LETTERS:
        raise RefusalError(
            Code.TOO_COSTLY,
            f"The names in this sector have {letters:,} characters, and its PDF takes at most"
            f" {MOST_SECTOR_LETTERS:,}. Ask for one subsector at a time.",
        )
    whole = region_chart(region, options).paintable(MOST_SECTOR_ROUTES)
    length = sum(100 + len(world.name) + len(world.note or "") for world in region.worlds)
    described = length <= _MOST_DESCRIBED
    parts = [replace(part, route_set=region.route_set) for part in region.subsectors]
    front = opening(region, "pdf").followed_by(
        Paragraph(_DESCRIBED if described else _LISTED), Table(map(_entry, parts)), polities(region)
    )
    return [
        Chapter(partial(draw_map, whole), front),
        *(
            Chapter(partial(_map, part, options), _abridged(part, described))
            for part in parts
            if part.all_worlds
        ),
    ]


def _map(region: Region, options: MapOptions) -> Picture:
    return draw_map(region_chart(region, options))


def _entry(part: Region) -> Row:
    first, *_, last = part.hexes
    hexes = f"{first.number} to {last.number}"
    return {"Subsector": first.letter, "Name": part.name, "Hexes": hexes}


def _abridged(part: Region, described: bool) -> Document:
    worlds = part.worlds if described else []
    sections = [world_section(each, world_blocks(each, profile=None)) for each in worlds]
    front = opening(part, "pdf")
    return Document(front.title, [*index(part), Section("Worlds", sections)], front.subtitle)
