"""The types whose objects are lazy: a world or a region is thrown only as far as a query asks."""

from dataclasses import fields, is_dataclass
from operator import attrgetter
from typing import Annotated, Any

import strawberry

from exporters.records import unsurveyed_record, world_record
from prose.worlds.notices import zone_reason_of
from schema import journeys, regions, worlds
from schema.addresses import Hex
from schema.answers import AnswerToSearch
from schema.parameters import Arguments
from service.graphql.arguments import field
from service.graphql.context import Info
from service.graphql.operations import (
    AnyOperation,
    export_of_subject,
    export_of_value,
    file_field,
    operation_field,
    total_field,
)
from service.graphql.type_builder import READERS, Reader, TypeBuilder, attribute
from service.notes import about, field_notes
from service.operations import subjects
from service.operations.regions import SECTOR, SUBSECTOR
from service.operations.registry import OPERATIONS
from service.operations.routes import NEIGHBOURS
from service.operations.subjects import Subject
from service.operations.worlds import WORLD
from worldgen.politics.politics import allegiance_of, polity_of
from worldgen.politics.zones import zone_of
from worldgen.regions.t5 import t5_of
from worldgen.worlds.universe import Mainworld

TYPES = TypeBuilder()

# The fields of a world that need less than its whole record.
_DIRECT_READERS: dict[str, Reader] = {
    **{name: attrgetter(name) for name in ("address", "name", "trade_codes", "climate")},
    "t5": t5_of,
    "zone": zone_of,
    "zone_reason": zone_reason_of,
    "allegiance": allegiance_of,
    "polity": polity_of,
    "hex": attrgetter("hex.number"),
    "subsector": attrgetter("hex.letter"),
    "x": attrgetter("hex.x"),
    "y": attrgetter("hex.y"),
    "uwp": lambda world: str(world.uwp),
    "bases": attrgetter("base_names"),
}


def operation_fields(subject: Subject[Any]) -> dict[str, Any]:
    """Make a field of each operation below a subject, and another for the total of a search."""
    members = {}
    for each in OPERATIONS:
        if each.subpath and each.subject.path == subject.path:
            members[each.subpath] = operation_field(each, TYPES.type_of(each.value_type))
            if issubclass(each.answer, AnswerToSearch):
                members[f"{each.subpath}_total"] = total_field(each)
    return members


def _world_field() -> Any:
    """Make the field `world` of a record that has an address."""

    def resolve(record: worlds.Place, info: Info, _: Arguments) -> Mainworld:
        return info.context.result_above(info.path).universe.world(Hex.parse(record.address))

    return field(resolve, TYPES.type_of(worlds.World), "The whole world at this address.")


def _link_records() -> None:
    """Add the fields `world` and `export` to records. Call this before building any type."""
    TYPES.built[worlds.World] = Annotated["World", strawberry.lazy(__name__)]
    TYPES.extra_fields[journeys.Stop]["world"] = _world_field()
    end = TYPES.object_type(worlds.Place, {"world": _world_field()}, "RouteEnd")
    notes = field_notes(regions.Route)
    for name in ("start", "end"):
        read = READERS["Route", name] = attrgetter(name)
        TYPES.extra_fields[regions.Route][name] = attribute(read, end, notes.get(name))
    for operation in OPERATIONS:
        if operation.subpath and operation.document and is_dataclass(operation.value_type):
            TYPES.extra_fields[operation.value_type]["export"] = export_of_value(operation)  # type: ignore[index]


def _region_fields(record: type, operation: AnyOperation) -> dict[str, Any]:
    notes = field_notes(record) | {"address": "In full, like `0,0` or `A@0,0`."}
    readers: dict[str, Reader] = {
        "address": lambda region: str(region.address),
        "unsurveyed": lambda region: [*map(unsurveyed_record, region.unsurveyed)],
    }
    extra_fields = operation_fields(operation.subject) | {"export": export_of_subject(operation)}
    own = {
        each.name: attribute(
            readers.get(each.name, attrgetter(each.name)),
            TYPES.type_of(each.type),
            notes.get(each.name),
        )
        for each in fields(regions.RegionRecord)
        if each.name not in extra_fields
    }
    return own | extra_fields


def _region_type(record: type, operation: AnyOperation, **extra_fields: Any) -> Any:
    members = _region_fields(record, operation) | extra_fields
    members["is_type_of"] = classmethod(lambda cls, region, info: True)  # no field gives a `Region`
    return strawberry.type(type(record.__name__, (Region,), members), description=about(record))


_link_records()

World = TYPES.object_type(
    worlds.World,
    operation_fields(subjects.WORLD)
    | {
        "jump_map": file_field(NEIGHBOURS, "svg", "The hexes within a jump, as SVG. Editorial."),
        "export": export_of_subject(WORLD),
    },
    reader=lambda name: (
        _DIRECT_READERS.get(name) or (lambda world: getattr(world_record(world), name))
    ),
)
Region = strawberry.interface(
    type("Region", (), _region_fields(regions.Subsector, SUBSECTOR)),
    description="A sector or a subsector.",
)
Subsector = _region_type(regions.Subsector, SUBSECTOR)
Sector = _region_type(
    regions.Sector,
    SECTOR,
    subsectors=attribute(attrgetter("subsectors"), list[Subsector], "All sixteen, A to P."),  # type: ignore[valid-type]
)
