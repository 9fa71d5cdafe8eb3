"""Polities, and an atlas's borders and links, on maps."""

import pytest

from exporters.drawing.lettering import measure
from exporters.maps.geometry import CORNERS, WORLD, centre, outline
from schema.addresses import Hex
from tests.exporters.charts import exits, fetch, marks, place, points, routes, words, worlds

ROWS = """\
Hex,Name,UWP,Allegiance
0202,Keep,A867977-C,Zq
0203,Moat,X867577-5,Zq
0505,Wild,X867577-5,Na
0506,Dark,???????-?,
0905,Yonder,X867577-5,Na
"""
METADATA = """<Sector>
<Allegiances><Allegiance Code="Zq">Quiet Realm</Allegiance></Allegiances>
<Borders><Border Allegiance="Zq" Color="navy">0202 0203 0204 0203 0202</Border></Borders>
<Routes><Route Start="0202" End="0505"/><Route Start="0505" End="0905"/></Routes>
</Sector>"""


@pytest.fixture(scope="module")
def chart(client):
    upload = client.post("/v1/x/imports", files={"file": ROWS, "metadata": METADATA}).json()

    def chart(path="subsectors/A", **options):
        return fetch(client, f"/v1/x/{path}.svg", atlas=upload["universe"]["atlas"], **options)

    return chart


def shores(root):
    paths = root.iterfind(".//g[@class='borders']/path")
    return [[points(loop) for loop in path.get("d").split("M")[1:]] for path in paths]


def encloses(loops, point):
    """By the number of sides that a ray from the point crosses."""
    sides = (side for loop in loops for side in zip(loop, loop[1:] + loop[:1], strict=True))
    crossed = (
        (a.real > point.real) != (b.real > point.real) and a.imag + b.imag < 2 * point.imag
        for a, b in sides
    )
    return sum(crossed) % 2 == 1


def test_the_outline_of_a_ring_of_hexes_has_a_shore_and_a_lake():
    middle = Hex(0, 0)
    loops = outline(centre(hex, middle) for hex in middle.within(1) if hex != middle)
    lake, shore = sorted((loop.points for loop in loops), key=len)
    assert (set(lake), len(shore)) == (set(CORNERS), 18)


def test_an_inset_outline_keeps_its_distance_from_each_side():
    (loop,) = outline([0j], inset=10)
    assert max(corner.imag for corner in loop.points) == pytest.approx(42, abs=0.05)


def test_each_world_lies_within_the_border_of_its_own_polity(client):
    url = "/v1/1977/subsectors/E.{}?politics=true"
    root, region = (
        fetch(client, url.format("svg")),
        client.get(url.format("json")).json()["subsector"],
    )
    borders, drawn = shores(root), worlds(root)
    within = {
        frozenset(hex for hex, world in drawn.items() if encloses(loops, place(world) - WORLD))
        for loops in borders
    }
    members = {
        frozenset(world["hex"] for world in region["worlds"] if world["allegiance"] == each["code"])
        for each in region["polities"]
    }
    assert len(members) > 1
    assert within == members
    assert {each["name"] for each in region["polities"]} <= set(words(root))
    for world in region["worlds"]:
        zone = {"A": {"amber"}, "R": {"red"}, None: set()}[world["zone"]]
        assert marks(drawn[world["hex"]]) & {"amber", "red"} == zone


def test_an_atlas_has_its_border_and_the_polity_its_name(chart):
    root = chart()
    (loops,) = shores(root)
    inside = [hex for hex, world in worlds(root).items() if encloses(loops, place(world))]
    assert inside == ["0202", "0203"]
    assert words(root.find(".//g[@class='captions']")) == ["QUIET REALM"]
    assert not shores(chart(layers="links,names"))


@pytest.mark.parametrize("letter", "AFK")
def test_a_politys_name_keeps_within_a_border(client, letter):
    root = fetch(client, f"/v1/1977/subsectors/{letter}.svg", politics="true")
    lines = root.findall(".//g[@class='captions']//text")
    assert lines
    for line in lines:
        foot = complex(float(line.get("x", 0)), float(line.get("y")))
        half = measure(line.text, float(line.get("font-size"))) / 2
        points = (foot - half, foot, foot + half)
        assert any(all(encloses(loops, point) for point in points) for loops in shores(root))


def test_links_join_their_ends_on_the_map_and_off_it(chart):
    root = chart()
    inner, leaving = (course for _, course in routes(root, "links"))
    assert [inner[0], inner[-1]] == [place(worlds(root)[hex]) for hex in ("0202", "0505")]
    assert leaving[0] == inner[-1]
    assert words(exits(root)["0905@0,0"]) == ["Yonder", "0905"]
    assert not any(routes(chart(layers="routes"), "links"))


def test_a_jump_map_has_links_and_unsurveyed_worlds(chart):
    root = chart("worlds/Wild/neighbours", jump=1)
    assert marks(worlds(root)["0506"]) == {"unsurveyed"}
    assert len(list(routes(root, "links"))) == 2


def test_a_handout_has_no_link_to_a_hidden_world_and_no_polity_of_unknown_ones(chart):
    assert len(list(routes(chart(hide="Keep"), "links"))) == 1
    assert shores(chart(known="Moat"))
    assert "quiet" not in "".join(chart(known="Wild").itertext()).lower()
