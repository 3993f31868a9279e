"""Fixtures for the tests of the operator's commands."""

import pytest

from tests.support.server import Server


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def either_server(request, tmp_path_factory):
    """Run a server on each kind of database in turn, for a whole module."""
    settings = {}
    if request.param == "postgres":
        settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp(request.param), **settings) as running:
        yield running
