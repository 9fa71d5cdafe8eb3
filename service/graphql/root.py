"""Where a query begins."""

from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

import strawberry

from schema import options
from schema.answers import UniverseSettings
from schema.atlases import NamedAtlas
from schema.parameters import Arguments, Parameter, whole
from schema.tables import Tables
from service.atlases import listing
from service.graphql.arguments import field
from service.graphql.budget import PACKED_EDIT
from service.graphql.context import Info
from service.graphql.operations import run
from service.graphql.types import TYPES, Sector, Subsector, World, operation_fields
from service.operations import subjects
from service.operations.routes import NEIGHBOURS
from worldgen.core.dice import VERSION
from worldgen.handbook import handbook
from worldgen.regions.region import Region
from worldgen.worlds.universe import Mainworld, Universe

_VERSION = Parameter(
    "version", whole(VERSION, VERSION), "The generator. The default stays 1.", default=1
)


def _region_field(address: Parameter[Any], returns: object, description: str) -> Any:
    def resolve(universe: Universe, _: Info, args: Arguments) -> Region:
        region = subjects.find_region(universe, args[address])
        return replace(region, own_name=args.get(options.REGION_NAME))

    parameters = address, options.REGION_NAME
    return field(resolve, returns, description, parameters, {address.name: "address"})


def _universe(_: object, info: Info, args: Arguments) -> Universe:
    context, key = info.context, args.get(options.ATLAS)
    context.pay_to_unpack(key)
    if packed := args.packed.get(options.EDIT.name):  # which may be far longer than the query
        context.budget.spend(PACKED_EDIT, packed.count(";") + len(packed) // 1000)
    return context.open(Universe(subjects.spec_of(args), partial(context.pay_to_read, key)))


def _neighbours(universe: Universe, info: Info, args: Arguments) -> object:
    return run(NEIGHBOURS, subjects.find_position(universe, args), info, args).value


def _world(universe: Universe, info: Info, args: Arguments) -> Mainworld | None:
    edited, hex = subjects.find_hex(universe, args)
    return (edited if edited is universe else info.context.open(edited)).world_at(hex)


_UNIVERSE = TYPES.object_type(
    UniverseSettings,
    {
        "sector": _region_field(options.SECTOR, Sector, "A sector."),
        "subsector": _region_field(options.SUBSECTOR, Subsector, "A subsector."),
        "world": field(
            _world,
            World | None,
            "A world, or null for an empty hex. With no address it is the first in hex order, or"
            " with `uwp` your own in hex 0101.",
            (options.HEX.but(required=False), options.UWP, options.NAME, options.CLIMATE),
            {options.HEX.name: "address"},
        ),
        "neighbours": field(
            _neighbours,
            TYPES.type_of(NEIGHBOURS.value_type),
            "The worlds within a jump of any hex, even an empty one, nearest first.",
            (options.HEX, *NEIGHBOURS.parameters),
            {options.HEX.name: "address"},
        ),
        **operation_fields(subjects.UNIVERSE),
    },
    name="Universe",
    reader=lambda name: attrgetter(f"settings.{name}"),
)


@strawberry.type
class Query:
    universe = field(
        _universe,
        _UNIVERSE,
        "The endless plane of worlds that a seed names.",
        (*map(options.as_published, options.UNIVERSE), _VERSION),
    )
    atlases = field(
        lambda *_: listing(), TYPES.type_of(list[NamedAtlas]), "The named atlases of this server."
    )
    rules = field(
        lambda _, info, args: handbook(args[options.RULES]),
        TYPES.type_of(Tables),
        "The tables and labels of a ruleset.",
        (options.RULES,),
    )
