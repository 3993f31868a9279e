"""What Seaboard's commands share."""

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
from seaboard.logs import redacted
from seaboard.operating.data_folder import prepare_files
from seaboard.secret_key import kept_secret_key
from seaboard.upgrade import upgrade_database

USUAL_PORT = 8000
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
        kept_secret_key(settings.SEABOARD_DATA)
        upgrade_database()


def first_line(error: Error) -> str:
    return redacted(str(error)).partition("\n")[0]


@contextmanager
def tidy_if_stopped() -> Iterator[None]:
    """SIGTERM unwinds as Ctrl+C does, so that unfinished work is cleared away."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        raise CommandError("Stopped before it had finished.", returncode=INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGTERM, before)
