import sys

import pytest

from tests.browser.support.chromium import LOST_SERVER, Visitors, chromium
from tests.support.server import ROOT, Server

SEEDED = [sys.executable, str(ROOT / "tests/support/servers/seeded_server.py")]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("seeded"), SEEDED) as running:
        yield running
        assert running.errors == ""


@pytest.fixture(scope="module")
def browser():
    """Run Chromium for one module. Playwright holds an event loop, so it must not outlive it."""
    with chromium() as running:
        yield running


@pytest.fixture
def visitors(browser, server):
    with Visitors(browser, server) as visitors:
        yield visitors


@pytest.fixture
def own_visitors(browser, own_server):
    """Yield visitors to a server that the test may stop."""
    with Visitors(browser, own_server) as visitors:
        visitors.provokes(LOST_SERVER)
        yield visitors
