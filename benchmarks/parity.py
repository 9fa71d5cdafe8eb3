"""Whether every frozen value is the same here and in another revision, on fresh seeds."""

import csv
import io
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from random import Random
from typing import Any
from urllib.parse import urlencode
from xml.etree.ElementTree import canonicalize

import orjson

from benchmarks.client import Ask, Client, Received
from benchmarks.revisions import running_revision
from schema.addresses import LETTERS, SectorAddress, short
from schema.ehex import EHEX
from tests.servers import running

# Fields and CSV columns that may be reworded. The choice among equal journeys is free too.
EDITORIAL = (
    "label",
    "description",
    "summary",
    "yard",
    "protection",
    "prohibited",
    "detail",
    "stops",
)


def measure(revision: str, seeds: int) -> Iterator[tuple[str, ...]]:
    compared: Counter[str] = Counter()
    differences: dict[str, list[str]] = {}
    with (
        running_revision(revision) as old,
        running() as new,
        closing(Client(old.port)) as theirs,
        closing(Client(new.port)) as ours,
    ):
        for seed in (secrets.token_hex(6) for _ in range(seeds)):
            for kind, ask in _asks(Random(seed), theirs, seed):
                compared[kind] += 1
                before, now = (_values(kind, side.ask(ask, seed)) for side in (theirs, ours))
                if where := next(_differences(before, now, ""), None):
                    differences.setdefault(kind, []).append(f"{where} of {ask.path}, seed {seed}")
    yield "Request", "Compared", "Different", "The first difference"
    for kind, count in compared.items():
        found = differences.get(kind, [])
        yield kind, f"{count:,}", f"{len(found):,}", found[0] if found else ""


def _asks(random: Random, release: Client, seed: str) -> Iterator[tuple[str, Ask]]:
    """One seed's requests, in a universe with random options and edits."""
    sector = SectorAddress(*(random.choice([0, -999, 999, random.randint(-9, 9)]) for _ in "xy"))
    subsector = sector.subsectors()[random.randrange(len(LETTERS))]
    hexes = random.sample(subsector.area.hexes(), 12)
    start, end, emptied, renamed, *others = map(short, hexes)
    edits = [f"{hex}::{_uwp(random)}" for hex in (start, end, *others[: random.randrange(8)])]
    edits += [f"{emptied}:-", f"{renamed}:Große Café::{random.choice('0159A')}C"]
    universe = {
        "rules": random.choice(["classic", "book77"]),
        "density": random.choice(["rift", "sparse", "standard", "dense"]),
        "edit": ";".join(edits),
    }

    def get(path: str, **options: object) -> Ask:
        return Ask(f"/v1/SEED/{path}?{urlencode(universe | options)}")

    routes, world = random.choice(["charted", "all"]), f"worlds/{start}"
    yield "Sector", get(f"sectors/{sector}", routes=routes)
    yield "Search", get(f"sectors/{sector}/worlds", starport="A,C", tech="5-12", sort="-law,name")
    yield "Weather", get(f"{world}/weather", days=365, date="200-1105", place=random.choice("ab"))
    yield "Throws", get(f"worlds/{random.choice([start, *others])}/throws")
    yield "Neighbours", get(f"{world}/neighbours", jump=random.randint(1, 6))
    yield "Routes", get(f"{world}/routes", routes=routes)
    yield "Journey", get(f"{world}/journey", to=end, by=random.choice(["passage", "ship"]))
    for format in ("sec", "tab", "csv", "xml"):
        yield f".{format}", (export := get(f"subsectors/{subsector}.{format}", routes=routes))
        if format != "xml":
            file = release.ask(export, seed).body
            yield f"An import of its .{format}", Ask("/v1/other-SEED/imports?strict=true", file)


def _uwp(random: Random) -> str:
    digits = "".join(random.choices(EHEX[:11], k=3) + random.choices(EHEX[:16], k=4))
    return f"{random.choice('ABCDEX')}{digits[:6]}-{digits[6]}"


def _values(kind: str, answer: Received) -> object:
    if answer.is_json:
        values = orjson.loads(answer.body)
        if kind.endswith("its .tab"):  # 1.0 ignored the file's name for its sector, and threw one
            del values["sector"]["name"]
        return values
    text = answer.body.decode()
    if kind == ".csv":
        return list(csv.DictReader(io.StringIO(text)))
    return canonicalize(text, strip_text=True) if kind == ".xml" else text.splitlines()


def _differences(before: Any, now: Any, where: str) -> Iterator[str]:
    """A new field is no difference."""
    if isinstance(before, dict) and isinstance(now, dict):
        for name, value in before.items():
            if not name.endswith(EDITORIAL):
                yield from _differences(value, now.get(name, ...), f"{where}/{name}")
    elif isinstance(before, list) and isinstance(now, list) and len(before) == len(now):
        for at, pair in enumerate(zip(before, now, strict=True)):
            yield from _differences(pair[0], pair[1], f"{where}/{at}")
    elif before != now:
        yield f"{where}: {before!r:.80} became {now!r:.80}"
