import gc

import orjson
import pytest

from schema.parameters import Parameter
from service.graphql.execution import Ending, GraphQLRequest, run
from worldgen.worlds.universe import Mainworld

SECTOR = 'sector(address: "0,0")'
WEATHER = "worlds { weather(days: %d) { days { date season summary event { kind severity } } } }"


def within(selection, fragments=""):
    return f'{{ universe(seed: "x", density: DENSE) {{ {selection} }} }} {fragments}'


def nested(times, jump):
    return (
        "world { "
        + f"neighbours(jump: {jump}) {{ world {{ " * times
        + "name"
        + " } }" * times
        + " }"
    )


def aliased(times, field):
    return " ".join(f"a{n}: {field.replace('#', str(n))}" for n in range(times))


DOUBLING = " ".join(f"fragment F{n} on World {{ ...F{n + 1} ...F{n + 1} }}" for n in range(30))

TOO_COSTLY = {
    "nested neighbours": (within(nested(4, 6)), "neighbours"),
    "a year of weather for a sector": (within(f"{SECTOR} {{ {WEATHER % 365} }}"), "days"),
    "200 sectors": (within(aliased(200, 'sector(address: "#,0") { name }')), "one sector"),
    "50 sectors' worlds": (
        within(aliased(50, 'sector(address: "#,0") { worlds { x } }')),
        "sector",
    ),
    "many maps": (within(f"{SECTOR} {{ worlds {{ jumpMap(jump: 6) }} }}"), "one map"),
    "many exports": (within(f"{SECTOR} {{ {aliased(50, 'export(format: CSV)')} }}"), "one export"),
    "many worlds as Markdown": (
        within(f"{SECTOR} {{ worlds {{ export(format: MD) }} }}"),
        "one export",
    ),
    "many journeys": (
        within(f'{SECTOR} {{ worlds {{ journey(to: "0101") {{ jumps }} }} }}'),
        "journeys",
    ),
    "many trades of a ship": (
        within(f'subsector(address: "A") {{ {aliased(45, "trade(jump: 6) { jump }")} }}').replace(
            "density: DENSE", 'rules: MONGOOSE2, ship: "liner:funds=9000000"'
        ),
        "the trade of one sector",
    ),
    "many searches": (within(aliased(50, 'world(address: "Nowhere #") { x }')), "by hex"),
    "many errors": (within(f'{SECTOR} {{ worlds {{ journey(to: "9") {{ jumps }} }} }}'), "fails"),
    "lines": ("\n" * 2001 + within("seed"), "2000 lines"),
    "depth": (within(nested(8, 1)), "16 fields deep"),
    "depth that would overflow the stack": ("{a" * 600 + "}" * 600, "deep"),
    "aliases": (within(aliased(51, "seed")), "50 aliases"),
    "a long alias": (within(f"{'a' * 65}: seed"), "64 characters"),
    "tokens": (within("seed " * 2000), "2000 tokens"),
    "repeats": (within("seed " * 21), "repeated 20 times"),
    "fragments that double": (within("world { ...F0 }", DOUBLING), "fragments"),
}


@pytest.mark.parametrize(("query", "advice"), TOO_COSTLY.values(), ids=TOO_COSTLY)
def test_too_much_work_is_refused_with_advice(ask, query, advice):
    reply = ask(query)
    [error] = reply["errors"]
    assert (reply.get("data"), error["extensions"]["code"]) == (None, "too_costly")
    assert advice in error["message"]


def test_a_week_of_weather_for_a_subsector_passes(ask):
    reply = ask(within(f'subsector(address: "A") {{ {WEATHER % 7} }}'))
    worlds = reply["data"]["universe"]["subsector"]["worlds"]
    assert {len(world["weather"]["days"]) for world in worlds} == {7}


def test_the_dearest_trade_of_a_sector_passes(ask):
    universe = 'universe(seed: "x", rules: MONGOOSE2, ship: "liner", density: RIFT)'
    reply = ask(f"{{ {universe} {{ {SECTOR} {{ trade(jump: 6) {{ jump }} }} }} }}")
    assert reply == {"data": {"universe": {"sector": {"trade": {"jump": 6}}}}}


