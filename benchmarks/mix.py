"""How long small requests take while one worker is kept busy with slow ones."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from benchmarks.client import Ask
from benchmarks.dearest import JOURNEY
from benchmarks.speed import WORLD, sector_import
from benchmarks.wrk import load
from tests.servers import running

SECONDS = 15
FIFTEEN_FIELDS = (
    "address hex name uwp bases tradeCodes description starport { code } size { value }"
    " atmosphere { value } hydrographics { value } population { value } government { value }"
    " law { value } tech { value }"
)
SMALL = {
    "/healthz": Ask("/healthz"),
    "A world": WORLD,
    "GraphQL, a world": Ask.graphql("world { name uwp }"),
}


def measure() -> Iterator[tuple[str, ...]]:
    with running() as server, ThreadPoolExecutor(8) as clients:
        slow = [
            Ask("/v1/SEED/subsectors/A.png"),
            sector_import(server),
            JOURNEY,
            Ask.graphql(f'sector(address: "0,0") {{ worlds {{ {FIFTEEN_FIELDS} }} }}'),
        ]

        def p99s(beside: list[Ask]) -> list[str]:
            runs = [clients.submit(load, server.url, ask, SECONDS, 2) for ask in beside]
            small = [clients.submit(load, server.url, ask, SECONDS, 1) for ask in SMALL.values()]
            for run in runs:
                run.result()
            return [f"{run.result().p99_seconds * 1000:.1f}" for run in small]

        yield "Request", "p99 ms, alone", "p99 ms, beside slow work"
        yield from zip(SMALL, p99s([]), p99s(slow), strict=True)
