"""Runs the application under uvicorn."""

import gc
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from starlette.types import ASGIApp

ROOT_PATH = "SPACELANES_ROOT_PATH"
ATLASES = "SPACELANES_ATLAS"
LOG_LEVEL = "SPACELANES_LOG_LEVEL"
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
    # Workers and their pools are new processes, which learn their settings from the environment.
    os.environ[ROOT_PATH] = root_path
    os.environ[LOG_LEVEL] = log_level
    os.environ[ATLASES] = ";".join(atlas)
    _start_logging()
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
            log_config=None,
            access_log=access_log,
            proxy_headers=access_log,  # only the log cares who asked
            server_header=False,
            http="service.web.protocol:GuardedProtocol",
            ws="none",
            lifespan="on",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )


def worker() -> ASGIApp:
    """Build the application of one server process, with its pool."""
    # These load the metrics, which must first know their folder.
    from service.pool.answering import exit_with_parent
    from service.pool.dispatch import Pool
    from service.web.edge import Edge

    exit_with_parent()  # for one of several workers
    return Edge(Pool(_load_site(), site_for_pool), os.environ.get(ROOT_PATH, ""))


def site_for_pool() -> ASGIApp:
    """Build the application of one process of the pool."""
    import service.graphql.endpoint  # noqa: F401  (so that no query waits for the schema)

    logging.disable()  # the server has logged what is wrong with the atlases' files
    site = _load_site()
    logging.disable(logging.NOTSET)
    return site


def _load_site() -> ASGIApp:
    from service.app import create_site
    from service.atlases import host

    _start_logging()
    host(os.environ.get(ATLASES, "").split(";"))
    site = create_site()
    # Tables last for ever and records hold no cycles, so there is little for the collector to find.
    gc.freeze()
    gc.set_threshold(50_000, 5, 5)
    return site


def _start_logging() -> None:
    level = os.environ.get(LOG_LEVEL, "info").upper()
    layout = "%(asctime)s %(levelname)s %(message)s"
    logging.basicConfig(stream=sys.stdout, level=level, format=layout)
