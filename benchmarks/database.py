"""A throwaway SQLite database, set up as a server's would be."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command


@contextmanager
def scratch_database() -> Iterator[None]:
    """Set up Django on a temporary database. Import Django's models only inside the block."""
    with tempfile.TemporaryDirectory() as data:
        os.environ.pop("DATABASE_URL", None)
        os.environ |= {"SEABOARD_DATA": data, "DJANGO_SETTINGS_MODULE": "seaboard.settings"}
        django.setup()
        call_command("migrate", verbosity=0)
        yield
