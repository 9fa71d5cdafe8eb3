"""Charges the budget for every field, and reads a record's own fields directly.

graphql-core spends ten times as long on finding and checking a field as on reading it. A record's
attribute takes no arguments, already has its type and cannot fail, so it needs none of that.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from graphql import GraphQLEnumType, GraphQLObjectType, get_named_type
from graphql.execution import Executor
from graphql.pyutils import Path

from service.graphql.budget import Budget, Work
from service.graphql.mirror import ATTRIBUTES

CHARACTERS_PER_VALUE = 50

Reader = Callable[[Any], Any]
Fields = dict[str, Any]  # by the name that it has in the answer, each place that asks for a field


class CountingExecutor(Executor[Any]):
    def __init__(self, *args: Any, operation_extensions: object = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._readers: dict[int, dict[str, Reader | None]] = {}

    def execute_fields(
        self, parent: GraphQLObjectType, source: object, path: Any, fields: Fields, position: Any
    ) -> dict[str, Any]:
        budget: Budget = self.context_value
        results, values = {}, 2 + len(fields)
        for name, read in self._readers_of(parent, fields).items():
            if read:
                results[name] = value = read(source)
                if type(value) is str:
                    values += len(value) // CHARACTERS_PER_VALUE
            else:
                budget.spend(Work.RESOLVER)
                below = Path(path, name, parent.name)
                results[name] = self.execute_field(parent, source, fields[name], below, position)
        budget.spend(Work.VALUE, values)
        return results

    def handle_field_error(self, *args: Any) -> None:
        self.context_value.spend(Work.ERROR)
        super().handle_field_error(*args)

    def _readers_of(self, parent: GraphQLObjectType, fields: Fields) -> dict[str, Reader | None]:
        # The base class keeps each set of fields for as long as the query runs, so no id is reused.
        if id(fields) not in self._readers:
            self._readers[id(fields)] = {
                name: self._reader(parent, fields[name]) for name in fields
            }
        return self._readers[id(fields)]

    def _reader(self, parent: GraphQLObjectType, asking: Any) -> Reader | None:
        field = asking[0].node.name.value
        if (attribute := ATTRIBUTES.get((parent.name, field))) is None:
            return None
        read, kind = attrgetter(attribute), get_named_type(parent.fields[field].type)
        if isinstance(kind, GraphQLEnumType):
            return lambda source: (member := read(source)) and member.name
        if not isinstance(kind, GraphQLObjectType):
            return read
        fields = self.collect_subfields(kind, asking).grouped_field_set

        def select(record: object) -> object:
            if isinstance(record, list):
                return [select(each) for each in record]
            return record and self.execute_fields(kind, record, None, fields, None)

        return lambda source: select(read(source))
