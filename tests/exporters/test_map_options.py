"""Layers, the form for virtual tabletops, and what a PNG of a map shows."""

from math import sqrt

import pytest

from exporters.drawing import fonts
from exporters.drawing.geometry import Box
from exporters.drawing.picture import Group, Label
from exporters.drawing.png import to_png
from exporters.drawing.svg import to_svg
from exporters.maps import MapOptions, draw_map, journey_chart, region_chart
from exporters.maps.geometry import WORLD
from exporters.maps.palette import SCREEN
from schema.addresses import Hex, SubsectorAddress
from schema.choices import Density, RouteSet
from schema.maps import Layer
from tests.exporters.charts import exits, fetch, marks, parse, place, points, routes, words, worlds
from tests.exporters.files import Pixels
from tests.worldgen.charts import seeded
from worldgen.regions.region import Region
from worldgen.worlds.spec import UniverseSpec
from worldgen.worlds.universe import Universe

SUBSECTOR = "/v1/1977/subsectors/A.svg"
MARKED = "0304::::zone=R:allegiance=Zq:note=Pirates & <spies>"


def labels(items, at=0):
    """Each label, with where it stands."""
    for item in items:
        if isinstance(item, Label):
            yield item, at + item.at
        elif isinstance(item, Group):
            yield from labels(item.items, at + item.at)


def test_no_route_touches_a_name_a_uwp_or_a_starport():
    universe = Universe(UniverseSpec("1977", density=Density.DENSE))
    region = Region(universe, SubsectorAddress.parse("F"), route_set=RouteSet.ALL)
    layers = {Layer.NAMES, Layer.UWPS}
    routed, bare = (
        draw_map(region_chart(region, MapOptions(layers=each, frame=False, hex_size=104)))
        for each in (layers | {Layer.ROUTES}, layers)
    )
    one, other = Pixels(to_png(routed)), Pixels(to_png(bare))
    assert one.rows != other.rows
    written = list(labels(routed.items))
    assert len(written) >= 3 * len(region.worlds)
    for label, at in written:
        size = label.font.size
        width = label.width or fonts.width(label.words, size, label.font.bold)
        box = Box.around(at - size * 0.3j, width, size * 0.9)
        assert one.within(box) == other.within(box), label.words


@pytest.mark.parametrize(
    ("layer", "is_drawn"),
    [
        ("routes", lambda root: any(routes(root)) or bool(exits(root))),
        ("borders", lambda root: "Zq" in words(root)),
        ("zones", lambda root: "red" in marks(root)),
        ("names", lambda root: "Last Straw" in "".join(root.itertext())),
        ("uwps", lambda root: "D567247-5" in "".join(root.itertext())),
        ("numbers", lambda root: "0810" in words(root)),
    ],
)
def test_a_layer_is_drawn_only_if_it_is_chosen(client, layer, is_drawn):
    others = ",".join(each for each in Layer if each != layer)
    assert is_drawn(fetch(client, SUBSECTOR, edit=MARKED))
    assert is_drawn(fetch(client, SUBSECTOR, edit=MARKED, layers=layer))
    without = fetch(client, SUBSECTOR, edit=MARKED, layers=others)
    assert not is_drawn(without)
    assert len(worlds(without)) == 44


def test_a_note_is_marked_and_written_below_the_map(client):
    root = fetch(client, SUBSECTOR, edit=MARKED)
    assert "note" in marks(worlds(root)["0304"])
    assert words(root.find(".//g[@class='notes']")) == ["0304 Last Straw: Pirates & <spies>"]


def test_an_edits_route_of_six_parsecs_is_drawn(client):
    root = fetch(client, SUBSECTOR, edit="0101-0206")
    ends = {place(worlds(root)[hex]) for hex in ("0101", "0206")}
    assert any({course[0], course[-1]} == ends for _, course in routes(root))


def centres(root):
    """Of the worlds' hexes, in the picture's pixels."""
    outer = root.find("g")
    scale = points(outer.get("transform"))[0].imag
    shift, stretch = points(outer.find("g").get("transform"))
    inner = {hex: place(world) - WORLD for hex, world in worlds(root).items()}
    return {
        hex: scale * (shift + complex(at.real * stretch.real, at.imag)) for hex, at in inner.items()
    }


@pytest.mark.parametrize(
    ("region", "size", "columns"), [("subsectors/A", 100, 8), ("sectors/0,0", 70, 32)]
)
def test_with_no_frame_the_hexes_lie_on_a_tabletops_grid(client, region, size, columns):
    root = fetch(client, f"/v1/1977/{region}.svg", frame="false", hex_size=size, density="rift")
    across = 2 * size / sqrt(3)
    assert 0 <= int(root.get("width")) - across * (0.75 * columns + 0.25) < 1
    assert int(root.get("height")) == size * (1.25 * columns + 0.5)
    for hex, at in centres(root).items():
        column, row = int(hex[:2]) - 1, int(hex[2:]) - 1
        wanted = complex(across * (0.5 + 0.75 * column), size * (0.5 + row + column % 2 / 2))
        assert abs(at - wanted) < 0.05


@pytest.mark.parametrize("jump", [1, 2, 3])
def test_a_jump_map_with_no_frame_lies_on_the_same_grid(client, jump):
    root = fetch(client, "/v1/1977/worlds/0604/neighbours.svg", frame="false", jump=jump)
    at = centres(root)["0604"]
    assert at.real == pytest.approx(200 / sqrt(3) * (0.5 + 0.75 * jump), abs=0.05)
    assert at.imag == pytest.approx(100 * (0.5 + jump + jump % 2 / 2), abs=0.05)


def test_a_subsectors_png_with_no_frame_is_722_by_1050(client):
    pixels = Pixels(client.get("/v1/1977/subsectors/A.png?frame=false").content)
    assert pixels.size == (722, 1050)
    assert bytes(pixels[57 - 9, 41]).hex() == SCREEN.ice[1:]  # beside the starport of hex 0101


def test_a_png_of_too_many_pixels_is_refused(client):
    problem = client.get("/v1/1977/sectors/0,0.png?hex_size=400&density=rift").json()
    assert (problem["code"], "hex_size" in problem["detail"]) == ("too_costly", True)


def journey(*stops):
    chart = journey_chart(seeded("1977"), [Hex.parse(stop) for stop in stops], MapOptions())
    return parse(to_svg(draw_map(chart)))


def test_a_journey_has_a_line_and_a_number_for_each_jump():
    root = journey("0604", "0605", "0606", "0605", "0604")
    places = [place(worlds(root)[hex]) for hex in ("0604", "0605", "0606")]
    legs = [{course[0], course[-1]} for _, course in routes(root, "course")]
    assert legs == [set(places[at : at + 2]) for at in (0, 1, 1, 0)]
    assert [words(stop) for stop in root.iterfind(".//g[@class='stop']")] == [
        ["1, 3"],
        ["2"],
        ["4"],
    ]
    assert "Baresh to Baresh" in words(root)


def test_a_long_journeys_map_keeps_near_its_course():
    stops = [f"{3 * step + 1:02}{3 * step + 1:02}" for step in range(11)]
    numbers = words(journey(*stops).find(".//g[@class='numbers']"))
    assert set(stops) <= set(numbers)
    assert not {"2505", "0525"} & set(numbers)
