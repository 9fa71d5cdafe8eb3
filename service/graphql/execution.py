"""Runs a query within a budget, and gives its errors the codes that REST uses."""

import logging
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Any

import orjson
from graphql import (
    DocumentNode,
    ExecutionResult,
    GraphQLError,
    OperationDefinitionNode,
    OperationType,
    ValueNode,
    execute_sync,
    located_error,
    validate,
)

from schema.errors import INTERNAL, Code, RefusalError, invalid
from service.graphql.budget import POINTS, Budget, Exhausted
from service.graphql.context import Context
from service.graphql.executor import CountingExecutor
from service.graphql.root import SCHEMA
from service.graphql.shape import parse_within_limits
from service.graphql.type_builder import camel_case

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class GraphQLRequest:
    query: str
    variables: dict[str, Any] | None = None
    name: str | None = None


class Ending(Enum):
    ANSWERED = auto()
    FIELDS_FAILED = auto()
    EXHAUSTED = auto()
    REJECTED = auto()  # before it ran, so the body has no `data`


@dataclass(frozen=True)
class Outcome:
    body: bytes
    ending: Ending


def run(request: GraphQLRequest, points: int = POINTS) -> Outcome:
    context = Context(budget := Budget(points))
    try:
        result = _execute(request, context)
    except Exhausted:
        detail = (
            f"This query needs more than {points:,} points of work. Instead, {budget.advice()}."
        )
        errors = [_with_code(located_error(RefusalError(Code.TOO_COSTLY, detail)))]
        return Outcome(orjson.dumps({"data": None, "errors": errors}), Ending.EXHAUSTED)
    except Exception as error:
        return rejected(_with_code(located_error(error)))
    finally:
        context.close()
    if not result.errors:
        return Outcome(orjson.dumps({"data": result.data}), Ending.ANSWERED)
    errors = [_with_code(error) for error in result.errors]
    if result.data is None and not any(error.path for error in result.errors):
        return rejected(*errors)
    return Outcome(orjson.dumps({"data": result.data, "errors": errors}), Ending.FIELDS_FAILED)


def _execute(request: GraphQLRequest, context: Context) -> ExecutionResult:
    document, name, errors = _checked(request.query, request.name)
    if errors:
        return ExecutionResult(None, errors)
    return execute_sync(
        SCHEMA, document, None, context, request.variables, name, executor_class=CountingExecutor
    )


@lru_cache(maxsize=32)  # a client sends one text again and again, with other variables
def _checked(query: str, name: str | None) -> tuple[DocumentNode, str | None, list[GraphQLError]]:
    """Parse and validate a query, and name the operation to run: by default, its first."""
    document = parse_within_limits(query)
    for each in document.definitions:
        if isinstance(each, OperationDefinitionNode):
            if name not in (None, own_name := each.name.value if each.name else None):
                continue
            if each.operation is not OperationType.QUERY:
                raise invalid("query", "it takes a query; there are no mutations or subscriptions")
            return document, own_name, validate(SCHEMA, document)
    raise invalid("operationName", "it must name an operation in the query")


def rejected(*errors: dict[str, object]) -> Outcome:
    return Outcome(orjson.dumps({"errors": errors}), Ending.REJECTED)


def _is_bad_literal(error: GraphQLError) -> bool:
    """Tell whether a literal is at fault, such as an integer too long for Python to read."""
    return any(isinstance(node, ValueNode) for node in error.nodes or ())


def _with_code(error: GraphQLError) -> dict[str, object]:
    cause = error.original_error
    if isinstance(cause, RefusalError):
        problem = cause.problem
        argument = camel_case(problem.parameter or "")  # as the query spells it
        message = error.message.replace(f"`{problem.parameter}`", f"`{argument}`", 1)
        known = {"code": problem.code, "parameter": argument, "nearest": problem.nearest}
        extensions = {name: value for name, value in known.items() if value}
        return {**error.formatted, "message": message, "extensions": extensions}
    if cause is None or isinstance(cause, GraphQLError) or _is_bad_literal(error):
        return {**error.formatted, "extensions": {"code": Code.INVALID_PARAMETER}}
    log.error("GraphQL failed at %s", error.path, exc_info=cause)
    return {**error.formatted, "message": INTERNAL, "extensions": {"code": Code.INTERNAL}}
