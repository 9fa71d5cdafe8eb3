"""Runs an operation and writes its result in one format, for REST and the command line."""

from typing import Any

from schema.parameters import Arguments
from service import pages
from service.operations.files import handout_cost
from service.operations.operation import Operation, universe_of


def cost_of(operation: Operation[Any, Any], format: str, subject: Any, given: Arguments) -> int:
    writing = operation.cost_of_writing(format, subject, given) + handout_cost(given)
    return operation.cost(subject, given) + (pages.cost(writing) if format == "html" else writing)


def write(
    operation: Operation[Any, Any], format: str, subject: Any, given: Arguments, root: str = ""
) -> bytes:
    """This is the last use of the subject's universe."""
    try:
        operation.check_handout(format, given)
        result = operation.result(subject, given, root)
        content = pages.write(result) if format == "html" else operation.views[format].write(result)
    finally:
        universe_of(subject).close()
    return content.encode() if isinstance(content, str) else content
