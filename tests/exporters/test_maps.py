"""Maps are read back from their SVG, and held against the JSON of the same URL."""

import re
from collections import Counter
from itertools import combinations

import pytest

from exporters.drawing.geometry import Box
from exporters.drawing.lettering import measure
from exporters.drawing.svg import to_svg
from exporters.maps import MapOptions, draw_map, region_chart
from exporters.maps.exits import place_exits
from exporters.maps.frame import Frame
from schema.addresses import Hex, SubsectorAddress
from schema.errors import RefusalError
from tests.exporters.charts import (
    exits,
    fetch,
    marks,
    parse,
    place,
    points,
    routes,
    upload,
    words,
    worlds,
)
from tests.worldgen.charts import seeded
from worldgen.regions.region import Region

DENSE = "/v1/1977/subsectors/F.{}?density=dense&routes=all"
AROUND = "/v1/1977/worlds/0604/neighbours.svg"


def gate(leaving):
    tip, *base = points(leaving.find("path").get("d"))
    return (2 * tip + 3.5 * sum(base)) / 9


def clearance(root):
    """How near any route comes to a world at which it does not stop."""
    places = [place(world) for world in worlds(root).values()]
    return min(
        abs(point - at)
        for _, course in routes(root)
        for at in places
        if abs(at - course[20]) < 300 and min(abs(at - course[0]), abs(at - course[-1])) > 1
        for point in course
    )


def test_each_world_shows_what_its_record_says(client):
    drawn = worlds(fetch(client, DENSE.format("svg")))
    records = client.get(DENSE.format("json")).json()["subsector"]["worlds"]
    assert list(drawn) == [world["hex"] for world in records]
    for world in records:
        uwp, name = world["uwp"], world["name"]
        starport, profile, *lines = words(drawn[world["hex"]])
        assert (starport, profile) == (uwp[0], uwp)
        expected = name.upper() if uwp[4] >= "9" else name
        assert "".join(lines).replace(" ", "") == expected.replace(" ", "")
        giant = [] if world["t5"]["pbg"][2] == "0" else ["gas_giant"]
        (disc,) = marks(drawn[world["hex"]]) ^ {*world["bases"], *giant}
        assert (disc == "belt") == (uwp[1] == "0")


@pytest.mark.parametrize(
    ("uwp", "climate", "disc"),
    [
        ("A867977-C", "06", "garden"),
        ("A867977-C", "0A", "water"),
        ("A877977-C", "06", "water"),
        ("A86A977-C", "06", "water"),
        ("A867977-C", "01", "ice"),
        ("A203977-C", "06", "ice"),
        ("A860977-C", "01", "desert"),
        ("A210977-C", "06", "airless"),
        ("A8B7977-C", "01", "hostile"),
        ("A8Z0977-C", "06", "hostile"),
        ("A000977-C", "06", "belt"),
    ],
)
def test_each_kind_of_world_has_its_own_disc(client, uwp, climate, disc):
    assert disc in marks(worlds(fetch(client, AROUND, jump=1, uwp=uwp, climate=climate))["0604"])


def test_a_subsector_has_a_title_a_legend_directions_and_numbered_hexes(client):
    root = fetch(client, "/v1/1977/subsectors/B.svg", name="Far Reach")
    numbers = {f"{column:02}{row:02}" for column in range(9, 17) for row in range(1, 11)}
    directions = {"COREWARD", "RIMWARD", "SPINWARD", "TRAILING"}
    assert {"Far Reach", *directions, *numbers} <= set(words(root))
    legend = words(root.find(".//g[@class='legend']"))
    assert {"Garden", "Asteroid belt", "Naval base", "Jump-4"} <= set(legend)


def test_a_sector_names_its_subsectors(client):
    sector = client.get("/v1/1977/sectors/0,0.json?density=rift").json()["sector"]
    root = fetch(client, "/v1/1977/sectors/0,0.svg?density=rift")
    assert len(worlds(root)) == len(sector["worlds"])
    written = " ".join(words(root.find(".//g[@class='captions']")))
    assert written == " ".join(each["name"] for each in sector["subsectors"])


