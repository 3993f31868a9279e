import pytest

from seaboard.server.gc_tuning import tune_gc
from tests.support.client import Duel
from tests.support.server import Server
from tests.support.services import Postgres, Redis


def pytest_configure():
    Server.is_forked = True


def pytest_collection_finish():
    tune_gc()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Run one server for all the tests that neither stop it nor need its rate limits."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert running.errors == ""


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def duel(server):
    return Duel(server, seed=1)
