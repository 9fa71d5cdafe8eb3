"""The notebook, as a Markdown renderer shows it."""

from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt


def rendered(response):
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(response.text)
    return ElementTree.fromstring(f"<body>{html}</body>")


def cells(table):
    return [["".join(cell.itertext()) for cell in row] for row in table.find("tbody")]


def test_a_notebook_has_an_index_the_routes_and_a_section_for_each_world(client):
    subsector = client.get("/v1/1977/subsectors/F").json()["subsector"]
    page = rendered(client.get("/v1/1977/subsectors/F.md"))
    index, routes, *sections = page.findall("table")

    assert page.findtext("h1") == f"{subsector['name']} Subsector"
    worlds = [[world["hex"], world["name"], world["uwp"]] for world in subsector["worlds"]]
    assert [row[:3] for row in cells(index)] == worlds
    assert [heading.text for heading in page.iter("h3")] == [" ".join(each[:2]) for each in worlds]
    assert len(sections) == len(worlds)
    assert [[end.partition(" (")[0] for end in row[:2]] for row in cells(routes)] == [
        [route["start"]["name"], route["end"]["name"]] for route in subsector["routes"]
    ]


@pytest.mark.parametrize(
    "name", ["<script>x</script>", "[a](b)", "a|b", "*a* _b_ `c` ~~d~~", "1. a", "# a", "a\\", "&a"]
)
def test_users_text_stays_text(client, name):
    edit = {"edit": f"0101:{name}:A867899-C;0102::A867899-C", "name": name}
    page = rendered(client.get("/v1/*x*/subsectors/A.md", params=edit))
    assert page.findtext("h1") == f"{name} Subsector"
    assert page.findtext("h3") == f"0101 {name}"
    assert cells(page.find("table"))[0][1] == name
    assert not {each.tag for each in page.iter()} & {"script", "em", "s", "ol"}


@pytest.mark.parametrize(
    ("name", "anchor"),
    [("St. Ives (New)", "st-ives-new"), ("दिल्ली", "दिल्ली"), ("\ua7cb É★", "\ua7cb-é")],
)
def test_an_anchor_keeps_letters_and_marks_on_every_python(client, name, anchor):
    notebook = client.get("/v1/1977/subsectors/A.md", params={"edit": f"0304:{name}"}).text
    assert f"](#0304-{anchor})" in notebook
