"""Schemathesis against the committed openapi.yaml, with every check on."""

from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, settings

OPENAPI = Path(__file__).parents[2] / "openapi.yaml"
CONFIG = schemathesis.Config.from_path(Path(__file__).with_name("schemathesis.toml"))
SCHEMA = schemathesis.openapi.from_path(OPENAPI, config=CONFIG)


@pytest.fixture(scope="module")
def statuses():
    return {}


@SCHEMA.parametrize()
@settings(suppress_health_check=list(HealthCheck))
def test_operation_keeps_its_contract(case, server, statuses):
    response = case.call_and_validate(base_url=server)
    statuses.setdefault(case.operation.label, set()).add(response.status_code)


def test_every_operation_reached_a_real_answer(statuses):
    if not statuses:
        pytest.skip("it looks at the runs of the test above")
    assert [label for label, seen in statuses.items() if 200 not in seen] == []
