"""GraphQL types made from the records, so that the two APIs cannot drift apart."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import fields
from enum import Enum
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

import strawberry
from strawberry.scalars import JSON
from strawberry.utils.str_converters import to_camel_case

from service.graphql.arguments import enum_type
from service.notes import about, field_notes

Reader = Callable[[Any], Any]

# GraphQL's Int has 32 bits, which these overflow.
WIDE = {"inhabitants", "rural", "km"}

# By type and field: how to read those that take no arguments and cannot fail.
READERS: dict[tuple[str, str], Reader] = {}


class TypeBuilder:
    """Makes each record's type once, when a field first needs it."""

    def __init__(self) -> None:
        self.built: dict[type, Any] = {}
        # By record: fields beyond its own, or in their place. Fill this before asking for a type.
        self.extra_fields: defaultdict[type, dict[str, Any]] = defaultdict(dict)

    def type_of(self, kind: Any) -> Any:
        if isinstance(kind, UnionType):
            return self.type_of(get_args(kind)[0]) | None
        if get_origin(kind) in (list, tuple):
            return list[self.type_of(get_args(kind)[0])]  # type: ignore[misc]
        if get_origin(kind) is dict:
            return JSON
        if issubclass(kind, Enum):
            return enum_type(kind)
        if kind.__module__ == "builtins":
            return kind
        if kind not in self.built:
            self.built[kind] = self.object_type(kind, self.extra_fields[kind])
        return self.built[kind]

    def object_type(
        self,
        record: type,
        extra_fields: Mapping[str, Any],
        name: str | None = None,
        reader: Callable[[str], Reader] = attrgetter,
    ) -> Any:
        """Build a record's type. `reader` reads a field from an object that is no such record."""
        name, notes = name or record.__name__, field_notes(record)
        members = {}
        for field in fields(record):
            if field.name not in extra_fields:
                public = to_camel_case(field.name.rstrip("_"))
                read = READERS[name, public] = reader(field.name)
                kind = self.type_of(_widened(field.type) if field.name in WIDE else field.type)
                note = notes.get(field.name)
                members[field.name] = (
                    # Strawberry reads an attribute by itself.
                    strawberry.field(name=public, graphql_type=kind, description=note)
                    if reader is attrgetter
                    else attribute(read, kind, note, public)
                )
        namespace = members | dict(extra_fields)
        # Annotating every field keeps those with and without resolvers in their order.
        namespace["__annotations__"] = dict.fromkeys(namespace, object)
        return strawberry.type(type(name, (), namespace), description=about(record))


def attribute(read: Reader, kind: object, description: str | None, name: str | None = None) -> Any:
    def resolver(root: object) -> object:
        return read(root)

    return strawberry.field(resolver, name=name, graphql_type=kind, description=description)


def _widened(kind: Any) -> Any:
    return float | None if NoneType in get_args(kind) else float
