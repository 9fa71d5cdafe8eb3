"""Makes fields of the declared operations. Each pays its cost from the budget, and then runs."""

from dataclasses import is_dataclass, replace
from enum import Enum
from typing import Any

from exporters.formats import FORMATS
from schema.errors import invalid
from schema.parameters import Arguments, Parameter, one_of
from service.graphql.arguments import field
from service.graphql.budget import Price
from service.graphql.context import Info
from service.operations import handouts
from service.operations.operation import Operation, Result

AnyOperation = Operation[Any, Any]

_TEXT = [name for name, format in FORMATS.items() if not format.binary and name != "html"]
Format: Any = Enum("Format", {name.upper(): name for name in _TEXT}, type=str)  # type: ignore[misc]
Format.__doc__ = "A format of text. Each type has those that its REST resource has."
FORMAT: Parameter[Any] = Parameter("format", one_of(Format), "The file's format.", required=True)


def operation_field(operation: AnyOperation, returns: Any) -> Any:
    def resolve(subject: object, info: Info, args: Arguments) -> object:
        return _object_of(run(operation, subject, info, args))

    if not operation.problems:
        return field(resolve, returns, f"{operation.summary}.", operation.parameters)
    description = f"{operation.summary}. Null, with an error, if there is none."
    return field(resolve, returns | None, description, operation.parameters)


def total_field(operation: AnyOperation) -> Any:
    """Make the field that counts what a search finds."""

    def resolve(subject: object, info: Info, args: Arguments) -> object:
        return run(operation, subject, info, args).value.total

    description = f"How many `{operation.subpath}` pass the filters, whatever the `limit`."
    return field(resolve, int, description, operation.parameters)


def export_of_subject(operation: AnyOperation) -> Any:
    """Make the field `export` of a world or a region."""

    def resolve(subject: object, info: Info, args: Arguments) -> str:
        return _write(run(operation, subject, info, args), args[FORMAT].value, info)

    return field(resolve, str, "The same as a file.", (FORMAT, *operation.export_parameters))


def export_of_value(operation: AnyOperation) -> Any:
    """Make the field `export` of the record that an operation gives."""

    def resolve(value: object, info: Info, args: Arguments) -> str:
        result = info.context.result_above(info.path)
        if _object_of(result) is not value:
            raise invalid("format", f"only the field `{operation.subpath}` itself has an export")
        if handouts.asked_by(args):  # the value above is the referee's, so it is found again
            result = run(operation, result.subject, info, result.args | args)
        else:
            result = replace(result, args=result.args | args)
        return _write(result, args[FORMAT].value, info)

    return field(resolve, str, "The same as a file.", (FORMAT, *operation.export_parameters))


def file_field(operation: AnyOperation, format: str, description: str) -> Any:
    """Make a field for one format of an operation that gives a list, and so has no `export`."""

    def resolve(subject: object, info: Info, args: Arguments) -> str:
        return _write(run(operation, subject, info, args), format, info)

    return field(resolve, str, description, (*operation.parameters, *operation.export_parameters))


def _object_of(result: Result[Any, Any]) -> object:
    """Return what GraphQL reads: the value's record if it has one, and otherwise the value."""
    value = result.value
    holds_one = is_dataclass(result.operation.value_type) and hasattr(type(value), "record")
    return value.record if holds_one else value


def run(operation: AnyOperation, subject: object, info: Info, args: Arguments) -> Result[Any, Any]:
    info.context.budget.spend(Price(operation.cost(subject, args), operation.advice))
    result = operation.result(subject, args)
    info.context.keep(info.path, result)
    return result


def _write(result: Result[Any, Any], format: str, info: Info) -> str:
    operation = result.operation
    if format not in operation.views:
        offered = ", ".join(name.upper() for name in _TEXT if name in operation.views)
        raise invalid("format", f"here it takes one of {offered}")
    operation.check_handout(format, result.args)
    points = operation.cost_of_writing(format, result.subject, result.args)
    info.context.budget.spend(Price(points, "ask for one export or one map at a time"))
    content = operation.views[format].write(result)
    return content if isinstance(content, str) else content.decode()
