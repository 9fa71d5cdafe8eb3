"""GraphQL's arguments, read and described by the same parameters as REST's."""

from enum import Enum
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import strawberry

from exporters.formats import FORMATS
from schema import choices, options
from schema.filters import Filters
from schema.parameters import Arguments, Parameter
from service.graphql.mirror import graphql_type

T = TypeVar("T")


def read(parameter: Parameter[T], value: object, name: str | None = None) -> T:
    """A value that is required or has a default. `name` is the argument's, where it differs."""
    parameter = parameter.but(name=name or parameter.name)
    return read_all((parameter,), {parameter.name: value})[parameter]


def read_all(parameters: options.Parameters, values: dict[str, Any]) -> Arguments:
    texts = [
        (name, ",".join(value) if isinstance(value, list) else str(value))
        for name, value in values.items()
        if value is not None
    ]
    return Arguments().read({parameter.name: parameter for parameter in parameters}, texts)


def read_filters(given: "WorldFilter | None") -> Filters:
    return options.filters(read_all(options.FILTERS, vars(given))) if given else Filters()


def _about(parameter: Parameter[Any]) -> Any:
    return strawberry.argument(description=parameter.description)


def _filter_type() -> type:
    types = {"string": str, "integer": int, "array": list[str]}
    members: dict[str, Any] = {
        each.name: strawberry.field(default=None, description=each.description)
        for each in options.FILTERS
    }
    members["__annotations__"] = {
        each.name: types[each.kind.schema["type"]] | None for each in options.FILTERS
    }
    return strawberry.input(
        type("WorldFilter", (), members), description="Chooses and sorts worlds."
    )


for choice in vars(choices).values():
    if getattr(choice, "__module__", None) == choices.__name__:
        graphql_type(choice)

if TYPE_CHECKING:

    class WorldFilter: ...

    class Format(Enum): ...

else:
    WorldFilter = _filter_type()
    Format = strawberry.enum(
        Enum("Format", {name.upper(): name for name in FORMATS if not FORMATS[name].binary}),
        description="A format of text. Each type has those that its REST resource has.",
    )

Seed = Annotated[str, _about(options.SEED)]
Edit = Annotated[str | None, _about(options.EDIT)]
SectorAddress = Annotated[str, _about(options.SECTOR)]
SubsectorAddress = Annotated[str, _about(options.SUBSECTOR)]
WorldAddress = Annotated[str | None, _about(options.HEX)]
RegionName = Annotated[str | None, _about(options.REGION_NAME)]
Name = Annotated[str | None, _about(options.NAME)]
Uwp = Annotated[str | None, _about(options.UWP)]
Climate = Annotated[str | None, _about(options.CLIMATE)]
Date = Annotated[str, _about(options.DATE)]
Days = Annotated[int, _about(options.DAYS)]
Place = Annotated[str | None, _about(options.PLACE)]
Radius = Annotated[int, _about(options.RADIUS)]
To = Annotated[str, _about(options.TO)]
Jump = Annotated[int | None, _about(options.JUMP)]
