"""Runs a query within a budget, and gives its errors the codes that REST uses."""

import logging
from dataclasses import dataclass
from typing import Any

import orjson
import strawberry
from graphql import GraphQLError, ValueNode
from strawberry.exceptions import MissingQueryError
from strawberry.extensions import ValidationCache
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.types.graphql import OperationType

from schema.errors import INTERNAL, Code, RefusalError, invalid
from service.graphql.budget import POINTS, Budget, Exhausted
from service.graphql.executor import CountingExecutor
from service.graphql.root import Query
from service.graphql.shape import CheckedParsing

log = logging.getLogger(__name__)


class Schema(strawberry.Schema):
    def process_errors(self, errors: list[GraphQLError], execution_context: object = None) -> None:
        """Strawberry would log every user's mistake. `_coded` logs only ours."""


SCHEMA = Schema(
    Query,
    extensions=[CheckedParsing, lambda: ValidationCache(maxsize=32)],
    execution_context_class=CountingExecutor,
)


@dataclass(frozen=True)
class Operation:
    query: str
    variables: dict[str, Any] | None = None
    name: str | None = None


@dataclass(frozen=True)
class Outcome:
    body: bytes
    faultless: bool
    exhausted: bool = False


def run(operation: Operation, points: int = POINTS) -> Outcome:
    budget = Budget(points)
    try:
        result = SCHEMA.execute_sync(
            operation.query,
            operation.variables,
            budget,
            operation_name=operation.name,
            allowed_operation_types=[OperationType.QUERY],
        )
    except Exhausted:
        detail = (
            f"This query needs more than {points:,} points of work. Instead, {budget.advice()}."
        )
        return _refused(RefusalError(Code.TOO_COSTLY, detail), exhausted=True)
    except CannotGetOperationTypeError:
        return _refused(invalid("operationName", "it must name an operation in the query"))
    except (InvalidOperationTypeError, MissingQueryError):
        return _refused(
            invalid("query", "it takes a query; there are no mutations or subscriptions")
        )
    errors = {"errors": [_coded(error) for error in result.errors]} if result.errors else {}
    return Outcome(orjson.dumps({"data": result.data, **errors}), faultless=not errors)


def _refused(refusal: RefusalError, exhausted: bool = False) -> Outcome:
    error = _coded(GraphQLError(str(refusal), original_error=refusal))
    return Outcome(orjson.dumps({"data": None, "errors": [error]}), False, exhausted)


def _is_bad_literal(error: GraphQLError) -> bool:
    """Such as an integer of more digits than Python will read."""
    return any(isinstance(node, ValueNode) for node in error.nodes or ())


def _coded(error: GraphQLError) -> dict[str, object]:
    cause = error.original_error
    if isinstance(cause, RefusalError):
        problem = cause.problem
        extensions = {
            "code": problem.code,
            "parameter": problem.parameter,
            "nearest": problem.nearest,
        }
        return {**error.formatted, "extensions": {k: v for k, v in extensions.items() if v}}
    if cause is None or isinstance(cause, GraphQLError) or _is_bad_literal(error):
        return {**error.formatted, "extensions": {"code": Code.INVALID_PARAMETER}}
    log.error("GraphQL failed at %s", error.path, exc_info=cause)
    return {**error.formatted, "message": INTERNAL, "extensions": {"code": Code.INTERNAL}}
