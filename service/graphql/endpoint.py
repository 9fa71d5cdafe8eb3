"""GraphQL over HTTP, by POST and by GET: https://graphql.github.io/graphql-over-http/draft/"""

from typing import Any

import orjson
from starlette.requests import Request
from starlette.responses import Response

from schema.errors import invalid
from schema.limits import QUERY_BYTES
from service.atlases import version_of_all
from service.graphql.execution import Ending, GraphQLRequest, Outcome, rejected, run
from service.pages.views.explorers import graphiql
from service.web.requests import check_size, read_query, weights
from service.web.responses import JSON, cacheable, uncached

GRAPHQL_RESPONSE = "application/graphql-response+json"
# On these very words, Apollo's clients send the query's text in place of its hash.
NOT_PERSISTED = rejected(
    {
        "message": "PersistedQueryNotSupported",
        "extensions": {"code": "PERSISTED_QUERY_NOT_SUPPORTED"},
    }
)


def serve(request: Request, body: bytes) -> Response:
    if request.method == "POST":
        members = _object("body", body)
    else:
        check_size(len(request.scope["query_string"]), QUERY_BYTES)
        members = {name: value for name, value in read_query(request) if value}
        if not members:
            return graphiql(request)
        if "variables" in members:
            members["variables"] = _object("variables", members["variables"])
    return _respond(request, _answer(members))


def _answer(members: dict[str, Any]) -> Outcome:
    if not members.get("query") and "persistedQuery" in str(members.get("extensions")):
        return NOT_PERSISTED
    return run(_read(members))


def _respond(request: Request, outcome: Outcome) -> Response:
    media_type = _media_type(request)
    if outcome.ending is Ending.ANSWERED and request.method != "POST":
        version = version_of_all() if b"atlas" in request.scope["query_string"] else ""
        return cacheable(request, outcome.body, media_type, {"Vary": "Accept"}, version)
    response = uncached(request, outcome.body, media_type)
    if outcome.ending is Ending.REJECTED and media_type == GRAPHQL_RESPONSE:
        response.status_code = 400
    return response


def _media_type(request: Request) -> str:
    accepted = weights(request, "accept")
    weight = accepted.get(GRAPHQL_RESPONSE, 0)
    return GRAPHQL_RESPONSE if weight and weight >= accepted.get(JSON, 0) else JSON


def _object(name: str, text: str | bytes) -> dict[str, Any]:
    try:
        members = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise invalid(name, f"it takes a JSON object, and is not JSON: {error}") from None
    if not isinstance(members, dict | None):
        raise invalid(name, "it takes one JSON object")
    return members or {}


def _read(members: dict[str, Any]) -> GraphQLRequest:
    query, variables, name = map(members.get, ("query", "variables", "operationName"))
    if unknown := sorted(members.keys() - {"query", "variables", "operationName", "extensions"}):
        raise invalid(unknown[0][:60], "GraphQL takes query, variables and operationName")
    if not isinstance(query, str) or not query.strip():
        raise invalid("query", "it takes the text of a GraphQL query, and is required")
    if not isinstance(variables, dict | None):
        raise invalid("variables", "it takes a JSON object")
    if not isinstance(name, str | None):
        raise invalid("operationName", "it takes a string")
    return GraphQLRequest(query, variables, name or None)
