"""A user's sector file, read as an atlas of one sector."""

from dataclasses import replace
from typing import Any

import orjson

from exporters.records import region_record
from readers import read_sector_file
from readers.origin import read_origin
from readers.packed import pack
from readers.save_file import is_save_file
from readers.upload import Upload
from schema import options
from schema.addresses import SubsectorAddress
from schema.answers import ImportAnswer
from schema.atlases import Atlas
from schema.errors import Code, RefusalError
from schema.limits import PACKED_LENGTH
from schema.parameters import Arguments
from schema.regions import Adjacent, Sector, Subsector
from schema.sector_files import FileWarning, SectorFile
from service.operations.campaigns import Packing, with_history
from service.operations.operation import Result, View
from service.operations.regions import SECTOR
from service.operations.replacing import edit_warnings, only_file, with_old_metadata
from service.operations.subjects import Subject, spec_of
from worldgen.editions.registry import RULESETS
from worldgen.regions.region import Region
from worldgen.worlds.universe import Universe

_OPTIONS = [each for each in options.UNIVERSE[1:] if each not in (options.EDIT, options.ATLAS)]
# A file holds what these made of its worlds, so they are not taken from it.
_OF_SURROUNDINGS = (options.DENSITY, options.POLITICS, options.BEYOND)
_TOO_LARGE_TO_PACK = FileWarning(
    None,
    "too_large_to_pack",
    f"The sector packs into more than {PACKED_LENGTH:,} characters, so it can have no address."
    " Serve it as a named atlas: spacelanes serve --atlas NAME=PATH.",
)


def warnings_of(region: Region) -> list[FileWarning]:
    file = region.universe.file(region.sector)
    return list(file.warnings) if file else []


def _read(args: Arguments) -> Region:
    """Read the file as the atlas of a seed, or in place of the atlas of a campaign."""
    worlds, xml = upload = Upload.parse(args.body)
    if is_save_file(worlds):
        raise RefusalError(Code.UNREADABLE_FILE, "This is a save file. POST it to /campaigns.")
    origin = read_origin(upload)
    spec = spec_of(args if args.packed else _options_of(origin) | args)
    letter, old = args.get(options.FILE_SUBSECTOR), only_file(spec)
    place = args.get(options.FILE_SECTOR) or (old.sector if old else None)
    file = read_sector_file(worlds, place, args[options.STRICT], xml, RULESETS[spec.rules].pirates)
    if old and xml is None:
        file = with_old_metadata(file, old)
    key = pack(_renamed(file, letter, args.get(options.REGION_NAME)))

    def universe_of(file: SectorFile) -> Universe:
        return with_history(
            replace(spec, atlas=Atlas({file.sector: file}, key)), spec.edits.history
        )

    universe = universe_of(file)
    if further := [
        *([_TOO_LARGE_TO_PACK] if key is None else []),
        *_seed_warnings(origin.get(options.SEED.name), spec.seed),
        *edit_warnings(spec, universe),
    ]:
        universe = universe_of(replace(file, warnings=(*further, *file.warnings)))
    return Region(universe, SubsectorAddress(file.sector, letter) if letter else file.sector)


def _options_of(origin: dict[str, str]) -> Arguments:
    """Read the options that a file names. One that this server does not know refuses it."""
    known = [each for each in _OPTIONS if each not in _OF_SURROUNDINGS]
    try:
        return Arguments.of(known, ((each.name, origin.get(each.name, "")) for each in known))
    except RefusalError as refusal:
        detail = f"The file names an option that cannot be read. {refusal}"
        raise RefusalError(Code.UNREADABLE_FILE, detail) from None


def _seed_warnings(made_with: str | None, seed: str) -> list[FileWarning]:
    if made_with in (None, seed):
        return []
    detail = (
        f"The file was made with the seed {made_with!r:.80}, and is read with {seed!r}. So its"
        " lanes, weather, people and whatever else it does not list will differ."
    )
    return [FileWarning(None, "other_seed", detail)]


def _renamed(file: SectorFile, letter: str | None, name: str | None) -> SectorFile:
    """Give the file the name that its import was given, so that its atlas keeps it."""
    if name and letter:
        return replace(file, subsector_names={**file.subsector_names, letter: name})
    return replace(file, name=name or file.name)


def _write_json(result: Result[Region, Region]) -> bytes:
    region = result.value
    asked = replace(region_record(region), adjacent=Adjacent(None, None, None, None))
    if isinstance(asked, Subsector):
        whole = Region(region.universe, region.sector)
        narrowed: dict[str, Any] = vars(asked) | {"address": str(whole.address), "name": whole.name}
        sector, part = Sector(**narrowed, subsectors=whole.subsector_places), asked
    else:
        sector, part = asked, None
    settings, packing = result.universe.settings, Packing(result.universe)
    token = packing.token if settings.atlas and packing.share_used() <= 1 else None
    return orjson.dumps(ImportAnswer(settings, sector, part, warnings_of(region), token))


UPLOAD = Subject(
    "Import",
    "/imports",
    (options.SEED, *_OPTIONS, options.FILE_SECTOR, options.FILE_SUBSECTOR, options.STRICT),
    _read,
    (Code.TOO_LARGE, Code.UNREADABLE_FILE, Code.UNKNOWN_ATLAS),
    upload=True,
)

IMPORT = replace(
    SECTOR,  # hence importSector and convertSector
    subject=UPLOAD,
    summary="Your own sector file, with climate, descriptions and routes",
    answer=ImportAnswer,
    files={**SECTOR.files, "json": View(_write_json)},
)
