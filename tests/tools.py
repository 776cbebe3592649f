"""Outside programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def require(*names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return path
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{names[0]} is not installed")
