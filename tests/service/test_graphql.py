"""GraphQL gives what REST gives."""

import re

import orjson
import pytest
from graphql import (
    build_schema,
    get_introspection_query,
    get_named_type,
    graphql_sync,
    is_leaf_type,
)

from service.graphql.budget import POINTS
from service.graphql.execution import SCHEMA, GraphQLRequest, run
from worldgen.worlds.universe import Universe

SETTINGS = '"Nadir Prime", rules: BOOK77, density: DENSE, edit: "0304:Haven:B572676-9"'
SEED, QUERY = "/v1/Nadir Prime", "rules=book77&density=dense&edit=0304:Haven:B572676-9"
ENUMS = {"wind", "sky", "visibility", "season", "severity", "hemisphere", "density"}


@pytest.fixture(scope="module")
def every_field(client):
    """The selection of all that REST's record of a type has."""
    schema = build_schema(client.get("/schema.graphql").text)
    records = client.get("/openapi.json").json()["components"]["schemas"]

    def select(name):
        selection = []
        for snake in records["Place" if name == "RouteEnd" else name]["properties"]:
            camel = re.sub("_(.)", lambda found: found[1].upper(), snake)
            kind = get_named_type(schema.type_map[name].fields[camel].type)
            selection.append(camel if is_leaf_type(kind) else f"{camel} {select(kind.name)}")
        return f"{{ {' '.join(selection)} }}"

    return select


def as_rest(value, key=None):
    if isinstance(value, dict):
        snake = {re.sub("([A-Z])", r"_\1", name).lower(): each for name, each in value.items()}
        return {name: as_rest(each, name) for name, each in snake.items()}
    if isinstance(value, list):
        return [as_rest(each) for each in value]
    return value.lower() if key in ENUMS and isinstance(value, str) else value


def innermost(ask, fields, selection=""):
    """Asks for fields nested in one another, and gives the last one's value."""
    reply = ask(
        f"{{ universe(seed: {SETTINGS}) {{ {' { '.join(fields)} {selection} }}" + " }" * len(fields)
    )
    assert "errors" not in reply
    value = reply["data"]["universe"]
    for field in fields:
        value = value[field.partition("(")[0]]
    return value


HAVEN, SUBSECTOR = 'world(address: "haven")', 'subsector(address: "c@1,-2")'


@pytest.mark.parametrize(
    ("fields", "kind", "path", "query"),
    [
        (["world"], "World", "/world", ""),
        ([HAVEN], "World", "/worlds/0304", ""),
        (
            ['world(uwp: "e572366 5", name: "Nadir", climate: "52")'],
            "World",
            "/world",
            "uwp=E572366-5&name=Nadir&climate=52",
        ),
        ([SUBSECTOR], "Subsector", "/subsectors/C@1,-2", ""),
        ([HAVEN, "throws"], "Throw", "/worlds/0304/throws", ""),
        ([HAVEN, "routes(routes: ALL)"], "Route", "/worlds/0304/routes", "routes=all"),
        (
            [HAVEN, 'weather(date: "350-0007", days: 30, hemisphere: SOUTH, place: "Camp")'],
            "Weather",
            "/worlds/0304/weather",
            "date=350-0007&days=30&hemisphere=south&place=camp",
        ),
        (
            [HAVEN, 'neighbours(jump: 4, filter: {starport: ["A", "c"], size: "2-8"})'],
            "Neighbour",
            "/worlds/0304/neighbours",
            "jump=4&starport=A,C&size=2-8",
        ),
        (
            [SUBSECTOR, 'worlds(filter: {trade: ["Ni"], sort: ["-name"], limit: 5})'],
            "World",
            "/subsectors/C@1,-2/worlds",
            "trade=Ni&sort=-name&limit=5",
        ),
        (
            [
                'world(address: "3001@-1,0", uwp: "A867899-C")',
                'journey(to: "Haven", by: SHIP, jump: 2, fuel: REFINED)',
            ],
            "Journey",
            "/worlds/3001@-1,0/journey",
            "uwp=A867899-C&to=0304&by=ship&jump=2&fuel=refined",
        ),
    ],
)
def test_a_record_is_the_same_in_both(client, ask, every_field, fields, kind, path, query):
    *_, expected = client.get(f"{SEED}{path}?{QUERY}&{query}").raise_for_status().json().values()
    assert expected
    assert as_rest(innermost(ask, fields, every_field(kind))) == expected


def test_a_dense_sector_with_all_its_fields_is_answered(client, ask, every_field):
    fields = " ".join(["address name subsectors { address name } worlds", every_field("World")])
    fields += (
        f" routes {every_field('Route')} adjacent {every_field('Adjacent')} unsurveyed {{ uwp }}"
    )
    fields += " links { jump } polities { code } borders { path }"
    sector = innermost(ask, ['sector(address: "0,0")'], f"{{ {fields} }}")
    assert as_rest(sector) == client.get(f"{SEED}/sectors/0,0?{QUERY}").json()["sector"]


