"""The formats that a page offers. A format appears as soon as the operation has a view for it."""

from typing import Any

from exporters.formats import FORMATS
from service.operations.operation import Operation


def downloads(operation: Operation[Any, Any]) -> dict[str, str]:
    """Each format, and what it is good for."""
    return {name: FORMATS[name].purpose for name in operation.views}
