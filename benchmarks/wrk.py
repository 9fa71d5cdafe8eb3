"""Load from wrk, with a fresh seed for every request, so that no cache helps."""

import secrets
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

import orjson

SCRIPT = Path(__file__).with_name("fresh.lua")


@dataclass(frozen=True)
class Ask:
    """A request. SEED, in its path or body, stands for the seed."""

    path: str
    body: bytes | None = None

    @classmethod
    def graphql(cls, selection: str) -> "Ask":
        query = f"query($seed: String!) {{ universe(seed: $seed) {{ {selection} }} }}"
        return cls("/graphql", orjson.dumps({"query": query, "variables": {"seed": "SEED"}}))


@dataclass(frozen=True)
class Load:
    requests: int
    seconds_each: float
    p99_seconds: float


def load(url: str, ask: Ask, seconds: int, connections: int) -> Load:
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(ask.body or b"")
        settings = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=60s", f"-s{SCRIPT}"]
        arguments = [f"{secrets.token_hex(4)}-", ask.path, *([file.name] if ask.body else [])]
        report = subprocess.check_output(["wrk", *settings, url, "--", *arguments], text=True)
    requests, microseconds, p99, errors = map(int, report.partition("RESULT")[2].split())
    if errors or not requests:
        raise RuntimeError(f"{ask.path} failed:\n{report}")
    return Load(requests, microseconds / 1e6 / requests, p99 / 1e6)
