"""Runs an operation and writes its result in one format, for REST and the command line."""

from typing import Any

from schema.parameters import Arguments
from service.operations.operation import Operation, universe_of
from service.pages.page import is_blank
from service.pages.results import write_page
from worldgen.regions.region import Region

_POLITIES = 15_000  # points, to throw those around a region. GraphQL pays for each as it goes.
_FRAME = 20_000  # for a page's forms and a small map


def cost_of(operation: Operation[Any, Any], format: str, subject: Any, args: Arguments) -> int:
    is_page = format == "html"
    if is_page and is_blank(operation, args):
        return _FRAME
    finding = operation.cost(subject, args)
    writing = operation.cost_of_writing(format, subject, args)
    if is_page:  # which is estimated from the same result as data
        return _FRAME + finding + 6 * writing
    has_polities = isinstance(subject, Region) and subject.universe.spec.politics
    return finding + writing + _POLITIES * has_polities


def write(
    operation: Operation[Any, Any], format: str, subject: Any, args: Arguments, root: str = ""
) -> bytes:
    """Run an operation and write its result. This is the last use of the subject's universe."""
    try:
        operation.check_handout(format, args)
        content = (
            write_page(operation, subject, args, root)
            if format == "html"
            else operation.views[format].write(operation.result(subject, args))
        )
    finally:
        universe_of(subject).close()
    return content.encode() if isinstance(content, str) else content
