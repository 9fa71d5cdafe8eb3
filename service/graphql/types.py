"""The types that are more than their records.

A world or a region is lazy: it is thrown only as far as a query asks.
"""

from dataclasses import dataclass, is_dataclass
from functools import partial
from operator import attrgetter

from graphql import GraphQLInterfaceType

from exporters.records import unsurveyed_record, world_record
from prose.worlds.notices import zone_reason_of
from schema.addresses import Hex
from schema.journeys import Stop
from schema.parameters import Arguments
from schema.regions import RegionRecord, Route, Sector, Subsector
from schema.worlds import Place, World
from service.graphql.arguments import field
from service.graphql.context import Info
from service.graphql.operations import (
    AnyOperation,
    export_of_subject,
    export_of_value,
    file_field,
    operation_fields,
)
from service.graphql.type_builder import Fields, Reader, define, record_fields, type_of
from service.operations.regions import SECTOR, SUBSECTOR
from service.operations.registry import OPERATIONS
from service.operations.routes import NEIGHBOURS
from service.operations.worlds import WORLD
from worldgen.politics.politics import allegiance_of, polity_of
from worldgen.politics.zones import zone_of
from worldgen.regions.t5 import t5_of
from worldgen.worlds.universe import Mainworld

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
_REGION_READERS: dict[str, Reader] = {
    "address": lambda region: str(region.address),
    "unsurveyed": lambda region: [*map(unsurveyed_record, region.unsurveyed)],
}


@dataclass
class RouteEnd(Place):
    """A world at which a route ends."""


def define_types() -> None:
    define(World, _world_fields)
    define(Route, _route_fields)
    for record in (RouteEnd, Stop):
        define(record, partial(_fields_with_world, record))
    for operation in OPERATIONS:
        if operation.subpath and operation.document and is_dataclass(operation.value_type):
            define(operation.value_type, partial(_fields_with_export, operation))  # type: ignore[arg-type]
    of_subsector = partial(_region_fields, SUBSECTOR)
    region = GraphQLInterfaceType("Region", of_subsector, description="A sector or a subsector.")
    define(Subsector, of_subsector, interfaces=[region])
    define(Sector, _sector_fields, interfaces=[region])


def _world_fields() -> Fields:
    def reader(name: str) -> Reader:
        return _DIRECT_READERS.get(name) or (lambda world: getattr(world_record(world), name))

    return {
        **record_fields(World, reader),
        **operation_fields(WORLD.subject),
        "jumpMap": file_field(NEIGHBOURS, "svg", "The hexes within a jump, as SVG. Editorial."),
        "export": export_of_subject(WORLD),
    }


def _route_fields() -> Fields:
    members = record_fields(Route)
    members["start"].type = members["end"].type = type_of(RouteEnd)
    return members


def _fields_with_world(record: type) -> Fields:
    def resolve(place: Place, info: Info, _: Arguments) -> Mainworld:
        return info.context.result_above(info.path).universe.world(Hex.parse(place.address))

    world = field(resolve, World, "The whole world at this address.")
    return record_fields(record) | {"world": world}


def _fields_with_export(operation: AnyOperation) -> Fields:
    return record_fields(operation.value_type) | {"export": export_of_value(operation)}


def _region_fields(operation: AnyOperation) -> Fields:
    members = record_fields(RegionRecord, lambda name: _REGION_READERS.get(name, attrgetter(name)))
    members["address"].description = "In full, like `0,0` or `A@0,0`."
    for each in members.values():
        each.extensions.clear()  # it may be refused, so it is not read directly
    return members | operation_fields(operation.subject) | {"export": export_of_subject(operation)}


def _sector_fields() -> Fields:
    subsectors = field(
        lambda sector, *_: sector.subsectors, list[Subsector], "All sixteen, A to P."
    )
    return _region_fields(SECTOR) | {"subsectors": subsectors}
