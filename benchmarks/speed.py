"""What each request costs, in T: the time of a bare Starlette route in the same run."""

import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.wrk import Ask, load
from tests.servers import free_port, listening, running

ROUNDS, SECONDS, CONNECTIONS = 5, 5, 4

FIFTEEN_FIELDS = (
    "address hex name uwp bases tradeCodes description starport { code } size { value }"
    " atmosphere { value } hydrographics { value } population { value } government { value }"
    " law { value } tech { value }"
)
WORLD = Ask("/v1/SEED/world")
SUBSECTOR = Ask("/v1/SEED/subsectors/A")
QUERY = Ask.graphql(f'subsector(address: "A") {{ worlds {{ {FIFTEEN_FIELDS} }} }}')
YEAR = Ask("/v1/SEED/worlds/0101/weather?uwp=B867899-9&days=365")

# Each request, and the most that it should cost.
TARGETS = {
    "A world": (WORLD, 2.5),
    "A subsector with routes, JSON": (SUBSECTOR, 30),
    "A subsector, SEC": (Ask("/v1/SEED/subsectors/A.sec"), 30),
    "A sector with routes, JSON": (Ask("/v1/SEED/sectors/0,0"), 300),
    "A sector, SEC": (Ask("/v1/SEED/sectors/0,0.sec"), 300),
    "The sector at 999,999, JSON": (Ask("/v1/SEED/sectors/999,999"), 300),
    "GraphQL, a subsector's worlds with 15 fields": (QUERY, 70),
    "365 days of weather": (YEAR, 30),
}


def measure() -> Iterator[tuple[str, ...]]:
    port = free_port()
    quiet = ["--log-level=error", "--no-access-log", "--no-proxy-headers", "--no-server-header"]
    uvicorn = [sys.executable, "-m", "uvicorn", "benchmarks.bare:app", f"--port={port}", *quiet]
    ts: list[float] = []
    times: dict[str, list[float]] = {name: [] for name in TARGETS}
    with listening(uvicorn, port) as bare, running() as ours:
        for _ in range(ROUNDS):
            ts.append(load(bare.url, Ask("/SEED"), SECONDS, CONNECTIONS).seconds_each)
            for name, (ask, _most) in TARGETS.items():
                times[name].append(load(ours.url, ask, SECONDS, CONNECTIONS).seconds_each)
    t = median(ts)
    yield "Request", "ms", "T", "Target"
    yield "A bare Starlette route", f"{t * 1000:.3f}", "1", ""
    for name, (_ask, most) in TARGETS.items():
        each = median(times[name])
        yield name, f"{each * 1000:.2f}", f"{each / t:.1f}", f"{most}"
