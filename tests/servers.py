"""Real servers on loopback, for the tests and the benchmarks."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

SPACELANES = [sys.executable, "-m", "service"]


@dataclass
class Server:
    port: int
    process: subprocess.Popen[bytes]
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)


@contextmanager
def listening(command: list[str], port: int, **environment: str) -> Iterator[Server]:
    """Runs a command until the block ends, and then ends it with all its children."""
    with TemporaryDirectory() as folder, (log := Path(folder, "log")).open("wb") as output:
        process = subprocess.Popen(
            command, stdout=output, env=os.environ | environment, start_new_session=True
        )

        def listens() -> bool:
            assert process.poll() is None, log.read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            wait_until(listens, f"{command} to listen")
            yield Server(port, process, log)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def running(*options: str, **environment: str) -> AbstractContextManager[Server]:
    port = free_port()
    return listening([*SPACELANES, "serve", "--port", str(port), *options], port, **environment)
