"""Maps are read back from their SVG, and held against the JSON of the same URL."""

import re
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

from exporters.maps import draw_map
from exporters.maps.exits import place_exits
from exporters.maps.frame import Frame
from exporters.maps.geometry import Box
from exporters.maps.lettering import measure
from schema.addresses import Hex, SubsectorAddress
from schema.choices import Style
from service.sheets import of_region
from tests.worldgen.charts import region, seeded

DENSE = "/v1/1977/subsectors/F.{}?density=dense&routes=all"
AROUND = "/v1/1977/worlds/0604/neighbours.svg"


def parse(drawing):
    return ElementTree.fromstring(drawing.replace(' xmlns="http://www.w3.org/2000/svg"', ""))


def fetch(client, url, **options):
    response = client.get(url, params=options or None)
    assert response.status_code == 200, response.text
    return parse(response.text)


def upload(client, rows, **options):
    response = client.post(
        "/v1/x/imports.svg",
        params=options,
        content="\n".join(["Hex,Name,UWP,Bases,Zone,PBG", *rows]),
        headers={"content-type": "text/plain"},
    )
    assert response.status_code == 200, response.text
    return parse(response.text)


def points(text):
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", text)]
    return [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]


def words(element):
    return [text.text for text in element.iter("text")]


def marks(element):
    return {use.get("href").partition("-")[2] for use in element.iter("use")}


def titled(root, pattern):
    groups = ((re.search(pattern, each.findtext("title", "")), each) for each in root.iter("g"))
    return {found[1]: each for found, each in groups if found}


def worlds(root):
    return titled(root, r"hex (\d{4}), \S+$")


def exits(root):
    return titled(root, r"hex (\S+), off the map$")


def place(world):
    return points(world.get("transform"))[0]


def gate(leaving):
    tip, *base = points(leaving.find("path").get("d"))
    return (2 * tip + 3.5 * sum(base)) / 9


def routes(root):
    """The path that holds each route, and points along the route from end to end."""
    for path in root.find(".//g[@class='routes']"):
        for outline in path.get("d").split("M")[1:]:
            start, *handles, span = points(outline)
            one, two = handles or (span / 3, span * 2 / 3)
            along = [step / 40 for step in range(41)]
            yield (
                path,
                [start + 3 * t * (1 - t) * (one + t * (two - one)) + t**3 * span for t in along],
            )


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
        starport, *lines, profile = words(drawn[world["hex"]])
        assert (starport, profile) == (uwp[0], uwp)
        expected = name.upper() if uwp[4] >= "9" else name
        assert "".join(lines).replace(" ", "") == expected.replace(" ", "")
        disc = "belt" if uwp[1] == "0" else "dry" if uwp[3] == "0" else "water"
        giant = [] if world["t5"]["pbg"][2] == "0" else ["gas_giant"]
        assert marks(drawn[world["hex"]]) == {disc, *world["bases"], *giant}


def test_a_subsector_has_a_title_a_legend_directions_and_numbered_hexes(client):
    root = fetch(client, "/v1/1977/subsectors/B.svg", name="Far Reach")
    numbers = {f"{column:02}{row:02}" for column in range(9, 17) for row in range(1, 11)}
    directions = {"COREWARD", "RIMWARD", "SPINWARD", "TRAILING"}
    assert {"Far Reach", *directions, *numbers} <= set(words(root))
    legend = words(root.find(".//g[@class='legend']"))
    assert {"Water present", "Asteroid belt", "Naval base", "Jump-4"} <= set(legend)


def test_a_sector_names_its_subsectors(client):
    sector = client.get("/v1/1977/sectors/0,0.json?density=rift").json()["sector"]
    root = fetch(client, "/v1/1977/sectors/0,0.svg?density=rift")
    assert len(worlds(root)) == len(sector["worlds"])
    written = "".join(words(root)).replace(" ", "")
    assert all(each["name"].upper().replace(" ", "") in written for each in sector["subsectors"])


def test_even_columns_sit_half_a_hex_lower(client):
    rows = [f"{hex},Here,X867977-5,,,100" for hex in ("0101", "0102", "0201", "0301")]
    first, below, second, third = map(place, worlds(upload(client, rows, subsector="A")).values())
    assert second.imag == (first.imag + below.imag) / 2
    assert third.imag == first.imag
    assert abs(second - first) == pytest.approx(abs(below - first), rel=0.01)


@pytest.mark.parametrize("jump", range(1, 7))
def test_a_jump_map_holds_the_hexes_within_the_jump(client, jump):
    root = fetch(client, AROUND, jump=jump)
    assert len(root.find(".//g[@aria-hidden]")) == 1 + 3 * jump * (jump + 1)
    assert place(root.find(".//path[@class='centre']")) == place(worlds(root)["0604"])


def test_a_jump_map_stops_at_the_edge_of_the_plane(client):
    corner = "3240@999,999"
    url = f"/v1/x/worlds/{corner}/neighbours.svg"
    root = fetch(client, url, jump=1, edit=f"{corner}:Brink:A867977-C")
    assert words(root.find(".//g[@aria-hidden]")) == ["3140", "3239", "3240"]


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


def test_every_line_of_a_world_has_a_veil_between_it_and_the_routes(client):
    root = fetch(client, DENSE.format("svg"))
    layers = list(root.find(".//g[@class='routes']/.."))
    veil = layers[layers.index(root.find(".//g[@class='routes']")) + 1]
    assert veil.get("stroke") == layers[0].get("fill")
    strokes = re.findall(r"M(\S+) (\S+?)h(\d+)", veil.get("d"))
    middles = [complex(float(x) + int(length) / 2, float(y)) for x, y, length in strokes]
    for world in worlds(root).values():
        for text in world.iter("text"):
            at = place(world) + (float(text.get("y")) - 4) * 1j
            assert min(abs(middle - at) for middle in middles) < 3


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
    _, *lines, _ = worlds(root)["0604"].iter("text")
    assert "".join(line.text for line in lines).replace(" ", "") == name.replace(" ", "")
    for line in lines:
        natural = measure(line.text, float(line.get("font-size")))
        assert float(line.get("textLength", natural)) <= 88
    assert root.find(".//script") is None


def test_the_longest_seed_is_written_whole(client):
    assert any(
        "W" * 64 in line for line in words(fetch(client, f"/v1/{'W' * 64}/subsectors/A.svg"))
    )


def test_an_import_shows_zones_other_bases_and_unsurveyed_worlds(client):
    rows = [
        "0101,Wary,C867577-8,W,A,100",
        "0103,Barred,X860577-8,,R,102",
        "0105,Rumour,X??????-?,,,???",
    ]
    root = upload(client, rows, subsector="A")
    assert [marks(world) for world in worlds(root).values()] == [
        {"water", "other_base", "amber"},
        {"dry", "gas_giant", "red"},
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


def test_worlds_and_exits_are_links_when_asked():
    address = SubsectorAddress.parse("A")
    sheet = of_region(region(seeded(), address), Style.SCREEN)
    plain = parse(draw_map(sheet))
    linked = parse(draw_map(sheet, lambda address: f'/{address}?a=1&b="'))
    addresses = [*(f"{hex}@0,0" for hex in worlds(plain)), *exits(plain)]
    assert [a.get("href") for a in linked.iter("a")] == [f'/{at}?a=1&b="' for at in addresses]
    assert plain.find(".//a") is None
