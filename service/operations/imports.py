"""A user's sector file, read as an atlas of one sector."""

from dataclasses import replace

import orjson

from readers import read_sector_file
from schema import options
from schema.addresses import SubsectorAddress
from schema.answers import ImportAnswer
from schema.atlases import Atlas
from schema.errors import Code
from schema.given import FileWarning
from schema.parameters import Arguments
from schema.regions import Sector, Subsector
from service.operations.operation import Result, View
from service.operations.regions import SECTOR
from service.operations.subjects import Subject, origin_of
from worldgen.region import Region
from worldgen.universe import Universe


def warnings_of(region: Region) -> list[FileWarning]:
    file = region.universe.file(region.sector)
    return list(file.warnings) if file else []


def _read(arguments: Arguments) -> Region:
    place, strict = arguments.get(options.FILE_SECTOR), arguments[options.STRICT]
    file = read_sector_file(arguments.body, place, strict)
    universe = Universe(replace(origin_of(arguments), atlas=Atlas({file.sector: file})))
    letter = arguments.get(options.FILE_SUBSECTOR)
    return Region(universe, SubsectorAddress(file.sector, letter) if letter else file.sector)


def _write_json(result: Result[Region, Region]) -> bytes:
    region = result.value
    asked = region.record
    if isinstance(asked, Subsector):
        whole = Region(region.universe, region.sector)
        parts = (
            asked.worlds,
            asked.routes,
            whole.adjacent,
            asked.unsurveyed,
            asked.polities,
            asked.borders,
        )
        sector, part = Sector(str(whole.address), whole.name, *parts, whole.subsector_places), asked
    else:
        sector, part = asked, None
    return orjson.dumps(ImportAnswer(result.universe.settings, sector, part, warnings_of(region)))


UPLOAD = Subject(
    "Import",
    "/imports",
    (
        options.SEED,
        options.RULES,
        options.CLIMATES,
        options.POLITICS,
        options.FILE_SECTOR,
        options.FILE_SUBSECTOR,
        options.STRICT,
    ),
    _read,
    (Code.TOO_LARGE, Code.UNREADABLE_FILE),
    upload=True,
)

IMPORT = replace(
    SECTOR,  # hence importSector and convertSector
    subject=UPLOAD,
    summary="Your own sector file, with climate, descriptions and routes",
    answer=ImportAnswer,
    files={**SECTOR.files, "json": View(_write_json)},
)
