"""Programs that some tests need, and what happens without them."""

import os
import shutil

import pytest


def need(*names):
    """Return the first program found. With none, the test is skipped here and fails in CI."""
    for name in names:
        if path := shutil.which(name):
            return path

    reason = f"{names[0]} is not on the PATH"
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)
