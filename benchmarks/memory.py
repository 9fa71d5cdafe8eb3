"""A worker's resident memory as it answers 100,000 distinct seeds. Linux only."""

import re
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed import CONNECTIONS, TARGETS, WORLD
from benchmarks.wrk import load
from tests.servers import running

MARKS = (10_000, 50_000, 100_000)


def measure() -> Iterator[tuple[str, ...]]:
    yield "Seeds", "MB now", "MB at the peak"
    with running() as server:
        status, seeds = Path(f"/proc/{server.process.pid}/status"), 0
        for mark in MARKS:
            for ask, _ in TARGETS.values():
                seeds += load(server.url, ask, 1, CONNECTIONS).requests
            while seeds < mark:
                seeds += load(server.url, WORLD, 1, CONNECTIONS).requests
            kilobytes = dict(re.findall(r"(\w+):\s+(\d+) kB", status.read_text()))
            yield f"{seeds:,}", *(str(int(kilobytes[key]) >> 10) for key in ("VmRSS", "VmHWM"))
