"""What is large loads only when it is needed."""

import subprocess
import sys

import pytest


def loaded_by(code):
    code += "\nimport sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("service.cli", {"worldgen", "readers", "starlette"}),
        ("service.app", {"pydantic", "yaml", "strawberry", "openpyxl"}),
    ],
)
def test_a_module_leaves_the_large_ones_unloaded(module, unwanted):
    loaded = loaded_by(f"import {module}")
    assert module in loaded
    assert not unwanted & loaded
