"""Schemathesis against the committed openapi.yaml, with every check on."""

from collections import defaultdict
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, settings

OPENAPI = Path(__file__).parents[2] / "openapi.yaml"
CONFIG = schemathesis.Config.from_path(Path(__file__).with_name("schemathesis.toml"))
SCHEMA = schemathesis.openapi.from_path(OPENAPI, config=CONFIG)


@pytest.fixture(scope="module")
def statuses():
    """Those that each operation gave. A run of nothing but refusals would prove little."""
    seen = defaultdict(set)
    yield seen
    assert [label for label in seen if not seen[label] & {200, 302}] == []


@SCHEMA.parametrize()
@settings(suppress_health_check=list(HealthCheck))
def test_an_operation_keeps_its_contract(case, server, statuses):
    response = case.call_and_validate(base_url=server)
    statuses[case.operation.label].add(response.status_code)
