"""Runs a query within a budget, and gives its errors the codes that REST uses."""

import logging
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import orjson
import strawberry
from graphql import DirectiveLocation, GraphQLDirective, GraphQLError, ValueNode
from strawberry.exceptions import MissingQueryError
from strawberry.extensions import ValidationCache
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.types.graphql import OperationType
from strawberry.utils.str_converters import to_camel_case

from schema.errors import INTERNAL, Code, RefusalError, invalid
from service.graphql.budget import POINTS, Budget, Exhausted
from service.graphql.context import Context
from service.graphql.executor import CountingExecutor
from service.graphql.root import Query
from service.graphql.shape import CheckedParsing

log = logging.getLogger(__name__)


class Schema(strawberry.Schema):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._schema.directives = tuple(map(_without_new_locations, self._schema.directives))

    def process_errors(self, errors: list[GraphQLError], execution_context: object = None) -> None:
        """Log nothing: Strawberry would log every user's mistake, and `_with_code` logs ours."""


def _without_new_locations(directive: GraphQLDirective) -> GraphQLDirective:
    """Drop the directive location that makes older clients, such as gql 3.5, reject a schema."""
    known = tuple(at for at in directive.locations if at != DirectiveLocation.DIRECTIVE_DEFINITION)
    return GraphQLDirective(**directive.to_kwargs() | {"locations": known})


SCHEMA = Schema(
    Query,
    extensions=[CheckedParsing, lambda: ValidationCache(maxsize=32)],
    execution_context_class=CountingExecutor,
)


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
        result = SCHEMA.execute_sync(
            request.query,
            request.variables,
            context,
            operation_name=request.name,
            allowed_operation_types=[OperationType.QUERY],
        )
    except Exhausted:
        detail = (
            f"This query needs more than {points:,} points of work. Instead, {budget.advice()}."
        )
        errors = [_refusal(RefusalError(Code.TOO_COSTLY, detail))]
        return Outcome(orjson.dumps({"data": None, "errors": errors}), Ending.EXHAUSTED)
    except CannotGetOperationTypeError:
        return rejected(
            _refusal(invalid("operationName", "it must name an operation in the query"))
        )
    except (InvalidOperationTypeError, MissingQueryError):
        reason = "it takes a query; there are no mutations or subscriptions"
        return rejected(_refusal(invalid("query", reason)))
    finally:
        context.close()
    if not result.errors:
        return Outcome(orjson.dumps({"data": result.data}), Ending.ANSWERED)
    errors = [_with_code(error) for error in result.errors]
    if result.data is None and not any(error.path for error in result.errors):
        return rejected(*errors)
    return Outcome(orjson.dumps({"data": result.data, "errors": errors}), Ending.FIELDS_FAILED)


def rejected(*errors: dict[str, object]) -> Outcome:
    return Outcome(orjson.dumps({"errors": errors}), Ending.REJECTED)


def _refusal(refusal: RefusalError) -> dict[str, object]:
    return _with_code(GraphQLError(str(refusal), original_error=refusal))


def _is_bad_literal(error: GraphQLError) -> bool:
    """Tell whether a literal is at fault, such as an integer too long for Python to read."""
    return any(isinstance(node, ValueNode) for node in error.nodes or ())


def _with_code(error: GraphQLError) -> dict[str, object]:
    cause = error.original_error
    if isinstance(cause, RefusalError):
        problem = cause.problem
        argument = to_camel_case(problem.parameter or "")  # as the query spells it
        message = error.message.replace(f"`{problem.parameter}`", f"`{argument}`", 1)
        known = {"code": problem.code, "parameter": argument, "nearest": problem.nearest}
        extensions = {name: value for name, value in known.items() if value}
        return {**error.formatted, "message": message, "extensions": extensions}
    if cause is None or isinstance(cause, GraphQLError) or _is_bad_literal(error):
        return {**error.formatted, "extensions": {"code": Code.INVALID_PARAMETER}}
    log.error("GraphQL failed at %s", error.path, exc_info=cause)
    return {**error.formatted, "message": INTERNAL, "extensions": {"code": Code.INTERNAL}}
