"""Here every test with a server runs on SQLite, and on PostgreSQL with Redis."""

import pytest

from tests.support.server import Server

_QUICK_ON_BOTH = {"test_socket", "test_durability"}
"""The other files' runs on PostgreSQL are marked slow."""


def pytest_generate_tests(metafunc):
    if "storage" in metafunc.fixturenames:
        marks = () if metafunc.definition.path.stem in _QUICK_ON_BOTH else pytest.mark.slow
        kinds = ["sqlite", pytest.param("postgresql", marks=marks)]
        metafunc.parametrize("storage", kinds, indirect=True)


@pytest.fixture(scope="module")
def storage(request):
    """Return a function that makes the settings for an empty database."""
    if request.param == "sqlite":
        return dict
    postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
    return lambda: {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}


@pytest.fixture(scope="session")
def server_on_postgres(tmp_path_factory, postgres, redis):
    settings = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with Server(tmp_path_factory.mktemp("server"), **settings) as running:
        yield running
        assert running.errors == ""


@pytest.fixture(scope="module")
def server(server, storage, request):
    return server if storage is dict else request.getfixturevalue("server_on_postgres")


@pytest.fixture
def own_server(tmp_path, storage):
    with Server(tmp_path, **storage()) as running:
        yield running
