import csv
import io

import pytest


def rows(client, path, **query):
    text = client.get(path, params=query).raise_for_status().text
    assert text.count("\r\n") == text.count("\n")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_the_articles_example_has_flat_numeric_columns(client):
    [row] = rows(client, "/v1/x/worlds/0304@1,-2.csv", uwp="E572366-5", climate="52")
    expected = {
        "address": "0304@1,-2",
        "hex": "0304",
        "uwp": "E572366-5",
        "size": "5",
        "atmosphere": "7",
        "trade_codes": "Lo Lt Ni",
        "climate": "52",
        "tilt_degrees": "15",
        "fahrenheit": "-10",
        "temperature_label": "Cold",
        "gravity": "0.625",
        "sector_x": "1",
        "sector_y": "-2",
    }
    assert {column: row[column] for column in expected} == expected


def test_a_region_has_a_row_for_each_world(client):
    worlds = client.get("/v1/x/subsectors/F").json()["subsector"]["worlds"]
    assert [
        (row["name"], row["description"]) for row in rows(client, "/v1/x/subsectors/F.csv")
    ] == [(world["name"], world["description"]) for world in worlds]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+A", "'+A"),
        ("-A", "'-A"),
        ("@A", "'@A"),
        ("'=A", "''=A"),
        ("'Tis", "'Tis"),
        ('A, "B"', 'A, "B"'),
    ],
)
def test_a_name_is_never_a_formula(client, name, cell):
    own = {"name": name, "uwp": "A867899-C", "edit": "0102::A867899-C"}
    assert rows(client, "/v1/x/world.csv", **own)[0]["name"] == cell
    assert rows(client, "/v1/x/worlds/0101/journey.csv", to="0102", **own)[0]["name"] == cell
    routes = rows(client, "/v1/x/worlds/0101/routes.csv", **own)
    assert cell in {route["start_name"] for route in routes}


def test_weather_has_a_row_for_each_day(client):
    query = {"uwp": "B817899-9", "days": 30}
    days = client.get("/v1/x/worlds/0101/weather", params=query).json()["weather"]["days"]
    assert [
        (row["date"], row["kind"], int(row["high_celsius"]), row["summary"])
        for row in rows(client, "/v1/x/worlds/0101/weather.csv", **query)
    ] == [
        (day["date"], (day["event"] or {}).get("kind", ""), day["high"]["celsius"], day["summary"])
        for day in days
    ]


def test_neighbours_begin_with_their_distance(client):
    near = client.get("/v1/1977/worlds/0304/neighbours").json()["neighbours"]
    assert [[*row.values()][:2] for row in rows(client, "/v1/1977/worlds/0304/neighbours.csv")] == [
        [str(each["distance"]), each["world"]["address"]] for each in near
    ]


def test_an_empty_list_keeps_its_header(client):
    [header] = client.get("/v1/x/subsectors/A/worlds.csv?tech=33").text.splitlines()
    assert header.startswith("address,hex,name,uwp,")
