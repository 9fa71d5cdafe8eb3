import csv

import pypdfium2
import pytest

from exporters import markdown
from exporters.pdf import write_pdf
from exporters.views.briefs import brief_document
from prose.people.brief import brief_of
from prose.people.landfall import LANDFALL
from schema.addresses import DEFAULT_SECTOR
from schema.dates import Date
from schema.maps import Paper
from tests.asking import get
from tests.worldgen.assortment import assorted, imported
from tests.worldgen.charts import seeded

WORLD = "/v1/1977/worlds/0304"
DATE = Date(1105, 100)


def of_world(client, below, **options):
    return get(client, f"{WORLD}/{below}", **options).json()[below]


def secrets_of(value):
    if isinstance(value, dict):
        own = [value[key] for key in ("secret", "truth") if key in value]
        return own + secrets_of(list(value.values()))
    return [each for item in value for each in secrets_of(item)] if isinstance(value, list) else []


def flat(text):
    return " ".join(text.split())


def test_a_brief_agrees_with_the_other_resources(client):
    brief, society = of_world(client, "brief", date=str(DATE)), of_world(client, "society")
    market = of_world(client, "market", date=str(DATE))
    weather = of_world(client, "weather", date=str(DATE), site=brief["site"]["name"])
    (table,) = of_world(client, "animals", terrain=brief["site"]["cell"]["terrain"])["tables"]
    assert (brief["contacts"], brief["ruler"]) == (society["contacts"], society["ruler"])
    assert (len(brief["contacts"]), len(brief["hooks"])) == (3, 2)
    assert (brief["weather"], brief["offer"]) == (weather["days"], market["offer"])
    assert brief["resale"][0]["percent"] == max(each["percent"] for each in market["resale"])
    assert brief["animals"] == [row for row in table["rows"] if row["throw"] in (7, 9)]


def test_rest_and_graphql_agree(client, ask):
    fields = "society { contacts { name } } brief { arrival } encounters { days { legal { law } } }"
    reply = ask(f'{{ universe(seed: "1977") {{ world(address: "0304") {{ {fields} }} }} }}')
    stops = [day["legal"] for day in of_world(client, "encounters")["days"]]
    assert reply["data"]["universe"]["world"] == {
        "society": {
            "contacts": [{"name": c["name"]} for c in of_world(client, "society")["contacts"]]
        },
        "brief": {"arrival": of_world(client, "brief")["arrival"]},
        "encounters": {"days": [{"legal": stop and {"law": stop["law"]}} for stop in stops]},
    }


@pytest.mark.parametrize("edit", ["0304::A867846-9", "0304::A867046-9"])
@pytest.mark.parametrize("below", ["society", "brief"])
def test_a_handout_drops_every_secret_that_the_referee_sees(client, below, edit):
    secrets = secrets_of(of_world(client, below, edit=edit))
    url = f"{WORLD}/{below}.txt?edit={edit}"
    referee, players = (flat(client.get(url + view).text) for view in ("", "&view=players"))
    assert secrets
    assert [each for each in secrets if each not in referee or each in players] == []


def test_a_handout_of_encounters_does_not_say_what_is_true(client):
    secrets = secrets_of(of_world(client, "encounters", days=60))
    url = f"{WORLD}/encounters.txt?days=60"
    referee, players = (flat(client.get(url + view).text) for view in ("", "&view=players"))
    assert secrets
    assert [each for each in secrets if each not in referee or each in players] == []


def test_a_society_names_its_polity_and_capital(client):
    worlds = client.get("/v1/1977/subsectors/A?politics=true").json()["subsector"]["worlds"]
    world = next(each for each in worlds if each["polity"])
    url, polity = f"/v1/1977/worlds/{world['hex']}/society", world["polity"]
    assert client.get(f"{url}?politics=true").json()["society"]["polity"] == polity
    text = flat(client.get(f"{url}.txt?politics=true").text)
    assert f"Allegiance: {polity['name']} Its capital: {polity['capital']['name']}" in text


def test_csv_has_a_row_for_each_meeting(client):
    days = of_world(client, "encounters", days=60)["days"]
    text = client.get(f"{WORLD}/encounters.csv?days=60").content.decode("utf-8-sig")
    fields = ("persons", "legal", "patron", "rumour")
    assert [(row["date"], row["encounter"]) for row in csv.DictReader(text.splitlines())] == [
        (day["date"], field) for day in days for field in fields if day[field]
    ]


