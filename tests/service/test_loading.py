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


def test_serving_openapi_leaves_its_generator_unloaded():
    code = """
from service import app, inprocess
for format in ("json", "yaml"):
    assert inprocess.get(app.create_app("/traveller"), f"/openapi.{format}").status == 200
"""
    assert not {"pydantic", "yaml"} & loaded_by(code)
