"""Sectors and subsectors, and searches of their worlds."""

from dataclasses import replace

from exporters import markdown, metadata, png, sec, tab
from exporters.maps import draw_map
from exporters.views.notebooks import notebook
from exporters.views.world_tables import region_table, worlds_table
from schema import options
from schema.answers import SectorAnswer, SubsectorAnswer, WorldsAnswer
from schema.errors import Code
from schema.parameters import Arguments
from schema.sheets import RegionSheet
from service import sheets
from service.operations import subjects
from service.operations.operation import Cost, Operation, Result, View, flat
from worldgen.region import Region
from worldgen.search import select
from worldgen.worlds.mainworld import Mainworld


def per_hex(points: int) -> Cost[Region]:
    return lambda region, _: points * region.address.area.size


def _as_asked(region: Region, arguments: Arguments) -> Region:
    name = arguments.get(options.REGION_NAME) or region.own_name
    return Region(region.universe, region.address, name, arguments[options.ROUTES])


def _sheet(result: Result[Region, Region]) -> RegionSheet:
    return sheets.of_region(result.value, result.arguments[options.STYLE])


SUBSECTOR: Operation[Region, Region] = Operation(
    name="Subsector",
    subject=subjects.SUBSECTOR,
    summary="A subsector, with its worlds and routes",
    parameters=(options.REGION_NAME,),
    run=_as_asked,
    answer=SubsectorAnswer,
    problems=(Code.TOO_COSTLY,),
    cost=flat(0),
    writing_cost=per_hex(100),
    advice="ask for one export at a time",
    table=lambda _, region: region_table(region),
    files={
        "sec": View(lambda result: sec.write(result.value)),
        "tab": View(lambda result: tab.write(result.value)),
        "xml": View(lambda result: metadata.write(result.value)),
        "md": View(lambda result: markdown.write(notebook(result.value))),
        "svg": View(lambda result: draw_map(_sheet(result)), per_hex(250)),
        "png": View(lambda result: png.render_png(_sheet(result)), per_hex(1500)),
    },
    file_parameters=(options.ROUTES, options.STYLE),
    has_page=True,
)

SECTOR = replace(
    SUBSECTOR,
    name="Sector",
    subject=subjects.SECTOR,
    summary="A sector, with its worlds and routes",
    answer=SectorAnswer,
)


def _search(region: Region, arguments: Arguments) -> list[Mainworld]:
    return select(region.universe, region.worlds, options.filters(arguments))


SEARCHES = tuple(
    Operation(
        name=f"{subject.name}Worlds",
        subject=subject,
        below="worlds",
        summary=f"Search a {subject.name.lower()}'s worlds, which come in hex order unless sorted",
        parameters=options.FILTERS,
        run=_search,
        answer=WorldsAnswer,
        cost=per_hex(8),
        writing_cost=per_hex(80),
        advice="ask for one sector at a time, or for a few subsectors",
        table=lambda _, worlds: worlds_table(worlds),
    )
    for subject in subjects.REGIONS
)