def test_work_is_paid_for_before_it_is_done(monkeypatch):
    made = []
    monkeypatch.setattr("service.operations.weather.forecast", lambda *asked: made.append(asked))
    query = within("world { weather(days: 365) { place } }")
    assert run(GraphQLRequest(query), points=1000).ending is Ending.EXHAUSTED
    assert made == []


def test_a_variable_is_parsed_once_however_many_fields_use_it(monkeypatch, ask):
    parsed, read = [], Parameter.read
    monkeypatch.setattr(Parameter, "read", lambda *call: parsed.append(call[1]) or read(*call))
    selection = 'subsector(address: "A") { worlds { weather(days: 1, place: $s) { place } } }'
    assert "errors" not in ask(f"query($s: String) {within(selection)}", s="Startown")
    assert parsed.count("Startown") == 1


def test_long_lists_are_paid_for_each_time_that_they_are_used():
    query = f"query($f: WorldFilter) {within(nested(4, '1, filter: $f'))}"
    lists = {"starport": [*"ABCD"] * 8, "sort": ["hex"] * 32, "zone": ["G"] * 32}
    reply = orjson.loads(run(GraphQLRequest(query, {"f": lists}), points=2000).body)
    assert "shorter lists" in reply["errors"][0]["message"]


@pytest.mark.parametrize(
    ("selection", "items", "advice"),
    [
        ('journey(to: "0101", via: $l) { jumps }', ["," * 5000], "shorter lists"),
        ('journey(to: "0101", via: $l) { jumps }', ["a" * 60_000], "shorter texts"),
        ("export(format: TXT, known: $l)", [",".join(["0101"] * 1280)], "shorter lists"),
    ],
)
def test_an_argument_is_paid_for_by_its_length_however_it_is_split(selection, items, advice):
    query = f"query($l: [String!]) {within(f'world {{ {selection} }}')}"
    reply = orjson.loads(run(GraphQLRequest(query, {"l": items}), points=2000).body)
    assert advice in reply["errors"][0]["message"]


def test_a_search_pays_for_the_worlds_that_it_throws_and_does_not_show():
    def search(chosen):
        query = within(f"{SECTOR} {{ worlds(filter: {{ {chosen}, limit: 1 }}) {{ x }} }}")
        return run(GraphQLRequest(query), points=20_000).ending

    assert search('starport: ["A"]') is Ending.ANSWERED
    assert search('sort: ["temperature"]') is Ending.EXHAUSTED


def test_a_name_pays_for_each_sector_in_which_it_is_sought():
    def ending(name):
        query = within(f'world {{ journey(to: "{name}") {{ jumps }} }}')
        return run(GraphQLRequest(query), points=60_000).ending

    assert (ending("Zzqx@0,0"), ending("Zzqx")) == (Ending.FIELDS_FAILED, Ending.EXHAUSTED)


def test_notebooks_cost_more_than_other_exports():
    def ending(format):
        query = within(f'subsector(address: "A") {{ export(format: {format}) }}')
        return run(GraphQLRequest(query), points=12_000).ending

    assert (ending("CSV"), ending("MD")) == (Ending.ANSWERED, Ending.EXHAUSTED)


def test_a_querys_worlds_are_freed_without_the_collector():
    def worlds_alive():
        return sum(type(each) is Mainworld for each in gc.get_objects())

    gc.disable()
    try:
        before = worlds_alive()
        run(GraphQLRequest(within('subsector(address: "A") { worlds { name uwp } }')))
        assert worlds_alive() == before
    finally:
        gc.enable()


def test_names_and_uwps_need_no_description(monkeypatch, ask):
    monkeypatch.setattr("service.graphql.types.world_record", None)
    reply = ask(within('subsector(address: "A") { worlds { name uwp } }'))
    assert list(reply) == ["data"]


def test_many_files_that_fit_are_all_written(ask, client):
    reply = ask(within('subsector(address: "A") { worlds { hex export(format: TXT) } }'))
    worlds = reply["data"]["universe"]["subsector"]["worlds"]
    last = client.get(f"/v1/x/worlds/{worlds[-1]['hex']}.txt?density=dense")
    assert worlds[-1]["export"] == last.text


def test_a_body_past_the_limit_is_refused(client):
    response = client.post("/graphql", json={"query": "{ rules { name } }" + " " * 65_536})
    assert (response.status_code, response.json()["code"]) == (413, "too_large")
