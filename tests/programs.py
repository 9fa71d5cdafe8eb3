import os

import pytest


def missing(program):
    """Tests that need a program are skipped without it, but never in CI."""
    stop = pytest.fail if os.environ.get("SPACELANES_TEST_ALL") else pytest.skip
    stop(f"{program} is not installed, so the tests that need it did not run")
