"""What a server has used, with any processes that it started. Linux only."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tests.servers import Server

SESSION, TIMES = 3, slice(11, 15)  # in /proc/PID/stat, counted from the field after the name


def cpu_seconds(server: Server) -> float:
    ticks = sum(int(each) for _, stat in _processes(server) for each in stat[TIMES])
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes(server: Server, *, peak: bool) -> int:
    """Resident memory."""
    statuses = "".join((folder / "status").read_text() for folder, _ in _processes(server))
    return sum(map(int, re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s+(\d+) kB", statuses))) >> 10


def _processes(server: Server) -> Iterator[tuple[Path, list[str]]]:
    """A server leads a session of its own."""
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(FileNotFoundError, ProcessLookupError):  # it has just ended
            stat = (folder / "stat").read_text().rpartition(")")[2].split()
            if int(stat[SESSION]) == server.process.pid:
                yield folder, stat
