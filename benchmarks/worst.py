"""The dearest requests that are answered, and the time it takes to refuse dearer ones."""

from collections.abc import Iterator
from http.client import HTTPConnection
from time import perf_counter

import orjson

from benchmarks.wrk import Ask
from tests.servers import running

TRIES = 5

# 100 parsecs, in the direction whose corridor holds the most hexes.
_FAR = "/v1/SEED/worlds/0101/journey?density=dense&to=1936@1,1&edit=0101::A867899-C;1936@1,1::{}"
JOURNEY = Ask(_FAR.format("A867899-C"))
_NESTED = "neighbours(jump: 6) { world { " * 4 + "name" + " } }" * 4
_SECTORS = " ".join(f's{n}: sector(address: "{n},0") {{ name }}' for n in range(200))
_FEWER = " ".join(f's{n}: sector(address: "{n},0") {{ worlds {{ uwp }} }}' for n in range(50))
_WEATHER = "worlds { weather(days: %d) { days { date summary event { kind severity } } } }"

ASKS = {
    "The longest journey, by passage": JOURNEY,
    "The longest journey, by ship at jump 6": Ask(f"{JOURNEY.path}&by=ship&jump=6&fuel=available"),
    "The longest search for no journey": Ask(_FAR.format("X867899-C") + "&fuel=available"),
    "A subsector as PNG": Ask("/v1/SEED/subsectors/A.png?density=dense"),
    "A sector as PNG": Ask("/v1/SEED/sectors/0,0.png?density=dense"),
    "A week of weather for a subsector": Ask.graphql(
        f'subsector(address: "A") {{ {_WEATHER % 7} }}'
    ),
    "A year of weather for a sector": Ask.graphql(f'sector(address: "0,0") {{ {_WEATHER % 365} }}'),
    "Four nested `neighbours`": Ask.graphql(f"world {{ {_NESTED} }}"),
    "200 aliased sectors": Ask.graphql(_SECTORS),
    "50 aliased sectors' worlds": Ask.graphql(_FEWER),
}


def measure() -> Iterator[tuple[str, ...]]:
    yield "Request", "Outcome", f"ms, the slowest of {TRIES}"
    with running() as server:
        for name, ask in ASKS.items():
            seconds, outcome = max(_time(server.port, ask, str(seed)) for seed in range(TRIES))
            yield name, outcome, f"{seconds * 1000:.0f}"


def _time(port: int, ask: Ask, seed: str) -> tuple[float, str]:
    connection, started = HTTPConnection("127.0.0.1", port), perf_counter()
    body = ask.body and ask.body.replace(b"SEED", seed.encode())
    connection.request("POST" if body else "GET", ask.path.replace("SEED", seed), body)
    response = connection.getresponse()
    content, seconds = response.read(), perf_counter() - started
    connection.close()
    reply = orjson.loads(content) if "json" in response.headers["content-type"] else {}
    code = reply["errors"][0]["extensions"]["code"] if "errors" in reply else reply.get("code")
    return seconds, f"`{code}`" if code else "answered"
