"""The manual's page of limits, with every figure taken from the code that enforces it."""
# ruff: noqa: E501

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from exporters.drawing import png
from exporters.maps import chart, exits
from exporters.views import books
from readers import json_worlds, metadata, report, sector_xml, sources, workbook
from schema import limits, text
from service.graphql import budget, shape
from service.operations import handouts
from service.operations.registry import OPERATIONS
from service.pool import answering, dispatch, lanes, process
from service.pool.lanes import Lane
from service.web import protocol

_NGINX = (Path(__file__).parents[1] / "deploy" / "nginx.conf").read_text()
_BOUNDS = {
    "maximum": "{minimum:,} to {maximum:,}",
    "maxLength": "{maxLength:,} characters",
    "maxItems": "{maxItems:,} items",
}


def page() -> str:
    job, points = process.Limits(), lanes.MOST_POINTS
    lane = {each: " | ".join(map(str, figures)) for each, figures in dispatch.LANES.items()}
    parameters = "\n".join(_parameter_rows())
    return f"""\
# Limits

Input past a limit is refused, with an error that names it. A later release may raise a limit, and never lowers one.
This page is [written from the code](../contractgen/limits.py).

## Parameters

A value past its bounds is an `invalid_parameter`. Where a name has two rows, its resources differ.

| Parameter | Bounds |
|---|---|
{parameters}

A seed has at most {text.SEED_LENGTH} characters, and a [token](campaigns.md) unpacks to at most {limits.CAMPAIGN_BYTES:,} bytes. A campaign has {limits.MOST_EDITS:,} edits, a
note {text.NOTE_LENGTH:,} characters, and an added lane {limits.LONGEST_JUMP} parsecs. Of the worlds in `known` or `hide`, {handouts.MOST_NAMED} may be given by name.

## Requests

| What | Limit | Error |
|---|---|---|
| A URL; with its headers | {protocol.URL_BYTES:,} bytes; {protocol.HEAD_BYTES:,} | `headers_too_large`, or `too_large` for a redirect's |
| The time to send the headers, and a pause in a body | {protocol.PAUSE_SECONDS:g} s | `too_slow` |
| A stage of a journey; all stages; its jumps | {limits.JOURNEY_DISTANCE} parsecs; {limits.ITINERARY_DISTANCE}; {limits.JOURNEY_JUMPS:,} | `too_far` |
| A stop's distances to both ends of its stage, less the distance between them | {limits.JOURNEY_DETOUR} parsecs | `no_journey` |
| A voyage's legs | {limits.VOYAGE_LEGS} | `too_far` |
| Days of shipping | {limits.SHIPPING_DAYS} | `invalid_parameter` |
| Routes and links in a PNG; in a sector's PDF. A dense sector has about 3,500. | {chart.MOST_PAINTED:,}; {books.MOST_SECTOR_ROUTES:,} | `too_costly` |
| A PNG with `hex_size` or no frame | {png.MOST_EXACT_PIXELS:,} pixels | `too_costly` |
| Hexes beyond a map's frame that its links reach | {exits.MOST_EXITS} | `too_costly` |
| Names in a region's list of routes; in a sector's PDF | {limits.ROUTE_NAME_CHARACTERS:,} characters; {books.MOST_SECTOR_LETTERS:,} | `too_costly` |
| An atlas's sectors that one request touches | {limits.SECTORS_READ} | `too_costly` |
| An atlas's sectors that mention a name given with no `@` | {limits.SECTORS_SEARCHED} | `ambiguous_name` |
| Behind the supplied proxy, from one address | {_setting("rate=")} a second after a burst of {_setting("burst=")}; {_setting("limit_conn running ")} at once | `rate_limited` |

## Files

| What | Limit | Past it |
|---|---|---|
| A file, with its metadata | {limits.FILE_BYTES:,} bytes | `too_large` |
| A field | {report.LONGEST_CELL} characters | cut, with a warning |
| Lines | {sources.LINES_READ_IN_FULL:,} | later ones with no UWP are left out, with a warning |
| Headers | {report.MOST_HEADERS:,} | `unreadable_file` |
| In JSON: worlds; keys | {json_worlds.MOST_WORLDS:,}; {json_worlds.MOST_KEYS} | `unreadable_file` |
| In a workbook: rows; columns; bytes unpacked | {workbook.MOST_ROWS:,}; {workbook.MOST_COLUMNS}; {workbook.MOST_BYTES:,} | `unreadable_file` |
| In metadata: tags; links; borders; their hexes; allegiances | {sector_xml.MOST_TAGS:,}; {metadata.MOST_LINKS:,}; {metadata.MOST_BORDERS}; {metadata.MOST_BORDER_HEXES:,}; {metadata.MOST_ALLEGIANCES:,} | `unreadable_file` |

## GraphQL

A body has at most {limits.QUERY_BYTES:,} bytes, or is `too_large`. A query is `too_costly` past any of these.

| [Points of work](graphql.md#the-budget) | Tokens | Lines | Depth | Aliases | Selections, with fragments spread | Repeats of a field |
|--:|--:|--:|--:|--:|--:|--:|
| {budget.POINTS:,} | {shape.TOKENS:,} | {shape.LINES:,} | {shape.DEPTH} | {shape.ALIASES}, of {shape.ALIAS_LENGTH} characters | {shape.SELECTIONS:,} | {shape.REPEATS} |

## Slow work

Each operation declares its cost, in points of about a microsecond. A worker answers a request of up to {points[Lane.SERVER]:,} points
itself, and hands any other to its [pool](hosting.md#processes) of {dispatch.PROCESSES} processes. There it waits in a lane. A request
that finds its lane full gets `rate_limited` before its body is read. One whose client has left is skipped.

| Lane | Requests | At once | Room |
|---|---|--:|--:|
| Quick | Up to {points[Lane.QUICK]:,} points, such as a subsector's PNG, and any atlas, PNG or PDF | {lane[Lane.QUICK]} |
| GraphQL | Every query | {lane[Lane.GRAPHQL]} |
| Slow | Up to {points[Lane.SLOW]:,} points, such as a surface | {lane[Lane.SLOW]} |
| Large | The rest, such as a sector's page or PDF | {lane[Lane.LARGE]} |
| Upload | Imports and save files | {lane[Lane.UPLOAD]} |

The last three lanes leave one process for the first two. A job is stopped as `too_costly` after {job.seconds:g} s, at {job.megabytes} MB
above what its process held at start-up, or after {answering.READING_SECONDS:g} s of CPU spent on reading a file. `spacelanes get` and
`spacelanes import` have no pool, and none of these three limits.
"""


def _parameter_rows() -> Iterator[str]:
    names = defaultdict[str, dict[str, None]](dict)
    for parameter in (each for operation in OPERATIONS for each in operation.all_parameters):
        schema = parameter.kind.schema
        for keyword, words in _BOUNDS.items():
            if keyword in schema:
                names[words.format_map(schema)][f"`{parameter.name}`"] = None
    return (f"| {', '.join(each)} | {bounds} |" for bounds, each in names.items())


def _setting(before: str) -> str:
    """Find the number that follows some words in the proxy's configuration."""
    return str(re.findall(before + r"(\d+)", _NGINX)[0])
