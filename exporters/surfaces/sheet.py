"""The map of a surface as a whole: heading, land, hexes, places and legend."""

from collections.abc import Iterator
from math import pi
from typing import NamedTuple

import numpy as np

from exporters.drawing.geometry import Box, Point, Trace, rectangle
from exporters.drawing.lettering import squeezed
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Picture, Shape
from exporters.maps.palette import PALETTES, Palette
from exporters.records import world_record
from exporters.surfaces import net
from exporters.surfaces.borders import STATES, draw_borders
from exporters.surfaces.landscape import Landscape
from exporters.surfaces.legend import draw_legend, swatches
from exporters.surfaces.pixels import Array, photo
from exporters.surfaces.places import INK, MARK, RUIN, SHADOW, STARPORT, Labeller, Marked
from exporters.surfaces.rocks import Rock, paint_belt, stream
from schema.choices import Style
from schema.surfaces import Terrain
from worldgen.surface.census import census
from worldgen.surface.geography import geography
from worldgen.surface.grid import STRIPS, Grid, edge_of
from worldgen.surface.ground import Ground, ground
from worldgen.worlds.governments import territories_of
from worldgen.worlds.universe import Mainworld

MARGIN, HEADING = 56, 112
PALE = 150  # of 255: ground that is brighter has dark numbers
DARK = 85  # ground that is dimmer has light hexes
_NUMBER_PLACES = (-0.2j, 0.2j, 0.25, -0.25, -0.38j, 0.38j)  # from a hex's middle, in its widths
FRAME = net.BOX.grown(MARGIN - 8, 22)  # names may overhang the land


class _Drawn(NamedTuple):
    items: list[Item]
    places: list[Marked]
    swatches: dict[Terrain, Array]


def draw_sheet(world: Mainworld, style: Style) -> Picture:
    palette, found = PALETTES[style], ground(world)
    drawn = _draw_world(world, found, palette) if found else _draw_belt(world)
    kinds = [place.kind for place in drawn.places]
    legend, depth = draw_legend(drawn.swatches, kinds, _scale(world), palette)
    foot = HEADING + net.HEIGHT + MARGIN
    items = [
        *_heading(world, palette),
        Group(drawn.items, at=complex(MARGIN, HEADING)),
        Group(legend, at=complex(MARGIN, foot)),
    ]
    size = net.WIDTH + 2 * MARGIN, foot + depth + 8
    return Picture(f"The surface of {world.name}", *size, palette.page, items)


def _draw_world(world: Mainworld, found: Ground, palette: Palette) -> _Drawn:
    landscape, outline = Landscape(world, found), net.outline()
    image, land = net.paint(landscape, palette.page)
    places = _marked(world, _on_the_net(found))
    labeller = Labeller(FRAME, places)
    names = [
        *labeller.places(),
        *_states(world, found, labeller),
        *_expanses(world, found, labeller),
    ]
    lines = [*_hexes(found.relief.grid, image), *draw_borders(found, land)]
    items = [
        Group([photo(image, net.BOX), *lines], clip=[outline]),
        Shape([outline], pen=Pen(palette.border, 1.2)),
        *_parallels(palette),
        *_numbers(found, image, labeller.taken),
        *names,
    ]
    return _Drawn(items, places, swatches(landscape, found))


def _draw_belt(world: Mainworld) -> _Drawn:
    rocks = _settled_rocks(world)
    image = paint_belt(world, net.WIDTH, net.HEIGHT, rocks)
    places = _marked(world, [rock.at + rock.radius * 0.3 for rock in rocks])
    scenery = Group([photo(image, net.BOX)], clip=[rectangle(net.BOX, 10)])
    return _Drawn([scenery, *Labeller(net.BOX, places).places()], places, {})


def _heading(world: Mainworld, palette: Palette) -> list[Item]:
    record = world_record(world)
    body = [
        f"{record.size.diameter_km:,} km across",
        f"hydrographics {record.hydrographics.percent}%",
    ]
    warmth = f"{record.climate.temperature.celsius}°C on average"
    facts = [record.uwp, record.hex, *(body if world.uwp.size else [record.size.label]), warmth]
    title, small = Font(36, palette.ink, True, "start"), Font(16, palette.muted, anchor="end")
    return [
        *squeezed(world.name, complex(MARGIN, 62), title, 800, 24),
        Label("  ·  ".join(facts), complex(MARGIN + net.WIDTH, 60), small),
    ]


def _scale(world: Mainworld) -> str:
    if not world.uwp.size:
        return "Not to scale."
    equator = pi * world_record(world).size.diameter_km
    across = round(equator / (STRIPS * edge_of(world.uwp.size)) / 100) * 100
    return f"A hex is about {across:,} km across, and shows its cell's id."


