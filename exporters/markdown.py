"""The campaign notebook: an index, the routes by name, and a section for each world."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from exporters import wording
from exporters.departures import departures
from exporters.t5 import provenance
from schema.addresses import SectorAddress, short
from schema.answers import WorldAnswer
from schema.regions import Route
from schema.sheets import RegionSheet
from schema.worlds import World

# Inline markup, and what would make a list of a paragraph that opens with a user's name.
_MARKUP = re.compile(r"([\\`*_\[\]|#~$]|^[-+])")
_NUMBERED = re.compile(r"^([0-9]+)([.)])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def write_notebook(sheet: RegionSheet) -> str:
    region = sheet.region
    is_sector = isinstance(sheet.address, SectorAddress)
    within = "" if is_sector else f" of {sheet.sector_name} Sector"
    made_by, path = provenance(sheet, "md")
    lanes = departures(region.routes)
    blocks = [
        f"# {escape(region.name)} {'Sector' if is_sector else 'Subsector'}",
        escape(
            f"At {region.address}{within}: {wording.counted(len(region.worlds), 'world')} and"
            f" {wording.counted(len(region.routes), 'route')}. {made_by}"
        ),
        path if sheet.imported else f"`{path}`",
        "## Index",
        _table(("Hex", "World", "UWP", "Bases", "Trade codes"), map(_entry, region.worlds)),
    ]
    if region.unsurveyed:
        rows = ((at.address[:4], escape(at.name or ""), escape(at.uwp)) for at in region.unsurveyed)
        blocks += ["## Unsurveyed", _table(("Hex", "World", "UWP"), rows)]
    blocks += ["## Routes", _table(("From", "To", "Jump"), map(_route, region.routes)), "## Worlds"]
    for world in region.worlds:
        blocks += _section(world, "###")
        ways = (f"{escape(lane.to.name)} (jump {lane.jump})" for lane in lanes[world.address])
        blocks.append(f"Routes: {', '.join(ways) or 'none'}.")
    return "\n\n".join(blocks) + "\n"


def write_world(answer: WorldAnswer) -> str:
    return "\n\n".join(_section(answer.world, "#")) + "\n"


def escape(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\1", text)).translate(_ENTITIES)


def _section(world: World, level: str) -> Iterator[str]:
    yield f"{level} {world.hex} {escape(world.name)}"
    yield " ".join([f"`{world.uwp}`", *world.trade_codes])
    yield escape(world.description)
    rows = ((name, code, escape(text)) for name, code, text in wording.characteristics(world))
    yield _table(("Characteristic", "Code", "Meaning"), rows)


def _entry(world: World) -> tuple[str, ...]:
    anchor = re.sub(r"[^\w -]", "", f"{world.hex} {world.name}".lower()).replace(" ", "-")
    link = f"[{escape(world.name)}](#{anchor})"
    return world.hex, link, world.uwp, ", ".join(world.bases), " ".join(world.trade_codes)


def _route(route: Route) -> tuple[str, ...]:
    ends = (f"{escape(end.name)} ({short(end.address)})" for end in (route.start, route.end))
    return *ends, f"{route.jump}{'' if route.charted else ' (uncharted)'}"


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [headings, ("---",) * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


WRITERS: dict[type, Callable[[Any], str]] = {RegionSheet: write_notebook, WorldAnswer: write_world}
