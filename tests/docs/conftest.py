import pytest

from tests.docs.shell import Shell
from tests.support.server import ROOT


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    return Shell(tmp_path, tmp_path / "data")