def test_even_columns_sit_half_a_hex_lower(client):
    rows = [f"{hex},Here,X867977-5,,,100" for hex in ("0101", "0102", "0201", "0301")]
    first, below, second, third = map(place, worlds(upload(client, rows, subsector="A")).values())
    assert second.imag == (first.imag + below.imag) / 2
    assert third.imag == first.imag
    assert abs(second - first) == pytest.approx(abs(below - first), rel=0.01)


@pytest.mark.parametrize("jump", range(1, 7))
def test_a_jump_map_holds_the_hexes_within_the_jump(client, jump):
    root = fetch(client, AROUND, jump=jump)
    assert len(root.find(".//g[@class='numbers']")) == 1 + 3 * jump * (jump + 1)
    assert place(root.find(".//g[@class='centre']")) == place(worlds(root)["0604"])


def test_a_jump_map_stops_at_the_edge_of_the_plane(client):
    corner = "3240@999,999"
    url = f"/v1/x/worlds/{corner}/neighbours.svg"
    root = fetch(client, url, jump=1, edit=f"{corner}:Brink:A867977-C")
    assert words(root.find(".//g[@class='numbers']")) == ["3140", "3239", "3240"]


@pytest.mark.parametrize("style", ["screen", "print"])
def test_every_route_joins_its_ends_in_the_dashes_of_its_jump(client, style):
    root = fetch(client, DENSE.format("svg") + f"&style={style}")
    ends = {f"{hex}@0,0": place(world) for hex, world in worlds(root).items()}
    ends |= {address: gate(each) for address, each in exits(root).items()}
    records = client.get(DENSE.format("json")).json()["subsector"]["routes"]
    jumps = {frozenset((r["start"]["address"], r["end"]["address"])): r["jump"] for r in records}
    drawn, dashes = Counter(), set()
    for path, course in routes(root):
        pair = frozenset(
            address
            for address, at in ends.items()
            if min(abs(at - course[0]), abs(at - course[-1])) < 2
        )
        drawn[pair] += 1
        dashes.add((jumps[pair], path.get("stroke-dasharray")))
    assert drawn == Counter(jumps.keys())
    assert len(dashes) == len({pattern for _, pattern in dashes}) == 4


def test_a_route_that_leaves_names_the_world_and_the_hex_beyond(client):
    region = client.get("/v1/1977/subsectors/A.json").json()["subsector"]
    ends = {r[end]["address"]: r[end]["name"] for r in region["routes"] for end in ("start", "end")}
    leaving = exits(fetch(client, "/v1/1977/subsectors/A.svg"))
    assert leaving.keys() == ends.keys() - {world["address"] for world in region["worlds"]}
    for address, each in leaving.items():
        *lines, hex = words(each)
        assert "".join(lines).replace(" ", "") == ends[address].replace(" ", "")
        assert hex == address.removesuffix("@0,0")


@pytest.mark.parametrize(
    "url",
    [
        DENSE.format("svg"),
        *(f"/v1/{seed}/subsectors/K.svg?density=dense&routes=all" for seed in "abc"),
        f"{AROUND}?jump=1&density=dense&routes=all",
        f"{AROUND}?jump=4&density=dense&routes=all",
    ],
)
def test_routes_bend_around_the_worlds_that_they_pass(client, url):
    assert clearance(fetch(client, url)) > 26  # twice the radius at which a route stops


def test_routes_find_a_way_through_a_subsector_full_of_ports(client):
    rows = [f"{x:02}{y:02},Port,A867977-C,,,100" for x in range(1, 9) for y in range(1, 7)]
    assert (
        clearance(upload(client, rows, subsector="A", routes="all")) > 20
    )  # twice a disc's radius