@pytest.mark.parametrize(("query", "cause"), [("days=366", "365"), ("site=Nowhere", "Nowhere")])
def test_too_many_days_or_an_unknown_site_is_refused(client, query, cause):
    response = client.get(f"{WORLD}/encounters?{query}")
    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_a_world_s_page_and_a_subsector_s_notebook_hold_its_society(client):
    society = of_world(client, "society")
    page, notebook = (client.get(f"{url}.md").text for url in (WORLD, "/v1/1977/subsectors/A"))
    for name in (society["ruler"]["name"], *(each["name"] for each in society["factions"])):
        assert name in page
        assert name in notebook
    assert society["contacts"][0]["description"] in page


def test_a_handout_s_society_names_no_world_that_is_kept_back(client):
    names = [
        world["name"] for world in client.get("/v1/1977/subsectors/A").json()["subsector"]["worlds"]
    ]
    text = client.get(f"{WORLD}.md?known=0304").text
    assert [name for name in names if name in text] == ["Last Straw"]


@pytest.mark.parametrize(
    ("uwp", "climate", "needs"),
    [
        ("A867846-9", "2C", "cooled suit"),
        ("A867846-9", "20", "heated suit"),
        ("A877846-9", "26", "ilter mask"),
        ("A300846-9", "26", "acc suit"),
    ],
)
def test_what_to_wear_allows_for_air_heat_and_cold(uwp, climate, needs):
    assert needs in brief_of(imported(uwp, climate), DATE).wear


def test_nobody_welcomes_a_ship_to_a_red_zone():
    approach = brief_of(imported(zone="R"), DATE).approach
    assert any(card.text[-25:] in approach for card in LANDFALL["interdiction"].cards)


def test_nobody_in_a_red_zone_greets_a_ship_as_a_matter_of_course():
    arrival = brief_of(imported("A867846-9", "26", zone="R"), DATE).arrival
    assert any(card.text in arrival for card in LANDFALL["forbidden"].cards)


@pytest.mark.parametrize(
    ("query", "law"),
    [
        ("edit=0304::A867845-9", "banned. Rifles, shotguns and blades are legal. This week"),
        ("edit=0304::A86784C-9", "No privacy. No weapon may be carried. This week"),
        ("edit=0304::A867844-9&rules=mongoose2", "legal. No cloth armour, or heavier. This week"),
    ],
)
def test_a_brief_says_in_a_line_what_may_be_carried(client, query, law):
    assert law in flat(client.get(f"{WORLD}/brief.txt?{query}").text)


def test_nobody_needs_an_airlock_on_a_mild_day_of_a_scorching_world():
    world = seeded("42").world(DEFAULT_SECTOR.hex(18, 26))
    brief = brief_of(world, Date(1105, 1))
    assert (world.climate.temperature.celsius, brief.wear) == (71, "No mask; shirtsleeves.")
    assert not any(card.text in brief.arrival for card in LANDFALL["way in"].cards)
    assert "the world averages 71°C" in markdown.write(brief_document(world, brief))


def test_a_diary_describes_an_animal_only_when_it_is_first_met(client):
    days = of_world(client, "encounters", days=60, site="100")["days"]
    met = [(row["animal"] or row["event"])["description"] for day in days for row in day["animals"]]
    text = flat(client.get(f"{WORLD}/encounters.txt?days=60&site=100").text)
    assert {text.count(each) for each in met} == {1}
    assert text.count("Again: see") == len(met) - len(set(met)) > 0


def test_an_animal_met_twice_in_a_day_is_not_referred_to_that_day(client):
    url = "/v1/Whimbrel/worlds/1316/encounters.txt?rules=cepheus&date=265-1105&days=7"
    assert "Again: see above." in flat(client.get(url).text)


def test_a_name_is_never_read_as_a_template():
    world = imported(name="{ruler}{0}")
    assert "{ruler}{0}" in markdown.write(brief_document(world, brief_of(world, DATE)))


@pytest.mark.parametrize("count", [2, pytest.param(70, marks=pytest.mark.long)])
def test_a_brief_fits_one_page(count):
    thrown = seeded("pages").worlds(DEFAULT_SECTOR.area.hexes())[: 2 * count]
    for world in thrown + assorted(count, "pages"):
        pdf = write_pdf(brief_document(world, brief_of(world, DATE)), Paper.LETTER)
        assert len(pypdfium2.PdfDocument(pdf)) == 1, world
