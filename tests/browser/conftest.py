import pytest

from tests.browser.driving import Visitors, chromium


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
