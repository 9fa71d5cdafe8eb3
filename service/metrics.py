"""Prometheus metrics. Their labels come from small, fixed sets, and never from a seed."""

import os

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Scope

from service.web.responses import uncached

METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

REQUESTS = Counter("spacelanes_requests", "Requests answered.", ["method", "route", "status"])
SECONDS = Histogram(
    "spacelanes_request_duration_seconds", "Time to answer.", ["method", "route"], buckets=BUCKETS
)


def observe(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in METHODS else "other"
    route = getattr(scope.get("route"), "path_format", "unmatched")
    REQUESTS.labels(method, route, status).inc()
    SECONDS.labels(method, route).observe(seconds)


def endpoint(request: Request) -> Response:
    """Serve the metrics. With several workers, sum what each keeps in a shared folder."""
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return uncached(request, generate_latest(registry), CONTENT_TYPE_LATEST)
