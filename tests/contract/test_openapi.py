"""Schemathesis against every operation of the OpenAPI document, with every check on.

Its pytest plugin is not used: it gives all operations one test id, of which xdist runs only one.
"""

import os
import subprocess
import sys
from pathlib import Path

import orjson
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings

from contractgen.openapi import document
from tests.contract import hooks

CONFIG = Path(__file__).with_name("schemathesis.toml")
SCHEMA = schemathesis.openapi.from_dict(
    orjson.loads(orjson.dumps(document())), config=schemathesis.Config.from_path(CONFIG)
)
OPERATIONS = [each.ok() for each in SCHEMA.get_all_operations()]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda each: each.label)
def test_an_operation_keeps_its_contract_for_a_few_valid_requests(operation, server):
    def send(strategy, count):
        statuses = set()

        @given(strategy)
        @settings(max_examples=count, suppress_health_check=list(HealthCheck))
        def check(case):
            statuses.add(case.call_and_validate(base_url=server).status_code)

        check()
        return statuses

    statuses = send(operation.as_strategy(), 3)
    for example in operation.get_strategies_from_examples():
        statuses |= send(example, 1)
    assert statuses & {200, 302}, "a run of nothing but refusals proves little"


@pytest.mark.long
def test_every_operation_keeps_its_contract_at_its_bounds_and_past_them(server, tmp_path):
    """Boundary values and invalid requests take seconds to generate for each operation."""
    command = [Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIG, "run"]
    arguments = [f"{server}/openapi.json", "--suppress-health-check=all"]
    environment = os.environ | {"SCHEMATHESIS_HOOKS": hooks.__file__}
    assert subprocess.call([*command, *arguments], cwd=tmp_path, env=environment) == 0
