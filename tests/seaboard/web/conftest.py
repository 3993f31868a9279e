"""As in `tables/`, every test with a server runs on SQLite, and on PostgreSQL with Redis."""

from tests.seaboard.tables.conftest import *  # noqa: F403
