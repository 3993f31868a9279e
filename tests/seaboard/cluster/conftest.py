"""Fixtures for tests with several server processes on one database."""

from contextlib import ExitStack

import pytest

from tests.support.server import Server


@pytest.fixture
def start(tmp_path):
    """Return a function that starts processes together, all with the same settings."""
    with ExitStack() as stack:

        def start(count=2, **settings):
            shared = "DATABASE_URL" not in settings
            servers = [Server(tmp_path / str(0 if shared else n), **settings) for n in range(count)]
            for server in servers:
                server.launch()
                stack.callback(server.kill)
            for server in servers:
                server.wait_until_ready()
            return servers

        yield start


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def storage(request):
    """Return the settings for an empty database."""
    if request.param == "sqlite":
        return {}
    postgres, redis = map(request.getfixturevalue, ("postgres", "redis"))
    return {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
