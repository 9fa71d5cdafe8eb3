"""Read before tests/conftest.py, and so before anything large is imported."""

import os
import sys

# Many containers turn the bytecode cache off. Each of the suite's workers and servers would then
# spend seconds compiling the same libraries.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
