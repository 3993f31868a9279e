import sys

import pytest

from tests.browser.driving import Visitors, chromium
from tests.support.server import ROOT, Server

SEEDED = [sys.executable, str(ROOT / "tests" / "support" / "seeded_server.py")]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("seeded"), SEEDED) as running:
        yield running
        assert running.errors == ""


@pytest.fixture(scope="module")
def browser():
    """Playwright holds an event loop while it runs, so it must not outlive these tests."""
    with chromium() as running:
        yield running


@pytest.fixture
def visitors(browser, server):
    crowd = Visitors(browser, server)
    yield crowd
    crowd.close()
    assert crowd.errors == []
