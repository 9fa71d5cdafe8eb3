"""GraphQL over HTTP, by POST and by GET."""

from typing import Any

import orjson
from starlette.requests import Request
from starlette.responses import Response

from schema.errors import invalid
from schema.limits import QUERY_BYTES
from service import pages
from service.graphql.budget import QUICK_POINTS
from service.graphql.execution import Operation, run
from service.web import queues
from service.web.caching import JSON, NO_STORE, cacheable
from service.web.requests import check_size, read_body, read_query


async def serve(request: Request) -> Response:
    if request.method == "POST":
        members = _object("body", await read_body(request, QUERY_BYTES))
    else:
        check_size(len(request.scope["query_string"]), QUERY_BYTES)
        members = {name: value for name, value in read_query(request) if value}
        if not members:
            return pages.graphiql(request)
        if "variables" in members:
            members["variables"] = _object("variables", members["variables"])
    operation = _operation(members)

    # A query's cost shows only as it runs, and it changes nothing, so it can safely start again.
    outcome = await queues.QUERIES.in_thread(request, run, operation, QUICK_POINTS)
    if outcome.exhausted:
        outcome = await queues.SLOW.in_thread(request, run, operation)

    if outcome.faultless and request.method != "POST":
        return cacheable(request, outcome.body, JSON)
    return Response(outcome.body, headers=NO_STORE, media_type=JSON)


def _object(name: str, text: str | bytes) -> dict[str, Any]:
    try:
        members = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise invalid(name, f"it takes a JSON object, and is not JSON: {error}") from None
    if not isinstance(members, dict | None):
        raise invalid(name, "it takes one JSON object")
    return members or {}


def _operation(members: dict[str, Any]) -> Operation:
    query, variables, name = map(members.get, ("query", "variables", "operationName"))
    if unknown := sorted(members.keys() - {"query", "variables", "operationName", "extensions"}):
        raise invalid(unknown[0][:60], "GraphQL takes query, variables and operationName")
    if not isinstance(query, str) or not query.strip():
        raise invalid("query", "it takes the text of a GraphQL query, and is required")
    if not isinstance(variables, dict | None):
        raise invalid("variables", "it takes a JSON object")
    if not isinstance(name, str | None):
        raise invalid("operationName", "it takes a string")
    return Operation(query, variables, name or None)
