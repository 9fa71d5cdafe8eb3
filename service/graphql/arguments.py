"""GraphQL's arguments, read and described by the same parameters as REST's."""

from collections.abc import Callable, Mapping
from types import GenericAlias
from typing import Any

from graphql import (
    GraphQLArgument,
    GraphQLField,
    GraphQLInputField,
    GraphQLInputObjectType,
    Undefined,
)

from schema import options
from schema.addresses import RegionName, WorldName
from schema.options import Parameters
from schema.parameters import Arguments, Parameter
from service.graphql.budget import CHARACTERS_PARSED, LIST_ITEM, NAME_SEARCH, PARSING
from service.graphql.context import Context, Info
from service.graphql.type_builder import camel_case, type_of

# Given the parent object, where the query stands, and the field's arguments.
Resolver = Callable[[Any, Info, Arguments], object]

FILTER = "filter"  # the search's parameters make one input object

_SCALARS = {"integer": int, "boolean": bool}


class _Default(int):
    """A number that GraphQL filled in, which counts as not given, as it does in REST."""


def field(
    resolve: Resolver,
    returns: object,
    description: str,
    parameters: Parameters = (),
    names: Mapping[str, str] = {},
) -> GraphQLField:
    """Make a field that takes these parameters. `names` renames some of them for GraphQL."""
    known = {names.get(each.name, each.name): each for each in parameters}

    def resolver(root: object, info: Info, **values: object) -> object:
        return resolve(root, info, _read(info.context, known, values))

    arguments = {}
    for name, parameter in known.items():
        if parameter in options.FILTERS:
            arguments[FILTER] = GraphQLArgument(_WORLD_FILTER, None)
        else:
            arguments[camel_case(name)] = GraphQLArgument(**_described(name, parameter))
    return GraphQLField(type_of(returns), arguments, resolver, description=description)


def _read(
    context: Context, known: Mapping[str, Parameter[Any]], values: dict[str, Any]
) -> Arguments:
    values |= values.pop(FILTER, None) or {}
    texts = []
    for name, value in values.items():
        if isinstance(value, list):
            joined = ",".join(value)
            context.budget.spend(LIST_ITEM, joined.count(",") + 1)  # an item may itself be a list
            texts.append((name, joined))
        elif value is not None and not isinstance(value, _Default):
            texts.append((name, str(value)))
    key = (id(known), *texts)
    if (args := context.parsed.get(key)) is None:
        # A text that is refused is parsed again for each field.
        context.budget.spend(PARSING, sum(len(text) for _, text in texts) // CHARACTERS_PARSED)
        args = context.parsed[key] = Arguments().read(known, texts)
    context.budget.spend(NAME_SEARCH, sum(map(_names_in, args.values.values())))
    return args


def _names_in(value: object) -> int:
    """Count the places that an argument gives by name, and not by hex or letter."""
    if isinstance(value, WorldName | RegionName):
        return int(len(value.name) > 1 or isinstance(value, WorldName))
    return sum(isinstance(each, WorldName) for each in value) if type(value) is tuple else 0


def _described(name: str, parameter: Parameter[Any]) -> dict[str, Any]:
    """Describe a parameter as an argument, or as a field of an input object."""
    schema, default = parameter.kind.schema, parameter.plain_default
    kind: Any = parameter.kind.enum or _SCALARS.get(schema["type"], str)
    if "items" in schema:
        kind = GenericAlias(list, kind)
    if type(default) is int:
        default = _Default(default)
    return {
        "type_": type_of(kind | None if default is None and not parameter.required else kind),
        "default_value": Undefined if parameter.required else default,
        "description": parameter.description,
        "out_name": name,
    }


_WORLD_FILTER = GraphQLInputObjectType(
    "WorldFilter",
    {camel_case(it.name): GraphQLInputField(**_described(it.name, it)) for it in options.FILTERS},
    description="Chooses and sorts worlds.",
)
