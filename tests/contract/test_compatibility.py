"""No change may break a client of the contracts in released/. See docs/contract.md."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml
from graphql import build_schema, find_breaking_changes, find_dangerous_changes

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

    def find(text):
        both = json.dumps([yaml.load(each, yaml.CSafeLoader) for each in (RELEASED_OPENAPI, text)])
        return subprocess.check_output([node, differ / "breaks.cjs"], input=both, text=True)

    return find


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
