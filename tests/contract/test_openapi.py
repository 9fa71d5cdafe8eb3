"""Schemathesis against every operation of the OpenAPI document, with every check on."""

from collections import defaultdict
from pathlib import Path

import orjson
import pytest
import schemathesis
from hypothesis import HealthCheck, settings

from service.rest.openapi import document


def load():
    config = schemathesis.Config.from_path(Path(__file__).with_name("schemathesis.toml"))
    return schemathesis.openapi.from_dict(orjson.loads(orjson.dumps(document())), config=config)


THOROUGH, SHORT = load(), load()
# Boundary values and invalid requests take seconds to generate for each operation.
SHORT.config.phases.coverage.enabled = False
SHORT.config.generation.update(modes=[schemathesis.GenerationMode.POSITIVE], max_examples=3)


@pytest.fixture(scope="module")
def check(server):
    """Each operation must also answer once, since a run of nothing but refusals proves little."""
    seen = defaultdict(set)
    yield lambda case: seen[case.operation.label].add(
        case.call_and_validate(base_url=server).status_code
    )
    assert [label for label in seen if not seen[label] & {200, 302}] == []


@SHORT.parametrize()
@settings(suppress_health_check=list(HealthCheck))
def test_an_operation_keeps_its_contract_for_a_few_valid_requests(case, check):
    check(case)


@pytest.mark.long
@THOROUGH.parametrize()
@settings(suppress_health_check=list(HealthCheck))
def test_an_operation_keeps_its_contract_at_its_bounds_and_past_them(case, check):
    check(case)
