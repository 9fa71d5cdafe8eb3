"""Schemathesis against the committed schema.graphql, with every check on."""

from dataclasses import replace
from pathlib import Path

import pytest
import schemathesis
from graphql import Visitor, parse, parse_value, print_ast, visit
from hypothesis import HealthCheck, settings

SDL = Path(__file__).parents[2] / "schema" / "schema.graphql"
CONFIG = schemathesis.Config.from_dict({"seed": 1977, "generation": {"deterministic": True}})
SCHEMA = schemathesis.graphql.from_path(SDL, config=CONFIG)
SETTINGS = settings(max_examples=60, suppress_health_check=list(HealthCheck))

# GraphQL's types cannot say which strings are addresses, so the fuzzer is told.
VALID = {
    "seed": '"1977"',
    "edit": '"0304:Haven:B572666-9;0404:Tarn:A867899-C"',
    "version": "1",
    "name": '"Nadir Prime"',
    "uwp": '"E572366-5"',
    "climate": '"52"',
    "format": "CSV",
    "date": '"364-1105"',
    "days": "3",
    "place": '"Startown"',
    "jump": "1",
    "to": '"0403"',
    "filter": '{starport: ["A", "B"], tech: "7-15", sort: ["-tech"], limit: 2}',
}
ADDRESSES = {"sector": '"1,-2"', "subsector": '"C"', "world": '"0304"'}
# Refusals that a valid query may meet.
FAIR = {"too_costly", "no_journey"}


class ValidArguments(Visitor):
    def leave_field(self, field, *_):
        valid = VALID | {"address": ADDRESSES.get(field.name.value)}
        arguments = tuple(
            replace(argument, value=parse_value(valid[name]))
            if (name := argument.name.value) in valid
            else argument
            for argument in field.arguments or ()
        )
        return replace(field, arguments=arguments)


def codes(response):
    return {error["extensions"]["code"] for error in response.json().get("errors", ())}


@pytest.fixture(scope="module")
def answered():
    """How many queries of each operation had a whole answer."""
    counts = dict.fromkeys(["Query.universe", "Query.rules"], 0)
    yield counts
    assert min(counts.values()) >= 10, counts


def check(case, server):
    """Whether the query had a whole answer."""
    if case.meta.generation.mode.is_positive:
        case.body = print_ast(visit(parse(case.body), ValidArguments()))
    response = case.call(base_url=f"{server}/graphql")
    if not codes(response) or codes(response) - FAIR:
        case.validate_response(response)
    return not codes(response)


@SCHEMA.parametrize()
@settings(SETTINGS, max_examples=8)
def test_a_few_queries_are_answered_or_rejected_as_the_schema_says(case, server):
    check(case, server)


@pytest.mark.long
@SCHEMA.parametrize()
@SETTINGS
def test_many_queries_are_answered_or_rejected_as_the_schema_says(case, server, answered):
    answered[case.operation.label] += check(case, server)


@pytest.mark.long
@SCHEMA.parametrize()
@SETTINGS
def test_any_arguments_are_answered_or_refused_with_a_code(case, server):
    response = case.call(base_url=f"{server}/graphql")
    assert response.status_code == 200
    assert codes(response) <= {"invalid_parameter", "unknown_name", "empty_hex", "too_far", *FAIR}
