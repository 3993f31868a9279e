"""The server on which the limits are tried."""

import sys

import pytest

from tests.support.limits.rig import Rig


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("only Linux can cap another process's memory")
    with Rig(tmp_path_factory.mktemp("rig")) as running:
        yield running
        assert running.errors == ""
