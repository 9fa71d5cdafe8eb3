"""GraphQL types made from the records, so that the two APIs cannot drift apart."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from enum import Enum
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from graphql import (
    GraphQLBoolean,
    GraphQLEnumType,
    GraphQLField,
    GraphQLFloat,
    GraphQLInt,
    GraphQLInterfaceType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLScalarType,
    GraphQLString,
)

from service.notes import about, field_notes

Fields = dict[str, GraphQLField]
Reader = Callable[[Any], Any]

READER = "reader"  # in the extensions of a field that takes no arguments and cannot fail
WIDE = {"inhabitants", "rural", "km"}  # GraphQL's Int has 32 bits, which these overflow

_ECMA = "https://ecma-international.org/wp-content/uploads/ECMA-404_2nd_edition_december_2017.pdf"
_TYPES: dict[type, Any] = {
    str: GraphQLString,
    int: GraphQLInt,
    float: GraphQLFloat,
    bool: GraphQLBoolean,
    dict: GraphQLScalarType("JSON", description="Any JSON value.", specified_by_url=_ECMA),
}


def type_of(kind: Any) -> Any:
    """Return the type for an annotation. A record that is not yet defined gets its own fields."""
    if isinstance(kind, UnionType):
        return type_of(get_args(kind)[0]).of_type
    if get_origin(kind) in (list, tuple):
        return GraphQLNonNull(GraphQLList(type_of(get_args(kind)[0])))
    if (kind := get_origin(kind) or kind) not in _TYPES:
        if issubclass(kind, Enum):
            _TYPES[kind] = GraphQLEnumType(kind.__name__, kind, description=about(kind))
        else:
            define(kind, lambda: record_fields(kind))
    return GraphQLNonNull(_TYPES[kind])


def define(
    record: type,
    members: Callable[[], Fields],
    name: str = "",
    interfaces: Sequence[GraphQLInterfaceType] = (),
) -> None:
    """Give a record its type. Its fields are made with the schema, so they may form cycles."""
    _TYPES[record] = GraphQLObjectType(
        name or record.__name__, members, interfaces, description=about(record)
    )


def record_fields(record: type, reader: Callable[[str], Reader] = attrgetter) -> Fields:
    """Make a record's fields. `reader` reads one from an object that stands for the record."""
    notes = field_notes(record)
    return {
        camel_case(each.name): attribute(
            reader(each.name),
            _widened(each.type) if each.name in WIDE else each.type,
            notes.get(each.name),
        )
        for each in fields(record)
    }


def attribute(read: Reader, kind: object, description: str | None) -> GraphQLField:
    return GraphQLField(
        type_of(kind),
        resolve=lambda source, _: read(source),
        description=description,
        extensions={READER: read},
    )


def camel_case(name: str) -> str:
    return re.sub("_(.?)", lambda found: found[1].upper(), name)


def _widened(kind: Any) -> Any:
    return float | None if NoneType in get_args(kind) else float
