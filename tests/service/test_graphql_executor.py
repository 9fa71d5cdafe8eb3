"""Our executor gives what graphql-core's own gives, on queries made at random from the schema."""

import json
from random import Random

import pytest
import strawberry
from graphql import get_named_type, is_leaf_type

from service.graphql import execution
from service.graphql.execution import SCHEMA, Ending, GraphQLRequest, run

ARGUMENTS = {
    "sector": '(address: "0,0")',
    "subsector": '(address: "A")',
    "worlds": "(filter: { limit: 2 })",
    "neighbours": "(jump: 1)",
    "journey": '(to: "0404")',
    "export": "(format: CSV)",
    "area": "(x: 0, y: -39, width: 4, height: 4)",
}
SLOW = {"sector", "jumpMap"}


def selection(random, kind, depth):
    """Some fields of a type, with aliases, fragments, repeats and directives among them."""
    parts = ["__typename"] if random.random() < 0.2 else []
    for name in random.sample(sorted(kind.fields.keys() - SLOW), min(4, len(kind.fields) - 1) or 1):
        field = kind.fields[name]
        inner, arguments = get_named_type(field.type), ARGUMENTS.get(name, "") if field.args else ""
        if not (is_leaf_type(inner) or depth):
            continue
        below = "" if is_leaf_type(inner) else selection(random, inner, depth - 1)
        parts.append(
            random.choice(
                [
                    f"{name}{arguments} {below}",
                    f"{name}{arguments} {below} {name}{arguments} {below}" if not below else "",
                    f"{name}{depth}: {name}{arguments} {below}",
                    f"... on {kind.name} {{ {name}{arguments} {below} }}",
                    f"{name}{arguments} @skip(if: {random.choice(['true', 'false'])}) {below}",
                ]
            )
        )
    return f"{{ {' '.join(parts).strip() or '__typename'} }}"


def in_order(outcome):
    """Not the bytes, since the stock executor writes a Float of 200 as 200.0."""
    return json.loads(outcome.body, object_pairs_hook=list)


@pytest.mark.parametrize("root", ['world(address: "0304")', 'subsector(address: "A")'])
def test_both_executors_give_the_same_answer(root, monkeypatch):
    random = Random(root)
    kind = SCHEMA._schema.type_map[root.partition("(")[0].capitalize()]
    requests = [
        GraphQLRequest(f'{{ universe(seed: "1977") {{ {root} {selection(random, kind, 3)} }} }}')
        for _ in range(40)
    ]
    ours = {request: run(request) for request in requests}
    ran = [request for request in requests if ours[request].ending is not Ending.EXHAUSTED]
    assert sum(outcome.ending is Ending.ANSWERED for outcome in ours.values()) >= 25

    stock = strawberry.Schema(SCHEMA.query).execution_context_class
    monkeypatch.setattr(execution.SCHEMA, "execution_context_class", stock)
    for request in ran:
        assert in_order(run(request)) == in_order(ours[request]), request.query
