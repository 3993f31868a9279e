"""The base classes of Seaboard's commands, and the wording that they share."""

import json
import re
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import Any, NoReturn

import msgspec
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import Error

from rules.core.parsing.error_messages import printable, quoted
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
    """A command that reports any failure in one line that names the cause."""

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
        """Return a parser that reports a bad argument in one line."""
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def one_line(message: str) -> NoReturn:
            parser.exit(2, f"{parser.prog}: {message}\n")

        parser.error = one_line  # type: ignore[method-assign]
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        """Run the command, turning a refusal or a failure of a file into a `CommandError`."""
        try:
            return super().execute(*args, **options)
        except (Refusal, OSError) as error:
            raise CommandError(printable(str(error))) from error

    def run_from_argv(self, argv: list[str]) -> None:
        """Run the command, escaping any letter that its output cannot encode."""
        if isinstance(sys.stdout, TextIOWrapper):  # A terminal or a pipe may lack a name's letters.
            sys.stdout.reconfigure(errors="backslashreplace")
        super().run_from_argv(argv)

    def say(self, line: str) -> None:
        """Print a line that may hold text from somebody's file, escaping control characters."""
        self.stdout.write(printable(line))

    def write_json(self, value: object) -> None:
        """Print a value as one line of JSON in ASCII, which no code page or shell can garble."""
        text = msgspec.json.encode(value).decode()
        self.stdout.write(re.sub(r"[^\0-~]+", lambda found: json.dumps(found[0])[1:-1], text))


class DatabaseCommand(SeaboardCommand):
    """A command that uses the database, and so takes `--data`."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Add `--data`."""
        parser.add_argument("--data", metavar="DIR", help="where tables are kept")

    def execute(self, *args: Any, **options: Any) -> str | None:
        """Run the command, turning a failure of the database into a `CommandError`."""
        try:
            return super().execute(*args, **options)
        except Error as error:
            raise CommandError(f"Cannot use the database: {first_line(error)}") from error

    def open_database(self) -> None:
        """Make the database and the secret key, or bring them up to date."""
        prepare_files()
        ensure_secret_key(settings.SEABOARD_DATA)
        upgrade_database()


def add_table_argument(parser: ArgumentParser) -> None:
    """Add the positional argument that names a table."""
    parser.add_argument("table", metavar="TABLE", help="its id, which follows /t/ in its address")


def no_such_table(table_id: str) -> CommandError:
    """Return the error for a TABLE argument that names no table."""
    return CommandError(
        f"There is no table {quoted(table_id)} here. Its id follows /t/ in its address. "
        "Give --data if the server has it."
    )


def first_line(error: Error) -> str:
    """Return the first line of a database error, with any secrets removed."""
    return redact(str(error)).partition("\n")[0]


@contextmanager
def clean_up_if_stopped() -> Iterator[None]:
    """Treat SIGTERM as Ctrl+C inside the block, so that unfinished work is cleared away."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        raise CommandError("Stopped before it had finished.", returncode=INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGTERM, before)


def site_url() -> str:
    """Return the site's public address, or else the default address on this computer."""
    return str(settings.SEABOARD_URL) or f"http://127.0.0.1:{DEFAULT_PORT}"


def address_hint() -> list[str]:
    """Return a line that says that the address is a guess, if it is."""
    hint = f"If the server is not at {site_url()}, put its address in that one's place."
    return [] if settings.SEABOARD_URL else [hint]


def describe_seat(name: str, role: Role, side: str | None, *, is_host: bool) -> str:
    """Return a seat's name and roles, as in `Gwen (GM, host)`."""
    roles = {Role.GM: "GM", Role.SPECTATOR: "spectator"}
    parts = filter(None, [roles.get(role), side, "host" if is_host else None])
    return f"{name} ({', '.join(parts) or 'no side'})"
