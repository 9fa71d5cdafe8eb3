"""A worker's resident memory as it answers 100,000 distinct seeds."""

from collections.abc import Iterator

from benchmarks.speed import TARGETS, WORLD
from benchmarks.usage import megabytes
from benchmarks.wrk import load
from tests.servers import running

MARKS = (10_000, 50_000, 100_000)
SECONDS = 3  # enough for the slowest request to be answered


def measure() -> Iterator[tuple[str, ...]]:
    yield "Seeds", "MB now", "MB at the peak"
    with running() as server:
        seeds = 0
        for mark in MARKS:
            for ask, _ in TARGETS.values():
                seeds += load(server.url, ask, SECONDS, connections=1).requests
            while seeds < mark:
                seeds += load(server.url, WORLD, 1, connections=4).requests
            yield f"{seeds:,}", *(str(megabytes(server, peak=peak)) for peak in (False, True))
