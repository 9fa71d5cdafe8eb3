"""What each request costs here and in another revision, with and without gzip."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from operator import truediv
from statistics import median
from time import perf_counter

from benchmarks.client import Ask, Client
from benchmarks.revisions import running_revision
from benchmarks.usage import cpu_seconds
from tests.servers import Server, running

Clock = Callable[[Server], float]
Comparison = tuple[float, float, float]  # two times, and their ratio

CLOCKS: dict[str, Clock] = {"cpu": cpu_seconds, "wall": lambda _: perf_counter()}
BASELINE = "1cae4be"  # release 1.0, which the targets are set against

WORLD = Ask("/v1/SEED/world")
NAMES_AND_UWPS = Ask.graphql('sector(address: "0,0") { worlds { name uwp } }')
IMPORT = Ask("/v1/SEED/imports")  # `sector_import` gives it its body
_YEAR = "days=365&edit=0101::A867899-C"

# Each request, and how many times faster than the baseline it should be.
TARGETS = {
    "World": (WORLD, 1.3),
    "Subsector JSON": (Ask("/v1/SEED/subsectors/A"), 2),
    "Sector JSON": (Ask("/v1/SEED/sectors/0,0"), 2),
    "Sector SEC": (Ask("/v1/SEED/sectors/0,0.sec"), 1.5),
    "Sector XML": (Ask("/v1/SEED/sectors/0,0.xml"), 3),
    "Search, `starport=A&limit=5`": (Ask("/v1/SEED/sectors/0,0/worlds?starport=A&limit=5"), 5),
    "GraphQL, a sector's names and UWPs": (NAMES_AND_UWPS, 2.5),
    "Subsector PNG": (Ask("/v1/SEED/subsectors/A.png"), 3),
    "Sector PNG": (Ask("/v1/SEED/sectors/0,0.png"), 4),
    "A year of weather": (Ask(f"/v1/SEED/worlds/0101/weather?{_YEAR}"), 1),
    "A year of weather, as text": (Ask(f"/v1/SEED/worlds/0101/weather.txt?{_YEAR}"), 1),
    "Subsector Markdown": (Ask("/v1/SEED/subsectors/A.md"), 1),
    "Sector Markdown": (Ask("/v1/SEED/sectors/0,0.md"), 1),
    "An import of a sector": (IMPORT, 1),
}


def measure(
    names: list[str], revision: str, clock: Clock, rounds: int, seconds: float
) -> Iterator[tuple[str, ...]]:
    with running_revision(revision) as theirs, running() as ours:

        def compare(ask: Ask, encoding: str) -> Comparison:
            """They take turns, and each round has the same seeds for both."""
            times: dict[int, list[float]] = {theirs.port: [], ours.port: []}
            for number in range(rounds):
                prefix = secrets.token_hex(4)
                for server in (ours, theirs) if number % 2 else (theirs, ours):
                    times[server.port].append(
                        mean_time(server, ask, encoding, prefix, clock, seconds)
                    )
            return compared(times[theirs.port], times[ours.port])

        then = f"`{revision}`"
        yield (
            "Request",
            f"{then}, ms",
            "Now",
            "Times faster",
            "Target",
            f"{then}, gzip",
            "Now, gzip",
        )
        for name in names:
            ask, target = TARGETS[name]
            ask = sector_import(theirs) if ask is IMPORT else ask
            for server in (theirs, ours):  # what loads when first needed is no part of the cost
                mean_time(server, ask, "gzip", "warm", clock, 0)
            before, now, ratio = compare(ask, "identity")
            packed = ("", "") if ask.path.endswith(".png") else map(_ms, compare(ask, "gzip")[:2])
            goal = f"{target:g}, {'met' if ratio >= target else 'missed'}"
            goal = goal if revision == BASELINE else ""
            yield name, _ms(before), _ms(now), f"{ratio:.2f}", goal, *packed


def compared(ones: Sequence[float], others: Sequence[float]) -> Comparison:
    """A shared machine's pace drifts, so each turn is set against the one beside it."""
    return median(ones), median(others), median(map(truediv, ones, others))


def sector_import(server: Server) -> Ask:
    """An import of a sector file that this server has written."""
    with closing(Client(server.port)) as client:
        return replace(IMPORT, body=client.ask(Ask("/v1/SEED/sectors/0,0.tab"), "1977").body)


def mean_time(
    server: Server, ask: Ask, encoding: str, prefix: str, clock: Clock, seconds: float
) -> float:
    """The mean time of a request, over as many as start within the seconds, and at least one."""
    with closing(Client(server.port)) as client:
        sent, started, deadline = 0, clock(server), perf_counter() + seconds
        while not sent or perf_counter() < deadline:
            if error := client.ask(ask, f"{prefix}-{sent}", encoding).error:
                raise RuntimeError(f"{ask.path} failed: {error}")
            sent += 1
        return (clock(server) - started) / sent


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f}"
