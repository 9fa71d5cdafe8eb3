"""Load from wrk, with a fresh seed for every request, so that no cache helps."""

import secrets
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

import click

from benchmarks.client import Ask

SCRIPT = Path(__file__).with_name("fresh.lua")


@dataclass(frozen=True)
class Load:
    requests: int
    p99_seconds: float


def load(url: str, ask: Ask, seconds: int, connections: int) -> Load:
    if not shutil.which("wrk"):
        raise click.ClickException("This benchmark needs wrk: apt-get install wrk")
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(ask.body or b"")
        settings = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=60s", f"-s{SCRIPT}"]
        arguments = [f"{secrets.token_hex(4)}-", ask.path, *([file.name] if ask.body else [])]
        report = subprocess.check_output(["wrk", *settings, url, "--", *arguments], text=True)
    requests, p99, errors = map(int, report.partition("RESULT")[2].split())
    if errors or not requests:
        raise RuntimeError(f"{ask.path} failed:\n{report}")
    return Load(requests, p99 / 1e6)
