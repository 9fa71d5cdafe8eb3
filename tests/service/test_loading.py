"""What is large loads only when it is needed."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("service.cli", {"worldgen", "readers", "starlette"}),
        ("service.app", {"pydantic", "yaml", "strawberry", "openpyxl"}),
    ],
)
def test_a_module_leaves_the_large_ones_unloaded(module, unwanted):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert module in loaded
    assert not unwanted & loaded
