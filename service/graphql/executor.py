"""Charges the budget for every field, and reads a record's own fields directly.

graphql-core spends ten times as long on finding and checking a field as on reading it. A record's
attribute takes no arguments, already has its type and cannot fail, so it needs none of that. A
test compares this executor with the stock one on generated queries.
"""

from functools import partial
from typing import Any

from graphql import (
    GraphQLEnumType,
    GraphQLObjectType,
    get_named_type,
    get_nullable_type,
    introspection_types,
)
from graphql.execution import Executor
from graphql.pyutils import Path

from service.graphql.budget import ERROR, NEW_WORLD, RESOLVER, VALUE, Budget
from service.graphql.type_builder import READERS, Reader
from worldgen.worlds.universe import Mainworld

CHARACTERS_PER_VALUE = 50

_PLAIN_INTROSPECTION = {
    "name", "description", "kind", "type", "ofType", "isDeprecated", "deprecationReason"
}  # fmt: skip

Fields = dict[str, Any]  # by the name that it has in the answer, each place that asks for a field

# The schema's account of itself is read directly too, or it alone would spend a whole budget.
_INTROSPECTING: dict[tuple[str, str], Reader] = {
    (kind.name, name): partial(field.resolve, _info=None)
    for kind in introspection_types.values()
    if isinstance(kind, GraphQLObjectType)
    for name, field in kind.fields.items()
    if name in _PLAIN_INTROSPECTION
}


class CountingExecutor(Executor[Any]):
    def __init__(self, *args: Any, operation_extensions: object = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._budget: Budget = self.context_value.budget
        self._readers: dict[int, dict[str, Reader | None]] = {}
        self._paid_for: set[Mainworld] = self.context_value.worlds_paid_for

    def execute_fields(
        self, parent: GraphQLObjectType, source: object, path: Any, fields: Fields, position: Any
    ) -> dict[str, Any]:
        if type(source) is Mainworld and source not in self._paid_for:
            self._budget.spend(NEW_WORLD)
            self._paid_for.add(source)
        results, values = {}, 2 + len(fields)
        for name, read in self._readers_of(parent, fields).items():
            if read:
                results[name] = value = read(source)
                if type(value) is str:
                    values += len(value) // CHARACTERS_PER_VALUE
            else:
                self._budget.spend(RESOLVER)
                below = Path(path, name, parent.name)
                results[name] = self.execute_field(parent, source, fields[name], below, position)
        self._budget.spend(VALUE, values)
        return results

    def complete_list_value(self, *args: Any) -> Any:
        """Read a resolver's list, like a sector's worlds, directly if its fields allow that."""
        listed, field_details, _, _, items, _ = args
        if isinstance(kind := get_nullable_type(listed.of_type), GraphQLObjectType):
            unpaid = {item for item in items if type(item) is Mainworld} - self._paid_for
            self._budget.spend(NEW_WORLD, len(unpaid))
            self._paid_for |= unpaid
            if select := self._selector(kind, field_details):
                return [None if item is None else select(item) for item in items]
        return super().complete_list_value(*args)

    def handle_field_error(self, *args: Any) -> None:
        self._budget.spend(ERROR)
        super().handle_field_error(*args)

    def _readers_of(self, parent: GraphQLObjectType, fields: Fields) -> dict[str, Reader | None]:
        # The base class keeps each set of fields for as long as the query runs, so no id is reused.
        if id(fields) not in self._readers:
            self._readers[id(fields)] = {
                name: self._reader(parent, fields[name]) for name in fields
            }
        return self._readers[id(fields)]

    def _reader(self, parent: GraphQLObjectType, field_details: Any) -> Reader | None:
        """Return a function that reads a field, or None if it or a subfield has a resolver."""
        field = field_details[0].node.name.value
        if field == "__typename":
            return lambda _: parent.name
        if (read := READERS.get(key := (parent.name, field)) or _INTROSPECTING.get(key)) is None:
            return None
        kind = get_named_type(parent.fields[field].type)
        if isinstance(kind, GraphQLEnumType):
            return lambda source: _each(_name_of, read(source))
        if not isinstance(kind, GraphQLObjectType):
            return read
        select = self._selector(kind, field_details)
        return select and (lambda source: _each(select, read(source)))

    def _selector(self, kind: GraphQLObjectType, field_details: Any) -> Reader | None:
        """Return a function that reads an object's selected fields, unless one has a resolver."""
        fields = self.collect_subfields(kind, field_details).grouped_field_set
        if not all(self._readers_of(kind, fields).values()):
            return None
        return lambda record: self.execute_fields(kind, record, None, fields, None)


def _name_of(member: Any) -> str:
    return str(member.name)


def _each(convert: Reader, value: object) -> object:
    if isinstance(value, list) or type(value) is tuple:  # a NamedTuple is a record
        return [_each(convert, each) for each in value]
    return None if value is None else convert(value)
