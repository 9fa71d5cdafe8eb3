"""The OpenAPI document, made from the operations, parameters and records that serve requests."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby
from types import GenericAlias
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from exporters.formats import FORMATS
from schema import options
from schema.answers import Health
from schema.atlases import AtlasesAnswer
from schema.campaigns import CampaignAnswer
from schema.errors import PROBLEMS, Code, Problem
from schema.limits import FILE_BYTES
from schema.parameters import Kind, Parameter
from schema.sector_files import ImportFiles
from schema.tables import RulesAnswer
from service.notes import about, field_notes
from service.operations.files import MAP, PAPER
from service.operations.handouts import HANDOUT
from service.operations.operation import Operation
from service.operations.registry import OPERATIONS
from service.operations.trade import JUMP, SKILL, STEWARD
from service.rest.endpoints import LOSSES, WARNINGS
from service.rest.extras import RELEASE
from service.web.problems import MEDIA_TYPE
from service.web.responses import JSON

Json = dict[str, Any]

DESCRIPTION = """\
A seed names an endless Classic Traveller (1977) universe. The service keeps no state: under \
`/v1`, one URL gives the same worlds, names, routes and weather for good. Fields marked editorial \
may be reworded.

A suffix picks the format, and none means JSON. Objects may gain fields, and lists of strings may \
gain values. An unknown parameter is an error, and so is a repeated one that is no list. An empty \
one counts as absent, and letters in values other than the seed are read in either case. GraphQL \
is at `/graphql`. An error is a `Problem`; for the format `html` it is a page, unless `Accept` \
names `application/problem+json`.
"""
EXAMPLE_FILE = "hex,name,uwp\n0101,Nadir Prime,E572366-5\n0102,Haven,B572666-9\n"
RANDOM_PATH = Parameter(
    "path",
    Kind(str, {"type": "string", "minLength": 1}),
    "Whatever may follow `/v1/{seed}/`, slashes and all, like `subsectors/A.svg`.",
    example="world",
    required=True,
)
_OF_FILES = (PAPER, *MAP, *HANDOUT)
_OF_SHIP = (JUMP, SKILL, STEWARD)
# An answer's `universe` may give these as null, which a client can send back, and leaves out.
_NULLABLE = (options.EDIT, options.ATLAS, options.TRADE_RULES, options.SHIP)
# Fields that are plain text in Python and GraphQL, and hold the words that a parameter takes.
_WORDS_OF_FIELDS = {
    "UniverseSettings.rules": "Rules",
    "UniverseSettings.trade_rules": "TradeRules",
    "Market.rules": "TradeRules",
    "Trade.rules": "TradeRules",
    **{f"{record}.trade_codes": "TradeCode" for record in ("World", "AreaWorld")},
    **{f"{record}.bases": "BaseKind" for record in ("World", "AreaWorld")},
    **{f"{record}.zone": "TravelZone" for record in ("World", "AreaWorld", "Stop", "Destination")},
}
BYTES = "application/octet-stream"
BINARY = {"type": "string", "format": "binary"}
_HEADERS = {
    name: {"description": description, "schema": {"type": kind}}
    for name, kind, description in (
        (WARNINGS, "integer", "How many warnings there are."),
        (LOSSES, "string", "What the file cannot hold, or leaves out of its campaign. Editorial."),
        ("ETag", "string", "For `If-None-Match`."),
        ("Location", "string", "The same path and query under a seed."),
    )
}
ANY_REQUEST = (
    Code.INVALID_PARAMETER,
    Code.TOO_COSTLY,
    Code.HEADERS_TOO_LARGE,
    Code.RATE_LIMITED,
    Code.INTERNAL,
    Code.UNAVAILABLE,
)


def document() -> Json:
    paths = dict(path for operation in OPERATIONS for path in _paths(operation)) | _other_paths()
    return {
        "openapi": "3.1.0",
        "info": {"title": "Spacelanes", "version": RELEASE, "description": DESCRIPTION},
        "security": [],
        "paths": paths,
        "components": {"schemas": _choices() | _schemas(), "parameters": _shared_parameters()},
        "servers": [{"url": "/"}],  # last, where a server puts its root path
    }


def _paths(operation: Operation[Any, Any]) -> Iterator[tuple[str, Json]]:
    """Yield two operations: typed JSON, and any format by suffix."""
    method = "post" if operation.subject.upload else "get"
    yield operation.path, {method: _operation(operation, by_suffix=False)}
    yield operation.path + ".{format}", {method: _operation(operation, by_suffix=True)}


def _operation(operation: Operation[Any, Any], by_suffix: bool) -> Json:
    is_upload = operation.subject.upload
    in_path, in_query = [*operation.in_path.values()], [*operation.in_query.values()]
    answer = _typed(operation.answer)
    if by_suffix:
        verb = "convert" if is_upload else "export"
        in_path.append(operation.format)
        files = {
            format.media_type: {"schema": BINARY if format.binary else {"type": "string"}}
            for format in map(FORMATS.__getitem__, operation.formats)
        }
        # Generated clients read every answer as the first type listed, and only bytes suit all.
        answer["content"] = {BYTES: {"schema": BINARY}} | files | answer["content"]
    else:
        verb = "import" if is_upload else "get"
        in_query = [each for each in in_query if each not in _OF_FILES]

    responses = {"200": answer | {"headers": _headers(WARNINGS)}} if is_upload else _cached(answer)
    if by_suffix and "sec" in operation.formats:
        responses["200"]["headers"] |= _headers(WARNINGS, LOSSES)
    of_atlas = () if is_upload else (Code.UNKNOWN_ATLAS, Code.AMBIGUOUS_NAME)
    of_its_own = (*operation.subject.problems, *operation.problems)
    responses |= _problems(Code.NOT_FOUND, *of_atlas, *of_its_own)

    entry = _entry(verb + operation.name, operation.summary, responses, in_path, in_query)
    entry["tags"] = [operation.path.split("/")[3].removesuffix("s") + "s"]
    if by_suffix:
        entry["summary"] = f"The same, as {', '.join(operation.formats)}"
    return entry | {"requestBody": _upload()} if is_upload else entry


def _entry(
    name: str,
    summary: str,
    responses: Json,
    in_path: Iterable[Parameter[Any]] = (),
    in_query: Iterable[Parameter[Any]] = (),
) -> Json:
    parameters = [_parameter(each, "path") for each in in_path]
    parameters += [_parameter(each, "query") for each in in_query]
    return {
        "operationId": name,
        "summary": summary,
        "description": f"{summary}.",
        "tags": ["service"],
        "parameters": [*map(_shared, parameters)],
        "responses": responses,
    }


def _typed(record: type) -> Json:
    return {"description": about(record), "content": {JSON: {"schema": _reference(record)}}}


def _headers(*names: str) -> Json:
    return {name: _HEADERS[name] for name in names}


def _other_paths() -> Json:
    ruleset = options.RULES.but(default=None, example="classic", required=True)
    rules = _cached(_typed(RulesAnswer)) | _problems(Code.NOT_FOUND)
    atlases = _cached(_typed(AtlasesAnswer)) | _problems()
    redirect = {
        "302": {"description": "A fresh seed each time.", "headers": _headers("Location")},
        "default": {"description": "What the path itself answers, once the redirect is followed."},
    }
    entries = {
        "/rules/{rules}": _entry(
            "getRules", "The tables and labels of a ruleset", rules, [ruleset]
        ),
        "/atlases": _entry(
            "getAtlases", "The named atlases of this server, and their sectors", atlases
        ),
        "/campaigns": _open_campaign(),
        "/random/{path}": _entry(
            "getRandom", "A redirect to a path in a fresh universe", redirect, [RANDOM_PATH]
        ),
        "/healthz": _entry("getHealth", "Whether the service is up", {"200": _typed(Health)}),
    }
    return {path: {"post" if "requestBody" in it else "get": it} for path, it in entries.items()}


def _open_campaign() -> Json:
    example = {"campaign": {"version": 1, "seed": "1977", "edits": [{"hex": "0304", "name": "Ys"}]}}
    seed = {"type": ["string", "integer", "boolean"], "description": "It is read as text."}
    campaign = _with_at_least(version={"type": "integer"}, seed=seed)
    either = {"anyOf": [_reference(CampaignAnswer), _with_at_least(campaign=campaign)]}
    body = {
        "required": True,
        "description": "What `/v1/{seed}/campaign` gave, perhaps changed by hand, of up to"
        f" {FILE_BYTES:,} bytes. Of `campaign`, only `version` and `seed` are required.",
        # JSON alone: with a second type here, openapi-python-client writes a module that fails.
        "content": {JSON: {"schema": either, "example": example}},
    }
    problems = _problems(Code.UNKNOWN_ATLAS, Code.TOO_LARGE, Code.UNREADABLE_FILE)
    responses = {"200": _typed(CampaignAnswer)} | problems
    entry = _entry("openCampaign", "Open a save file, and give its campaign's token", responses)
    return entry | {"tags": ["campaigns"], "requestBody": body}


def _with_at_least(**fields: Json) -> Json:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": True,
    }


def _parameter(parameter: Parameter[Any], where: str) -> Json:
    parameter = options.as_published(parameter)
    if parameter in _OF_SHIP:  # a client would send a declared default over the ship's figure
        usual = f"{parameter.description} With none it is {parameter.default}."
        parameter = parameter.but(default=None, description=usual)
    schema = _by_reference(parameter.kind.schema)
    if parameter.plain_default is not None:
        schema["default"] = parameter.plain_default
    if parameter in _NULLABLE:
        schema = {"anyOf": [schema, {"type": "null"}]}
    extras = {
        "required": True if parameter.required else None,
        "allowEmptyValue": True if where == "query" and not parameter.required else None,
        "explode": False if "items" in schema else None,
        # Swagger UI sends every `example`, and an optional one would change what was asked for.
        "example" if parameter.required else "x-example": parameter.example,
    }
    description = parameter.description
    if parameter.example is not None and not parameter.required:
        description += f" For example, `{parameter.example}`."
    described = {"name": parameter.name, "in": where, "description": description}
    return described | {k: v for k, v in extras.items() if v is not None} | {"schema": schema}


def _by_reference(schema: Mapping[str, Any]) -> Json:
    if "title" in schema:
        return {"$ref": f"#/components/schemas/{schema['title']}"}
    return {**schema, "items": _by_reference(schema["items"])} if "items" in schema else {**schema}


def _choices() -> Json:
    """Collect the enums that parameters take, and name each word that is no identifier."""
    choices = {}
    for kind in (each.kind for operation in OPERATIONS for each in operation.all_parameters):
        if "title" in (schema := kind.schema.get("items", kind.schema)):
            described = {"description": about(kind.enum)} if kind.enum else {}
            choices[schema["title"]] = {**schema, **described}
    keys = choices["SortKey"]
    keys["x-enum-varnames"] = [re.sub("-(.*)", r"\1_descending", key) for key in keys["enum"]]
    return choices


@cache
def _shared_parameters() -> Json:
    """Describe the parameters that many operations take, so that each is written once."""
    in_path = (options.SEED, options.SECTOR, options.SUBSECTOR, options.HEX)
    in_query = (*options.UNIVERSE[1:], *options.OWN_WORLD, options.ROUTES, options.STYLE)
    return {each.name: _parameter(each, "path") for each in in_path} | {
        each.name: _parameter(each, "query") for each in (*in_query, *options.FILTERS)
    }


def _shared(parameter: Json) -> Json:
    is_shared = _shared_parameters().get(parameter["name"]) == parameter
    return {"$ref": f"#/components/parameters/{parameter['name']}"} if is_shared else parameter


def _cached(answer: Json) -> Json:
    unchanged = {"description": "Unchanged since the `ETag` that was sent."}
    return {"200": answer | {"headers": _headers("ETag")}, "304": unchanged}


def _problems(*further: Code) -> Json:
    codes = dict.fromkeys((*ANY_REQUEST, *further))
    return {
        str(status): {
            "description": " ".join(f"`{code}`: {PROBLEMS[code][1].lower()}." for code in group),
            "content": {MEDIA_TYPE: {"schema": _reference(Problem)}},
        }
        for status, group in groupby(sorted(codes, key=_status), key=_status)
    }


def _status(code: Code) -> int:
    return PROBLEMS[code][0]


def _upload() -> Json:
    return {
        "required": True,
        "description": "T5 columns, T5 tabs, legacy SEC, CSV, .xlsx, JSON or Markdown, of up to"
        f" {FILE_BYTES:,} bytes. Its format is told from its content, whatever its media type. To"
        " send metadata XML with it, send both as a form, or their texts as JSON.",
        "content": {
            BYTES: {"schema": BINARY, "example": EXAMPLE_FILE},
            "multipart/form-data": {"schema": {"$ref": "#/components/schemas/ImportForm"}},
            JSON: {"schema": _reference(ImportFiles)},
        },
    }


def _reference(record: type) -> Json:
    return {"$ref": f"#/components/schemas/{record.__name__}"}


class _Described(GenerateJsonSchema):
    """With the records' own notes, and with no titles on fields, which clients turn into types."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def dataclass_schema(self, schema: Any) -> Json:
        described = super().dataclass_schema(schema)
        for name, note in field_notes(schema["cls"]).items():
            described["properties"][name]["description"] = note
        # A field like `class_` has its underscore only because Python needs it.
        properties = described["properties"].items()
        described["properties"] = {name.removesuffix("_"): each for name, each in properties}
        for each in described["properties"].values():
            each.pop("default", None)  # TypeScript's generator would take it for always present
        # An answer always has every field, even one to which Python gives a default.
        if schema["cls"] not in (Problem, ImportFiles):
            described["required"] = list(described["properties"])
        return described


def _schemas() -> Json:
    records = [*(each.answer for each in OPERATIONS), RulesAnswer, AtlasesAnswer, Health, Problem]
    records.append(ImportFiles)
    # One adapter for all, since each of many would hold its own copy of the shared records.
    together: Any = GenericAlias(tuple, tuple(records))
    schemas = TypeAdapter(together).json_schema(
        ref_template="#/components/schemas/{model}", schema_generator=_Described
    )
    definitions: Json = schemas["$defs"]
    for place, title in _WORDS_OF_FIELDS.items():
        record, name = place.split(".")
        field = definitions[record]["properties"][name]
        text = field.get("items") or field.get("anyOf", [field])[0]
        del text["type"]
        text |= _by_reference({"title": title})
    texts = definitions[ImportFiles.__name__]
    notes = field_notes(ImportFiles).items()
    parts = {name: BINARY | {"description": note} for name, note in notes}
    return definitions | {"ImportForm": texts | {"title": "ImportForm", "properties": parts}}