def _hexes(grid: Grid, image: Array) -> list[Item]:
    """Draw light lines on dark ground, and dark lines on the rest."""
    light: list[Trace] = []
    dark: list[Trace] = []
    for middle in net.spots(grid):
        (light if _brightness(image, middle) < DARK else dark).append(net.half_hex(middle, grid))
    weight = 0.7 + 1 / grid.edge
    return [
        Shape(light, pen=Pen(INK, weight, opacity=0.3)),
        Shape(dark, pen=Pen(SHADOW, weight, opacity=0.5)),
    ]


def _brightness(image: Array, at: Point) -> float:
    """Average the brightness around a point, from 0 to 255, as the eye weighs the colours."""
    row, column = net.pixel_at(at)
    red, green, blue = image[:, max(row - 3, 0) : row + 4, max(column - 5, 0) : column + 6]
    return float((0.3 * red + 0.6 * green + 0.1 * blue).mean())


def _parallels(palette: Palette) -> Iterator[Item]:
    """Label the latitudes, down the western side."""
    for row, words in enumerate(("60°N", "30°N", "0°", "30°S", "60°S")):
        west = net.spot(0, 0.5, 0) if row == 0 else net.spot(0, 0, (row - 1) / 2)
        yield Label(words, west + complex(-12, 4), Font(12, palette.faint, anchor="end"))


def _numbers(found: Ground, image: Array, taken: list[Box]) -> Iterator[Item]:
    """Write each cell's id, in its state's colour, where no name or mark has taken the room."""
    grid = found.relief.grid
    size = min(7.5 + 16 / grid.edge, 14)
    for middle, cell in net.spots(grid).items():
        words = str(cell)
        width = 0.56 * size * len(words)
        for way in _NUMBER_PLACES:
            at = middle + way * net.EDGE / grid.edge
            is_inside = net.holds(at - 0.4 * width) and net.holds(at + 0.4 * width)
            if is_inside and not any(map(Box.around(at, width, size).overlaps, taken)):
                font = _number_font(size, _brightness(image, at), found.holders.get(cell))
                yield Label(words, at + 0.36j * size, font)
                break


def _number_font(size: float, brightness: float, state: int | None) -> Font:
    if state is not None:
        return Font(size, STATES[state], bold=True, halo=SHADOW)
    if brightness < DARK:
        return Font(size, INK, opacity=0.8)
    if brightness > PALE:
        return Font(size, SHADOW, bold=True)
    return Font(size, INK, bold=True, halo=SHADOW)


def _on_the_net(found: Ground) -> list[Point]:
    """Locate each place and then the starport, which stands aside in a settlement's hex."""
    grid = found.relief.grid
    points = [net.spot_of(grid, cell) for cell in found.places]
    if found.starport is not None:
        aside = MARK * (-0.7 + 0.6j) if found.starport in found.places else 0
        points.append(net.spot_of(grid, found.starport) + aside)
    return points


def _settled_rocks(world: Mainworld) -> list[Rock]:
    """Place a rock for each place and then for the starport. The first is in the middle."""
    counted = census(world)
    count = len(counted.towns) + len(counted.ruins) + bool(counted.starport)
    roller = world.roller("surface rocks")
    slots = sorted(range(count), key=lambda slot: abs(slot - (count - 1) / 2))
    room = min(0.33 * net.WIDTH / count + 14, 105)
    rocks = []
    for rank, slot in enumerate(slots):
        along = 0.07 + 0.86 * (slot + 0.5) / count
        down = float(stream(np.array(along))) + (-1) ** slot * roller.between(4, 17) / 100
        radius = room * (0.45 + 0.75 / (1 + rank))
        rocks.append(Rock(complex(along * net.WIDTH, down * net.HEIGHT), radius, settled=True))
    return rocks


def _marked(world: Mainworld, points: list[Point]) -> list[Marked]:
    counted = census(world)
    named = [
        (town.name, town.kind, f"{town.inhabitants:,} people" if town.inhabitants else town.kind)
        for town in counted.towns
    ]
    others = [(name, RUIN, "in ruins") for name in counted.ruins]
    others += [(counted.starport, STARPORT, "the starport")] if counted.starport else []
    return [
        Marked(name, kind, at, f"{name}: {note}")
        for (name, kind, note), at in zip([*named, *others], points, strict=True)
    ]


def _states(world: Mainworld, found: Ground, labeller: Labeller) -> Iterator[Item]:
    for number, state in enumerate(territories_of(world)):
        cells = [cell for cell, holder in found.holders.items() if holder == number]
        yield labeller.state(state.name, _middle(found.relief.grid, cells), STATES[number])


def _expanses(world: Mainworld, found: Ground, labeller: Labeller) -> Iterator[Item]:
    grid, water = found.relief.grid, found.relief.water
    for each in geography(world):
        yield labeller.expanse(each.name, _middle(grid, each.cells), water[each.cell])


def _middle(grid: Grid, cells: list[int]) -> Point:
    """Find the one of some cells that has the most of the others near it on the page."""
    points = np.array([net.spot_of(grid, cell) for cell in cells])
    company = np.exp(-np.abs(points[:, None] - points) / 80).sum(axis=1)
    return complex(points[company.argmax()])
