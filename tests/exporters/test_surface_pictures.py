from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from exporters.drawing.geometry import Box
from exporters.drawing.lettering import measure
from exporters.drawing.picture import Group, Label
from exporters.drawing.svg import to_svg
from exporters.surfaces import GLOBE_SIDE, globe_png, net, surface_map
from exporters.surfaces.borders import draw_borders
from exporters.surfaces.colours import FOLIAGE, colours_of
from exporters.surfaces.globe import SUN, Portrait
from exporters.surfaces.landscape import Landscape
from exporters.surfaces.lights import Lights
from exporters.surfaces.sphere import cell_directions, cells_around
from schema.addresses import Hex
from tests.worldgen.charts import edited, own_mainworld
from tests.worldgen.test_surface import odd_worlds
from worldgen.surface.ground import ground
from worldgen.surface.looks import looks
from worldgen.surface.records import surface
from worldgen.worlds.governments import territories_of

GARDEN = own_mainworld("A666977-C", "26")


def labels(items):
    for item in items:
        if isinstance(item, Group):
            yield from labels(item.items)
        elif isinstance(item, Label):
            yield item


def check_names(world):
    """Every place and state is named on the map, clear of the others."""
    found, picture = surface(world), surface_map(world)
    places = [*found.settlements, *found.ruins, *filter(None, [found.starport])]
    names = [place.name for place in places]
    names += [state.name.upper() for state in territories_of(world) if found.cells]
    names += [each.name for each in found.geography]
    written = [
        each for each in labels(picture.items) if each.font.halo and not each.words.isdigit()
    ]
    assert sorted(label.words for label in written) == sorted(names)
    boxes = [
        Box.around(at, measure(words, font.size) + font.spacing * len(words), font.size)
        for words, at, font, _ in written
    ]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(box.left > -56 and box.right < net.WIDTH + 56 for box in boxes)
    legend = {label.words.lower() for label in labels(picture.items[-1:])}
    assert legend >= {*found.terrains, *(town.kind for town in found.settlements)}


def is_blue(pixels):
    red, green, blue = pixels.astype(int)
    return (blue > 1.4 * red) & (blue > green)


@pytest.mark.parametrize("edge", [1, 4, 10])
def test_the_direction_of_a_cell_leads_back_to_it(edge):
    cells, weights = cells_around(edge, cell_directions(edge))
    assert np.take_along_axis(cells, weights.argmax(axis=0)[None], 0)[0].tolist() == [
        *range(10 * edge**2 + 2)
    ]
    assert weights.max(axis=0) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("uwp", ["A165555-8", "A465555-8", "AA67555-8"])
def test_the_painted_land_is_that_of_the_cells_and_has_the_worlds_share(uwp):
    world = own_mainworld(uwp, "26")
    found = ground(world)
    landscape = Landscape(world, found)
    middles = landscape.paint(cell_directions(landscape.edge)).land
    assert (middles != found.relief.water).mean() > 0.97
    assert middles[found.places].all()
    everywhere = landscape.paint(cell_directions(10)).land
    assert 1 - everywhere.mean() == pytest.approx(world.uwp.hydrographics / 10, abs=0.08)


def test_the_map_shows_sea_in_the_hexes_of_sea():
    found = ground(GARDEN)
    image, _ = net.paint(Landscape(GARDEN, found), "#000")
    agree = [
        is_blue(image[:, int(at.imag), int(at.real)]) == found.relief.water[cell]
        for at, cell in net.spots(found.relief.grid).items()
        if not found.relief.grid.is_cut(cell) and found.terrain[cell] not in ("ice", "river")
    ]
    assert np.mean(agree) > 0.9


def test_the_globe_shows_the_same_sea_where_it_is_day_and_has_no_cloud():
    world = own_mainworld("A835555-8", "27")  # very thin air has few clouds
    found = ground(world)
    portrait = Portrait(world, found)
    image, seen = portrait.paint(), portrait.camera.T @ cell_directions(8)
    lit = np.flatnonzero((seen[2] > 0.5) & (SUN @ seen > 0.3))
    x, y = (seen[:2, lit] * portrait.radius + GLOBE_SIDE / 2).astype(int)
    assert len(lit) > 80
    assert (is_blue(image[:, y, x]) == np.array(found.relief.water)[lit]).mean() > 0.85


def test_only_a_world_with_electric_light_shines_by_night():
    worlds = [own_mainworld(f"A300955-{tech}", "22") for tech in (3, 4)]
    unlit, lit = (Portrait(world, ground(world)) for world in worlds)
    unlit.camera = lit.camera
    capital = lit.camera.T @ cell_directions(3)[:, ground(worlds[1]).places[0]]
    assert SUN @ capital < 0 < capital[2]
    x, y = (capital[:2] * lit.radius + GLOBE_SIDE / 2).astype(int)
    assert unlit.paint()[0, y, x] < 40 < 180 < lit.paint()[0, y, x]


def test_billions_light_much_of_the_land_and_thousands_hardly_any():
    def share_lit(population):
        world = own_mainworld(f"A860{population}55-C", "25")
        directions = cell_directions(10)
        lights = Lights(world, ground(world), b"key").at(directions, np.True_)
        return (lights > 0.15).mean()

    assert share_lit("4") < 0.01 < 0.15 < share_lit("A")


@pytest.mark.parametrize(("uwp", "has_borders"), [("A460777-9", True), ("A46A777-9", False)])
def test_borders_part_states_on_land_and_never_on_water(uwp, has_borders):
    found = ground(own_mainworld(uwp, "25"))
    assert len(set(found.holders.values())) > 1
    land = np.ones((net.HEIGHT, net.WIDTH), bool)
    assert bool(draw_borders(found, land)[0].traces) == has_borders
    ends = [each.points for each in draw_borders(found, ~land)[0].traces]
    assert not any(net.holds((start + end) / 2) for start, end in ends)


def test_every_foliage_has_greens_that_can_be_told_apart():
    hexes = [Hex(x, 1) for x in range(40)]
    universe = edited(";".join(f"{hex}::A867777-9:2{3 + hex.x % 6}" for hex in hexes))
    worlds = universe.worlds(hexes)
    assert len({looks(world).foliage for world in worlds}) >= len(FOLIAGE) - 1
    greens = ("clear", "prairie", "forest", "jungle", "river", "swamp", "marsh")
    for world in worlds:
        paints = colours_of(world).terrains
        for one, other in combinations(greens, 2):
            assert np.linalg.norm(paints[one] - paints[other]) > 0.12, (looks(world), one, other)


@pytest.mark.parametrize("uwp", ["A867977-C", "A000977-C"])
def test_a_globe_has_the_size_that_is_asked_for(client, uwp):
    file = client.get(f"/v1/1977/worlds/0101/globe.png?size=120&uwp={uwp}").content
    assert Image.open(BytesIO(file)).size == (120, 120)


@pytest.mark.parametrize("uwp", ["A169977-C", "A000977-C"])
def test_names_do_not_collide_where_they_crowd(uwp):
    check_names(own_mainworld(uwp))


def test_a_worlds_name_stays_text():
    world = edited("0101:<b>&{0}:X000000-0").world(Hex.parse("0101"))
    assert "<b>&{0}" in ElementTree.fromstring(to_svg(surface_map(world))).itertext()


@pytest.mark.long
def test_odd_worlds_have_both_pictures():
    for world in odd_worlds(40):
        check_names(world)
        assert np.asarray(Image.open(BytesIO(globe_png(world)))).std() > 10
