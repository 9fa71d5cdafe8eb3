"""The endless map's page, files and search. tests/browser/test_plane.py runs its scripts."""

import json
import re
from html import unescape

import pytest

from service import atlases

FILES = {
    "home.csv": "# 0,0\n# Name: Home\nHex,Name,UWP\n0101,Tarn,A555555-9\n3240,Dark,???????-?\n",
    "far.csv": "# 9,9\n# Name: Far Reach\nHex,Name,UWP\n0101,Tarn,B555555-9\n3240,Ys,C555555-9\n",
}


@pytest.fixture
def hosted(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    atlases.host([f"two={tmp_path}"])
    yield
    atlases.host([])


@pytest.fixture
def settings(client):
    def settings(query):
        page = client.get(f"/v1/1977/map.html?{query}")
        assert page.headers["Referrer-Policy"] == "no-referrer"
        return json.loads(unescape(re.search('data-settings="(.*?)"', page.text)[1]))

    return settings


@pytest.fixture
def search(client):
    def search(words, near="1620@0,0", **options):
        found = client.get("/v1/1977/map/search", params={"q": words, "near": near, **options})
        return [each["about"].rpartition(" ")[2] for each in found.json()]

    return search


@pytest.mark.parametrize(
    ("query", "start"),
    [
        ("", (0, -39, 32, 40)),
        ("hex=0304@1,1", (34, 4, 1, 1)),
        ("hex=Haven&edit=0304:Haven:A867899-C", (2, -36, 1, 1)),
        ("subsector=F", (8, -29, 8, 10)),
        ("sector=-1,1", (-32, 1, 32, 40)),
    ],
)
def test_the_map_opens_where_it_is_asked_to(settings, query, start):
    assert tuple(settings(query)["start"][key] for key in ("x", "y", "width", "height")) == start


@pytest.mark.parametrize("query", ["hex=0304&sector=0,0", "hex=9999", "zoom=3", "rules=none"])
def test_a_mistake_is_explained_on_a_page(client, query):
    response = client.get(f"/v1/1977/map.html?{query}")
    assert (response.status_code, response.headers["Content-Type"][:9]) == (400, "text/html")


def test_only_a_closed_atlas_and_its_edits_bound_the_map(settings, hosted):
    sectors = settings("atlas=two&edit=0101@1,0::A867899-C")["sectors"]
    assert [(each["x"], each["y"]) for each in sectors] == [(0, 0), (1, 0), (9, 9)]
    assert settings("atlas=two&beyond=seed")["sectors"] is None


def test_every_module_that_the_page_needs_is_served(client):
    page = client.get("/v1/1977/map.html").text
    folder = re.search('src="(/static/plane/[0-9a-f]{8})/main.js"', page)[1]
    names = ["main.js"]
    for name in names:
        module = client.get(f"{folder}/{name}")
        assert module.headers["Content-Type"].startswith("text/javascript"), name
        names += set(re.findall(r'from "\./(.*)";', module.text)) - set(names)
    assert "look.js" in names
    assert client.get(f"{folder}/page.py").status_code == 404


@pytest.mark.parametrize(
    ("words", "address"),
    [("0304", "0304@2,3"), ("0304@1,-2", "0304@1,-2"), ("c", "C@2,3"), ("5, -6", "5,-6")],
)
def test_an_address_comes_first_and_a_bare_one_lies_in_the_sector_shown(search, words, address):
    assert search(words, near="1620@2,3")[0] == address


def test_a_whole_name_comes_before_a_beginning_and_that_before_a_part(search):
    names = {"1620": "Old Zyxa", "1621": "Zyxania", "0101@50,50": "Zýxa", "0101": "Zyxal"}
    edit = ";".join(f"{hex}:{name}:A867899-C" for hex, name in names.items())
    assert search("ZYXA", edit=edit) == ["0101@50,50", "1621@0,0", "0101@0,0", "1620@0,0"]


def test_thrown_names_are_found_nearby_or_with_their_sector(client, search):
    def name(path):
        return client.get(f"/v1/1977/area?{path}&width=2&height=9").json()["area"]

    beside, far = name("x=32&y=1"), name("x=640&y=1")
    for each in (beside["worlds"][0], beside["subsectors"][0], beside["sectors"][0]):
        assert each["address"] in search(each["name"])
    world = far["worlds"][0]
    assert search(f"{world['name']}@20,1") == [world["address"]]


@pytest.mark.parametrize(
    ("words", "addresses"),
    [
        ("tarn", ["0101@0,0", "0101@9,9"]),
        ("Ys", ["3240@9,9"]),
        ("dark", ["3240@0,0"]),
        ("far rea", ["9,9"]),
        ("3240@Far Reach", ["3240@9,9"]),
    ],
)
def test_an_atlas_is_searched_from_end_to_end(search, hosted, words, addresses):
    assert search(words, atlas="two")[: len(addresses)] == addresses
