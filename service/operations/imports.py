"""A user's sector file, read as an atlas of one sector."""

from dataclasses import replace
from typing import Any

import orjson

from exporters.json import writable_region
from readers import read_sector_file
from readers.packed import pack
from readers.upload import Upload
from schema import options
from schema.addresses import SubsectorAddress
from schema.answers import ImportAnswer
from schema.atlases import Atlas
from schema.errors import Code
from schema.given import FileWarning, SectorFile
from schema.limits import PACKED_LENGTH
from schema.parameters import Arguments
from schema.regions import Adjacent, Sector, Subsector
from service.operations.operation import Result, View
from service.operations.regions import SECTOR
from service.operations.subjects import Subject, origin_of
from worldgen.region import Region
from worldgen.rulesets import RULESETS
from worldgen.universe import Universe

_TOO_LARGE_TO_PACK = FileWarning(
    None,
    "too_large_to_pack",
    f"The sector packs into more than {PACKED_LENGTH:,} characters, so it can have no address."
    " Serve it as a named atlas: spacelanes serve --atlas NAME=PATH.",
)


def warnings_of(region: Region) -> list[FileWarning]:
    file = region.universe.file(region.sector)
    return list(file.warnings) if file else []


def _read(arguments: Arguments) -> Region:
    origin, letter = origin_of(arguments), arguments.get(options.FILE_SUBSECTOR)
    place, strict = arguments.get(options.FILE_SECTOR), arguments[options.STRICT]
    worlds, xml = Upload.parse(arguments.body)
    file = read_sector_file(worlds, place, strict, xml, RULESETS[origin.rules].pirates)
    key = pack(_renamed(file, letter, arguments.get(options.REGION_NAME)))
    if key is None:
        file = replace(file, warnings=(_TOO_LARGE_TO_PACK, *file.warnings))
    universe = Universe(replace(origin, atlas=Atlas({file.sector: file}, key)))
    return Region(universe, SubsectorAddress(file.sector, letter) if letter else file.sector)


def _renamed(file: SectorFile, letter: str | None, name: str | None) -> SectorFile:
    """The name that an import is given stays with its atlas."""
    if name and letter:
        return replace(file, subsector_names={**file.subsector_names, letter: name})
    return replace(file, name=name or file.name)


def _write_json(result: Result[Region, Region]) -> bytes:
    region = result.value
    asked = replace(writable_region(region), adjacent=Adjacent(None, None, None, None))
    if isinstance(asked, Subsector):
        whole = Region(region.universe, region.sector)
        narrowed: dict[str, Any] = vars(asked) | {"address": str(whole.address), "name": whole.name}
        sector, part = Sector(**narrowed, subsectors=whole.subsector_places), asked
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
