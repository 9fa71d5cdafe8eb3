"""Runs the application under uvicorn."""

import gc
import linecache
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from service import memory

ROOT_PATH = "SPACELANES_ROOT_PATH"
ATLASES = "SPACELANES_ATLAS"
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
GRACE_SECONDS = 25
KEEP_ALIVE_SECONDS = 75  # longer than a proxy keeps a connection, so that the proxy closes first


def serve(
    host: str,
    port: int,
    workers: int,
    root_path: str,
    log_level: str,
    access_log: bool,
    atlas: Sequence[str] = (),
) -> None:
    # Workers are new processes, which learn their settings from the environment.
    os.environ[ROOT_PATH] = root_path
    os.environ[ATLASES] = ";".join(atlas)
    with ExitStack() as stack:
        if folder := os.environ.pop(METRICS_FOLDER, ""):
            Path(folder).mkdir(parents=True, exist_ok=True)
        elif workers > 1:
            folder = stack.enter_context(TemporaryDirectory(prefix="spacelanes-metrics-"))
        if folder:
            os.environ[METRICS_FOLDER] = folder
        uvicorn.run(
            f"{__name__}:worker",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            log_config=_logging(log_level),
            access_log=access_log,
            proxy_headers=access_log,  # only the log cares who asked
            server_header=False,
            http="service.web.protocol:GuardedProtocol",
            ws="none",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )


def worker() -> ASGIApp:
    """The application, in a process tuned to serve it."""
    memory.economise()
    import service.graphql.endpoint  # noqa: F401  (so that no query waits for the schema)
    from service.app import create_app  # only now, when the metrics know their folder
    from service.atlases import host

    host(os.environ.get(ATLASES, "").split(";"))
    app = create_app(os.environ.get(ROOT_PATH, ""))
    # While a slow request runs in a thread, the event loop waits this long for each of its turns.
    sys.setswitchinterval(0.0005)
    linecache.clearcache()  # the sources in which the schema found its descriptions
    # Tables last for ever and records hold no cycles, so there is little for the collector to find.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 5, 5)
    memory.give_back()
    return app


def _logging(level: str) -> dict[str, Any]:
    handler = {"class": "logging.StreamHandler", "stream": "ext://sys.stdout", "formatter": "plain"}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
        "handlers": {"stdout": handler},
        "root": {"handlers": ["stdout"], "level": level.upper()},
    }
