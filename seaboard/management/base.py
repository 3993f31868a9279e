"""What Seaboard's commands share.

MERGED: How the commands that make seats' links print them.
"""

import signal
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import Any, NoReturn

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import Error

from rules.core.parsing.error_messages import printable
from rules.core.refusals import Refusal
from seaboard.config.secret_key import ensure_secret_key
from seaboard.logs import redact
from seaboard.ops.data_folder import prepare_files
from seaboard.ops.upgrade import upgrade_database
from seaboard.tables.domain.room import Role

DEFAULT_PORT = 8000
INTERRUPTED = 130
"""The exit status that shells give for Ctrl+C."""


class SeaboardCommand(BaseCommand):
    """A failure is one line that names the cause."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def one_line(message: str) -> NoReturn:
            parser.exit(2, f"{parser.prog}: {message}\n")

        parser.error = one_line  # type: ignore[method-assign]
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (Refusal, OSError) as error:
            raise CommandError(printable(str(error))) from error

    def run_from_argv(self, argv: list[str]) -> None:
        if isinstance(sys.stdout, TextIOWrapper):  # A terminal or a pipe may lack a name's letters.
            sys.stdout.reconfigure(errors="backslashreplace")
        super().run_from_argv(argv)

    def say(self, line: str) -> None:
        """Print a line that holds text from somebody's file."""
        self.stdout.write(printable(line))


class DatabaseCommand(SeaboardCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--data", metavar="DIR", help="where tables are kept")

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Error as error:
            raise CommandError(f"Cannot use the database: {first_line(error)}") from error

    def open_database(self) -> None:
        """Make the database and the secret key, or bring them up to date."""
        prepare_files()
        ensure_secret_key(settings.SEABOARD_DATA)
        upgrade_database()


def first_line(error: Error) -> str:
    return redact(str(error)).partition("\n")[0]


@contextmanager
def clean_up_if_stopped() -> Iterator[None]:
    """SIGTERM unwinds as Ctrl+C does, so that unfinished work is cleared away."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        raise CommandError("Stopped before it had finished.", returncode=INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGTERM, before)


def site_url() -> str:
    return str(settings.SEABOARD_URL) or f"http://127.0.0.1:{DEFAULT_PORT}"


def address_hint() -> list[str]:
    """Return a line that says that the address is a guess, if it is."""
    hint = f"If the server is not at {site_url()}, put its address in that one's place."
    return [] if settings.SEABOARD_URL else [hint]


def describe_seat(name: str, role: Role, side: str | None, *, is_host: bool) -> str:
    """Return a seat as in `Gwen (GM, host)`."""
    roles = {Role.GM: "GM", Role.SPECTATOR: "spectator"}
    parts = filter(None, [roles.get(role), side, "host" if is_host else None])
    return f"{name} ({', '.join(parts) or 'no side'})"
