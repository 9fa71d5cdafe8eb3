"""The records' docstrings, as descriptions for OpenAPI and GraphQL."""

import ast
import inspect
import sys
from dataclasses import is_dataclass
from functools import cache
from itertools import pairwise


def about(thing: object) -> str:
    return " ".join((thing.__doc__ or "").split())


def field_notes(record: type) -> dict[str, str]:
    """The docstrings under a record's fields, which Python itself does not keep."""
    notes = {}
    for cls in filter(is_dataclass, reversed(record.__mro__)):
        for statement, following in pairwise(_classes(cls.__module__)[cls.__name__].body):
            match statement, following:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                    notes[name] = " ".join(note.split())
    return notes


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    statements = ast.parse(inspect.getsource(sys.modules[module])).body
    return {node.name: node for node in statements if isinstance(node, ast.ClassDef)}
