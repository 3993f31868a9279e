import pytest

from tests.support.server import ROOT
from tests.support.shell import Shell


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    return Shell(tmp_path, tmp_path / "data")
