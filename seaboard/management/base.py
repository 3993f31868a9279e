"""What Seaboard's commands share."""

from typing import Any, NoReturn

from django.core.management import BaseCommand, CommandError, CommandParser

from rules.core.refusals import Refusal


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
            raise CommandError(str(error)) from error