def test_the_rules_are_the_same_in_both(client, ask, every_field):
    rules = ask(f"{{ rules(rules: BOOK77) {every_field('Tables')} }}")["data"]
    assert as_rest(rules) == client.get("/rules/book77").json()


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        *(
            ([SUBSECTOR, f"export(format: {each.upper()})"], f"/subsectors/C@1,-2.{each}")
            for each in ("json", "sec", "tab", "xml", "csv", "md", "svg")
        ),
        (['sector(address: "0,0")', "export(format: SEC)"], "/sectors/0,0.sec"),
        ([HAVEN, "export(format: TXT)"], "/worlds/0304.txt"),
        ([HAVEN, "weather", "export(format: CSV)"], "/worlds/0304/weather.csv"),
        ([HAVEN, "jumpMap"], "/worlds/0304/neighbours.svg"),
    ],
)
def test_an_export_is_the_rest_file(client, ask, fields, path):
    assert innermost(ask, fields) == client.get(f"{SEED}{path}?{QUERY}").text


def test_one_query_may_name_several_universes(client, ask):
    world = '{ world(address: "0101", uwp: "A867899-C") { name neighbours { world { uwp } } } }'
    both = ask(f'{{ a: universe(seed: "a") {world} b: universe(seed: "b") {world} }}')["data"]
    for seed in "ab":
        near = client.get(f"/v1/{seed}/worlds/0101/neighbours?uwp=A867899-C").json()["neighbours"]
        assert both[seed]["world"]["neighbours"] == [
            {"world": {"uwp": each["world"]["uwp"]}} for each in near
        ]


def test_a_routes_end_leads_to_its_world(ask):
    routes = innermost(ask, [SUBSECTOR, "routes"], "{ end { address world { address } } }")
    assert routes
    assert all(route["end"]["address"] == route["end"]["world"]["address"] for route in routes)


def test_an_empty_hex_is_null(ask):
    reply = ask('{ universe(seed: "x", edit: "0304:-") { world(address: "0304") { name } } }')
    assert reply == {"data": {"universe": {"world": None}}}


@pytest.mark.parametrize(
    ("selection", "code", "parameter"),
    [
        ('subsector(address: "Q") { name }', "invalid_parameter", "address"),
        ('world(uwp: "E57") { name }', "invalid_parameter", "uwp"),
        ("world { weather(days: 0) { place } }", "invalid_parameter", "days"),
        ("world { export(format: SEC) }", "invalid_parameter", "format"),
        (f"world {{ weather(days: {'9' * 5000}) {{ place }} }}", "invalid_parameter", None),
        ("planet", "invalid_parameter", None),
        ('world(address: "Nowhere At All") { name }', "unknown_name", None),
        ('world { journey(to: "0101@99,0") { jumps } }', "too_far", None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_errors_have_the_codes_of_rest(ask, selection, code, parameter):
    [error] = ask(f'{{ universe(seed: "x") {{ {selection} }} }}')["errors"]
    assert (error["extensions"]["code"], error["extensions"].get("parameter")) == (code, parameter)


def test_a_wrong_format_is_told_the_right_ones(ask):
    reply = ask('{ universe(seed: "x") { subsector(address: "A") { export(format: TXT) } } }')
    assert "JSON, SEC, TAB, LEGACY, XML, CSV, MD, SVG" in reply["errors"][0]["message"]


def test_there_is_one_version(ask):
    [error] = ask('{ universe(seed: "x", version: 2) { seed } }')["errors"]
    assert error["extensions"]["parameter"] == "version"


def test_a_fault_of_ours_is_logged_and_not_shown(ask, monkeypatch, caplog):
    def fail(*_):
        raise KeyError("a secret")

    monkeypatch.setattr(Universe, "world_at", fail)
    [error] = ask('{ universe(seed: "x") { world { name } } }')["errors"]
    assert error["extensions"] == {"code": "internal"}
    assert "secret" not in error["message"]
    assert "a secret" in caplog.text


def test_a_query_by_get_can_be_cached(client):
    query = "query Q($seed: String!) { universe(seed: $seed) { seed } }"
    response = client.get("/graphql", params={"query": query, "variables": '{"seed": "x"}'})
    assert response.json() == {"data": {"universe": {"seed": "x"}}}
    assert response.headers["cache-control"].startswith("public")


@pytest.mark.parametrize(
    ("body", "parameter"),
    [
        (b"{ universe }", "body"),
        (b"[]", "body"),
        (b"{}", "query"),
        (b'{"query": "{ rules { name } }", "variables": 1}', "variables"),
        (b'{"query": "{ rules { name } }", "varaibles": {}}', "varaibles"),
    ],
)
def test_a_malformed_request_is_a_400(client, body, parameter):
    response = client.post("/graphql", content=body)
    assert (response.status_code, response.json()["parameter"]) == (400, parameter)


def test_tools_can_read_the_schema(ask):
    types = ask(get_introspection_query())["data"]["__schema"]["types"]
    assert {"World", "Sector", "Weather"} <= {each["name"] for each in types}


def test_the_fullest_introspection_is_the_stock_executors_and_leaves_room_to_grow():
    extras = ("specified_by_url", "directive_is_repeatable", "input_value_deprecation", "one_of")
    query = get_introspection_query(schema_description=True, **dict.fromkeys(extras, True))
    ours = orjson.loads(run(GraphQLRequest(query), POINTS // 2).body)
    assert ours == {"data": graphql_sync(SCHEMA._schema, query).data}


def test_an_error_spells_an_argument_as_the_query_does(ask):
    selection = 'subsector(address: "A") { export(format: SVG, hexSize: 5) }'
    (error,) = ask(f'{{ universe(seed: "1977") {{ {selection} }} }}')["errors"]
    assert error["extensions"]["parameter"] == "hexSize"
    assert error["message"].startswith("Invalid `hexSize`:")