@pytest.mark.parametrize("name", ["Io", "Nguyen Crossing", "W" * 40])
@pytest.mark.parametrize("side", [1, -1, 0], ids=["trailing", "spinward", "all round"])
def test_the_labels_of_a_crowd_of_exits_never_touch(name, side):
    origin = Hex(0, 0)
    beyond = [hex for hex in origin.within(5) if origin.distance(hex) > 1 and hex.x * side >= 0]
    frame = Frame(Box.around(0, 360, 360), 180)
    _, placed = place_exits(dict.fromkeys(beyond, name), origin, frame)
    assert placed.keys() == set(beyond)
    assert not any(one.box.overlaps(other.box) for one, other in combinations(placed.values(), 2))


@pytest.mark.parametrize(
    "name",
    [
        "Some very long name of forty characters",
        "W" * 40,
        "Llanfairpwllgwyngyllgogerych",
        "Новая Земля Шестая",
        "新東京ステーション" * 3,
        "</text><script>&amp \"'",
    ],
)
def test_a_name_is_written_whole_within_its_hex(client, name):
    root = fetch(client, AROUND, jump=1, edit=f"0604:{name}:A867577-C")
    _, _, *lines = worlds(root)["0604"].iter("text")
    assert "".join(line.text for line in lines).replace(" ", "") == name.replace(" ", "")
    for line in lines:
        natural = measure(line.text, float(line.get("font-size")))
        assert float(line.get("textLength", natural)) <= 88
    assert root.find(".//script") is None


def test_more_exits_than_a_frame_takes_are_refused():
    beyond = dict.fromkeys(Hex(0, 0).within(17), "Far")
    with pytest.raises(RefusalError, match="919 hexes"):
        place_exits(beyond, Hex(0, 0), Frame(Box.around(0, 360, 360), 180))


def test_the_longest_seed_is_written_whole(client):
    assert any(
        "W" * 64 in line for line in words(fetch(client, f"/v1/{'W' * 64}/subsectors/A.svg"))
    )


def test_an_import_shows_zones_other_bases_and_unsurveyed_worlds(client):
    rows = [
        "0101,Wary,C8B7577-8,W,A,100",
        "0103,Barred,X860577-8,,R,102",
        "0105,Rumour,X??????-?,,,???",
    ]
    root = upload(client, rows, subsector="A")
    assert [marks(world) for world in worlds(root).values()] == [
        {"hostile", "other_base", "amber"},
        {"desert", "gas_giant", "red"},
        {"unsurveyed"},
    ]
    assert {"Amber zone", "Red zone", "Other base", "Unsurveyed"} <= set(words(root))


def test_the_print_style_is_grey_on_white(client):
    root = fetch(client, AROUND, style="print")
    colours = {each.get(key, "none") for each in root.iter() for key in ("fill", "stroke")}
    assert root.find("rect").get("fill") == "#fff"
    assert all(re.fullmatch(r"none|#(..?)\1\1", colour) for colour in colours)


def test_both_styles_can_stand_in_one_page_that_forbids_inline_style(client):
    ids = []
    for style in ("screen", "print"):
        root = fetch(client, AROUND, style=style)
        ids.append({each.get("id") for each in root.iterfind(".//*[@id]")})
        assert {use.get("href")[1:] for use in root.iter("use")} <= ids[-1]
        assert not any(each.tag == "style" or each.get("style") for each in root.iter())
    assert set.isdisjoint(*ids)


def test_worlds_exits_and_empty_hexes_are_links_when_asked():
    region = Region(seeded("1977"), SubsectorAddress.parse("A"))
    chart = region_chart(region, MapOptions())
    plain = parse(to_svg(draw_map(chart)))
    linked = parse(to_svg(draw_map(chart, lambda at: f'/{at}?a=1&b="')))
    expected = Counter(f'/{at}?a=1&b="' for at in [*region.hexes, *exits(plain)])
    assert Counter(a.get("href") for a in linked.iter("a")) == expected
    assert plain.find(".//a") is None
