"""GraphQL's arguments, read and described by the same parameters as REST's."""

import inspect
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import GenericAlias
from typing import Annotated, Any

import strawberry

from schema import options
from schema.addresses import RegionName, WorldName
from schema.options import Parameters
from schema.parameters import Arguments, Parameter
from service.graphql.budget import CHARACTERS_PARSED, LIST_ITEM, NAME_SEARCH, PARSING
from service.graphql.context import Context, Info
from service.notes import about

# Given the parent object, where the query stands, and the field's arguments.
Resolver = Callable[[Any, Info, Arguments], object]

FILTER = "filter"  # the search's parameters make one input object

_SCALARS = {"string": str, "integer": int, "boolean": bool}


class _Default(int):
    """A number that GraphQL filled in, which counts as not given, as it does in REST."""


def field(
    resolve: Resolver,
    returns: object,
    description: str | None = None,
    parameters: Parameters = (),
    names: Mapping[str, str] = {},
) -> Any:
    """Make a field that takes these parameters. `names` renames some of them for GraphQL."""
    known = {names.get(each.name, each.name): each for each in parameters}

    def resolver(root: object, info: Info, **values: object) -> object:
        return resolve(root, info, _read(info.context, known, values))

    signature = [_argument("root", Any), _argument("info", Info)]
    for name, parameter in known.items():
        if parameter is options.FILTERS[0]:
            signature.append(_argument(FILTER, _filter_type() | None, None))
        elif not any(parameter is each for each in options.FILTERS):
            signature.append(_argument_for(name, parameter))
    resolver.__signature__ = inspect.Signature(signature)  # type: ignore[attr-defined]
    return strawberry.field(resolver, graphql_type=returns, description=description)


@cache
def enum_type(choices: type[Enum]) -> Any:
    return strawberry.enum(choices, description=about(choices))


def _read(
    context: Context, known: Mapping[str, Parameter[Any]], values: dict[str, Any]
) -> Arguments:
    if chosen := values.pop(FILTER, None):
        values |= vars(chosen)
    texts = []
    for name, value in values.items():
        if isinstance(value, list):
            joined = ",".join(value)
            context.budget.spend(LIST_ITEM, joined.count(",") + 1)  # an item may itself be a list
            texts.append((name, joined))
        elif value is not None and not isinstance(value, _Default):
            texts.append((name, str(value.value if isinstance(value, Enum) else value)))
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


def _argument(
    name: str, kind: object, default: object = inspect.Parameter.empty
) -> inspect.Parameter:
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, keyword, annotation=kind, default=default)


def _argument_for(name: str, parameter: Parameter[Any]) -> inspect.Parameter:
    kind, default = _type_of(parameter), parameter.plain_default
    if default is None and not parameter.required:
        kind |= None
    described = Annotated[kind, strawberry.argument(description=parameter.description)]  # type: ignore[valid-type]
    if parameter.required:
        return _argument(name, described)
    if type(default) is int:
        return _argument(name, described, _Default(default))
    return _argument(name, described, parameter.default if parameter.kind.enum else default)


def _type_of(parameter: Parameter[Any]) -> Any:
    kind = parameter.kind
    item = enum_type(kind.enum) if kind.enum else _SCALARS.get(kind.schema["type"], str)
    return GenericAlias(list, item) if "items" in kind.schema else item


@cache
def _filter_type() -> type:
    members: dict[str, Any] = {
        each.name: strawberry.field(default=None, description=each.description)
        for each in options.FILTERS
    }
    members["__annotations__"] = {each.name: _type_of(each) | None for each in options.FILTERS}
    made = type("WorldFilter", (), members)
    return strawberry.input(made, description="Chooses and sorts worlds.")
