"""GraphQL types made from the records, so that the two APIs cannot drift apart."""

from collections.abc import Callable
from dataclasses import fields
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, cast, get_args, get_origin

import strawberry
from strawberry.utils.str_converters import to_camel_case

from service.notes import about, field_notes

T = TypeVar("T")

# GraphQL's Int has 32 bits, which a population overflows.
RETYPED = {"inhabitants": float | None}

# By type and field: the attributes that hold their answer, and need no resolver.
ATTRIBUTES: dict[tuple[str, str], str] = {}


def mirrors(record: type, name: str | None = None) -> Callable[[type[T]], type[T]]:
    """Make a class a GraphQL type with all of a record's fields, beside or under its own."""

    def decorate(cls: type[T]) -> type[T]:
        notes, construct = field_notes(record), cls.__init__
        annotations = {}
        for field in fields(record):
            if hasattr(cls, field.name):
                continue
            kind: Any = RETYPED.get(field.name, field.type)
            annotations[field.name] = graphql_type(kind)
            setattr(cls, field.name, strawberry.field(description=notes.get(field.name)))
            ATTRIBUTES[name or record.__name__, to_camel_case(field.name)] = field.name
        cls.__annotations__ = annotations
        made = strawberry.type(cls, name=name or record.__name__, description=about(record))
        made.__init__ = construct  # type: ignore[method-assign]  # not the dataclass's
        return made

    return decorate


def resolver(description: str | None = None, record: object = None) -> Callable[[T], T]:
    """Make a method a field. One that returns records says which, to get their GraphQL type."""
    made = strawberry.field(description=description, graphql_type=record and graphql_type(record))
    return cast(Callable[[T], T], made)


@cache
def graphql_type(kind: Any) -> Any:
    if isinstance(kind, UnionType):
        return graphql_type(get_args(kind)[0]) | None
    if get_origin(kind) in (list, tuple):
        return list[graphql_type(get_args(kind)[0])]  # type: ignore[misc]
    if issubclass(kind, Enum):
        return strawberry.enum(kind, description=about(kind))
    return mirrors(kind)(type(kind.__name__, (), {})) if kind.__module__ != "builtins" else kind
