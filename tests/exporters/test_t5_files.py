"""The three files for TravellerMap and its kin, read back as those tools read them."""

import csv
import re
from urllib.parse import quote
from xml.etree import ElementTree

import pytest

SEC_HEADINGS = "Hex Name UWP Remarks {Ix} (Ex) [Cx] N B Z PBG W A Stellar"
TAB_HEADINGS = (
    "Sector SS Hex Name UWP Bases Remarks Zone PBG Allegiance Stars {Ix} (Ex) [Cx] Nobility W RU"
)
LONG_NAME = "The Very Long Name of One Referee's Home"
REGIONS = [("sector", "1,-2"), ("subsector", "P@1,-2")]
EDIT = {"edit": f"3240@1,-2:{LONG_NAME}:A867899-C"}


def shared_cells(world):
    t5 = world["t5"]
    return {
        "Hex": world["hex"],
        "Name": world["name"],
        "UWP": world["uwp"],
        "Remarks": " ".join(t5["remarks"]),
        "{Ix}": f"{{ {t5['importance']} }}",
        "(Ex)": f"({t5['economic']})",
        "[Cx]": f"[{t5['cultural']}]",
        "PBG": t5["pbg"],
        "W": str(t5["worlds"]),
    }


@pytest.mark.parametrize(("kind", "address"), REGIONS)
def test_sec_has_every_world_in_the_columns_that_its_dashes_set(client, kind, address):
    path = f"/v1/x/{kind}s/{address}"
    worlds = client.get(path, params=EDIT).json()[kind]["worlds"]
    lines = client.get(f"{path}.sec", params=EDIT).text.splitlines()
    headings, dashes, *rows = (line for line in lines if line and not line.startswith("#"))
    spans = [slice(*found.span()) for found in re.finditer("-+", dashes)]

    assert [headings[span].strip() for span in spans] == SEC_HEADINGS.split()
    assert {len(row) for row in rows} == {len(dashes)}
    assert len(dashes[spans[3]]) >= 20
    assert [{headings[span].strip(): row[span].strip() for span in spans} for row in rows] == [
        shared_cells(world)
        | {"N": "-", "B": world["t5"]["bases"] or "-", "Z": "-", "A": "Na"}
        | {"Stellar": world["t5"]["stars"]}
        for world in worlds
    ]


def test_sec_has_the_lines_that_pyroute_reads_by_position(client):
    sector = client.get("/v1/x/sectors/1,-2").json()["sector"]
    lines = client.get("/v1/x/subsectors/C@1,-2.sec").text.splitlines()
    assert lines[3:5] == [f"# {sector['name']}", "# 1,2"]
    assert [line for line in lines if line.startswith("# Subsector ")] == [
        f"# Subsector {each['address'][0]}: {each['name']}" for each in sector["subsectors"]
    ]
    assert f"# Name: {sector['name']}" in lines
    assert '# Alleg: Na: "Non-aligned"' in lines


def test_sec_gives_the_path_that_makes_it_again(client):
    query = {"rules": "book77", "density": "rift", "name": "A & B", "edit": "0101:Ærø:A867899-C"}
    file = client.get(f"/v1/{quote('100% #1?')}/subsectors/A.sec", params=query).text
    assert client.get(file.splitlines()[1].removeprefix("# ")).text == file


@pytest.mark.parametrize(("kind", "address"), REGIONS)
def test_tab_has_its_header_on_line_one_and_every_world(client, kind, address):
    path = f"/v1/x/{kind}s/{address}"
    worlds = client.get(path, params=EDIT).json()[kind]["worlds"]
    lines = client.get(f"{path}.tab", params=EDIT).text.splitlines()
    assert lines[0].split("\t") == TAB_HEADINGS.split()
    rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert re.fullmatch("[A-Z][a-z]{3}", rows[0]["Sector"])
    assert rows == [
        shared_cells(world)
        | {"Sector": rows[0]["Sector"], "SS": world["subsector"], "Stars": world["t5"]["stars"]}
        | {"Bases": world["t5"]["bases"] or "", "Zone": "", "Nobility": "", "Allegiance": "Na"}
        | {"RU": str(world["t5"]["resource_units"])}
        for world in worlds
    ]


def test_xml_carries_the_routes_with_offsets_across_sector_borders(client):
    routes = client.get("/v1/x/sectors/1,-2/routes").json()["routes"]
    text = client.get("/v1/x/sectors/1,-2.xml").text
    sector = ElementTree.fromstring(text)

    def address(route, end):
        x, y = (int(route.get(f"{end}Offset{axis}", 0)) for axis in "XY")
        return f"{route.get(end)}@{1 + x},{-2 + y}"

    assert text.startswith("<?xml ")
    assert (sector.findtext("X"), sector.findtext("Y")) == ("1", "-2")
    assert "".join(each.get("Index") for each in sector.iter("Subsector")) == "ABCDEFGHIJKLMNOP"
    assert [(address(each, "Start"), address(each, "End")) for each in sector.iter("Route")] == [
        (route["start"]["address"], route["end"]["address"]) for route in routes
    ]
    assert 'StartOffsetX="-1"' in text


def test_users_text_stays_text_in_xml(client):
    markup = '<b>&"]]>'
    response = client.get(f"/v1/{quote(markup)}/sectors/0,0.xml", params={"name": markup})
    sector = ElementTree.fromstring(response.text)
    assert sector.findtext("Name") == markup
    assert len(sector.get("Abbreviation")) == 4
    assert "<" not in sector.findtext("Credits")  # which TravellerMap shows as HTML
