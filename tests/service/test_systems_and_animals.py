import csv
from xml.etree import ElementTree

import pytest

from exporters.drawing.svg import to_svg
from exporters.systems.diagram import draw_system
from prose.systems.system import star_system
from schema.choices import Style
from tests.worldgen.assortment import assorted, imported

GARDEN = "edit=0101:Haven:A867899-C:56"
SYSTEM, ANIMALS = "/v1/1977/worlds/0101/system", "/v1/1977/worlds/0101/animals"


def words_of(svg):
    return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_rest_and_graphql_give_the_same_system(client, ask):
    system = client.get("/v1/1977/worlds/0304/system").json()["system"]
    fields = "system { stars { class } trips { km hours } }"
    reply = ask(f'{{ universe(seed: "1977") {{ world(address: "0304") {{ {fields} }} }} }}')
    assert reply["data"]["universe"]["world"]["system"] == {
        "stars": [{"class": star["class"]} for star in system["stars"]],
        "trips": [{"km": trip["km"], "hours": trip["hours"]} for trip in system["trips"]],
    }


@pytest.mark.parametrize("format", ["txt", "md", "html"])
def test_documents_name_everything(client, format):
    system = client.get(f"{SYSTEM}?{GARDEN}").json()["system"]
    text = client.get(f"{SYSTEM}.{format}?{GARDEN}").text
    assert [each for each in system["stars"] + system["bodies"] if each["name"] not in text] == []
    tables = client.get(f"{ANIMALS}?{GARDEN}").json()["animals"]["tables"]
    text = client.get(f"{ANIMALS}.{format}?{GARDEN}").text.lower()
    assert [table["terrain"] for table in tables if table["terrain"] not in text] == []


def test_the_diagram_is_served_as_svg_and_png(client):
    assert "A867899-C" in words_of(client.get(f"{SYSTEM}.svg?{GARDEN}").text)
    assert client.get(f"{SYSTEM}.png?{GARDEN}&style=print").content.startswith(b"\x89PNG")


@pytest.mark.parametrize("count", [3, pytest.param(100, marks=pytest.mark.long)])
def test_a_diagram_shows_every_star_and_body(count):
    for number, world in enumerate(assorted(count, "diagrams")):
        system = star_system(world)
        words = words_of(to_svg(draw_system(system, [*Style][number % 2])))
        profiles = [body.uwp or "gas giant" for body in system.bodies]
        assert sorted(word for word in words if word in profiles) == sorted(profiles)
        assert all(f"{star.class_} {star.label}" in " ".join(words) for star in system.stars)


def test_a_name_stays_text_in_a_diagram():
    system = star_system(imported(name="<a>&{0}"))
    assert "The <a>&{0} system" in words_of(to_svg(draw_system(system, Style.SCREEN)))


def test_terrain_picks_one_table_and_csv_has_its_rows(client):
    table = client.get(f"{ANIMALS}?{GARDEN}").json()["animals"]["tables"][3]
    query = f"{GARDEN}&terrain={table['terrain']}"
    assert client.get(f"{ANIMALS}?{query}").json()["animals"]["tables"] == [table]
    rows = csv.DictReader(client.get(f"{ANIMALS}.csv?{query}").text.splitlines())
    assert [(row["name"], row["kg"]) for row in rows] == [
        (row["animal"]["name"], str(row["animal"]["kg"]))
        if row["animal"]
        else (row["event"]["name"], "")
        for row in table["rows"]
    ]


@pytest.mark.parametrize(("uwp", "has"), [("A600500-C", "crater"), ("A000500-C", "no surface")])
def test_a_terrain_that_the_world_lacks_is_refused(client, uwp, has):
    response = client.get(f"{ANIMALS}?edit=0101::{uwp}&terrain=jungle")
    assert (response.status_code, response.json()["parameter"]) == (400, "terrain")
    assert has in response.json()["detail"]


@pytest.mark.parametrize("format", ["txt", "md", "svg"])
def test_a_handout_of_a_system_gives_no_outpost_away(client, format):
    bodies = client.get(f"{SYSTEM}?uwp=A867977-C").json()["system"]["bodies"]
    settled = [body for body in bodies if body["outpost"]]
    secrets = [word for body in settled for word in (body["outpost"]["name"], body["uwp"])]
    url = f"{SYSTEM}.{format}?uwp=A867977-C"
    for_referee, for_players = client.get(url).text, client.get(f"{url}&view=players").text

    assert secrets
    assert all(secret in for_referee for secret in secrets if " " not in secret)
    assert not [secret for secret in (*secrets, "outpost") if secret in for_players]
    assert "A867977-C" in for_players
