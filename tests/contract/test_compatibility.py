"""No change may break a client of the contracts in released/. See docs/contract.md."""

import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml
from graphql import build_schema, find_breaking_changes, find_dangerous_changes
from hypothesis import HealthCheck, Phase, find, settings, strategies
from hypothesis.errors import NoSuchExample

from tests.programs import missing

HERE = Path(__file__).parent
OPENAPI, SDL = HERE.parents[1] / "openapi.yaml", HERE.parents[1] / "schema" / "schema.graphql"
RELEASED_OPENAPI = (HERE / "released" / "openapi.yaml").read_text()
RELEASED_SDL = (HERE / "released" / "schema.graphql").read_text()


@pytest.fixture(scope="module")
def rest_breaks(program):
    node, differ = program("node"), HERE / "differ"
    if not (differ / "node_modules").exists():
        missing("the OpenAPI differ (npm ci --prefix tests/contract/differ)")

    def breaks(text):
        old, new = (yaml.load(each, yaml.CSafeLoader) for each in (RELEASED_OPENAPI, text))
        # The differ takes any new pattern for a break, even one that only allows more.
        for name, parameter in old["components"]["parameters"].items():
            was, now = parameter["schema"], new["components"]["parameters"][name]["schema"]
            if "pattern" in was and "pattern" in now and allows_all(now["pattern"], was["pattern"]):
                now["pattern"] = was["pattern"]
        both = json.dumps([old, new])
        return subprocess.check_output([node, differ / "breaks.cjs"], input=both, text=True)

    return breaks


def allows_all(new, old):
    """Whether a seeded search finds no text that only the old pattern allows."""
    if new == old:
        return True
    search = settings(max_examples=200, phases=[Phase.generate], suppress_health_check=HealthCheck)
    texts = strategies.from_regex(old, fullmatch=True)
    try:
        find(texts, lambda text: not re.search(new, text), settings=search)
    except NoSuchExample:
        return True
    return False


def graphql_breaks(text):
    both = build_schema(RELEASED_SDL), build_schema(text)
    # A new default is only "dangerous" to graphql-core, and here it would change the universe.
    defaults = [each for each in find_dangerous_changes(*both) if "DEFAULT" in each.type.name]
    return "\n".join(each.description for each in find_breaking_changes(*both) + defaults)


def changed(text, old, new):
    assert old in text
    return text.replace(old, new)


def test_no_rest_client_breaks(rest_breaks):
    assert rest_breaks(OPENAPI.read_text()) == ""


def test_no_graphql_client_breaks():
    assert graphql_breaks(SDL.read_text()) == ""


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (" skill_dm", " dm", "skill_dm"),
        ("name: density", "name: crowding", "parameters"),
        ("operationId: getWorld\n", "operationId: fetchWorld\n", "operationId"),
        ("maximum: 365", "maximum: 30", "maximum"),
    ],
    ids=["a field", "a parameter", "an operation", "a limit"],
)
def test_the_guard_sees_a_change_to_rest(rest_breaks, old, new, named):
    assert named in rest_breaks(changed(RELEASED_OPENAPI, old, new))


def test_the_guard_tells_a_wider_pattern_from_a_narrower_one():
    assert allows_all("^[A-Z]+$", "^[A-P]$")
    assert not allows_all("^[A-O]$", "^[A-P]$")


def test_the_guard_lets_a_record_in_a_list_gain_a_field(rest_breaks):
    document = yaml.load(RELEASED_OPENAPI, yaml.CSafeLoader)
    world = document["components"]["schemas"]["World"]
    world["properties"]["moons"] = {"type": "integer"}
    world["required"].append("moons")
    assert rest_breaks(json.dumps(document)) == ""


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [("skillDm:", "dm:", "skillDm"), ("= STANDARD", "= DENSE", "density")],
)
def test_the_guard_sees_a_change_to_graphql(old, new, named):
    assert named in graphql_breaks(changed(RELEASED_SDL, old, new))
