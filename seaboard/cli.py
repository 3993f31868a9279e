"""The `seaboard` command."""

import argparse
import os
import sys

import django
from django.core.management import execute_from_command_line, get_commands

import rules
from seaboard import logs

USAGE = """\
usage: seaboard COMMAND [--help]

  serve       run the site
  ask         answer rules questions, one JSON object a line
  scenarios   list the scenarios
  simulate    let computer captains play a scenario
  validate    check a scenario, a design or a fleet list, and print it as understood
  export      write a whole table to standard output
  import      make a new table from an exported one
  relink      give a seat a new link, when its own is lost
  verify      check the dice of an exported table
  backup      write every table to one file, even during play
  restore     put a backup into a database that has no tables
  prune       remove the tables that have long been idle"""


def main() -> None:
    """Run the command that the arguments name, or print the list of commands."""
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return

    _check_rules_are_ours()
    _choose_data_folder(arguments)
    os.environ["DJANGO_SETTINGS_MODULE"] = "seaboard.settings"
    _check_command(arguments[0])
    logs.log_uncaught_errors()
    execute_from_command_line(["seaboard", *arguments])


def _check_rules_are_ours() -> None:
    """Exit if `rules` is not Seaboard's package.

    Another package on PyPI is also imported as `rules`, and installing it overwrites ours.
    """
    if getattr(rules, "DISTRIBUTION", None) != "seaboard":
        sys.exit(
            "Another package called `rules` is in the way. "
            "Install Seaboard in an environment of its own, as pipx does."
        )


def _choose_data_folder(arguments: list[str]) -> None:
    """Copy `--data` into the environment, where the settings read it.

    The settings are loaded before Django gives a command its arguments.
    """
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--data", nargs="?")  # The command itself reports a missing value.
    if folder := parser.parse_known_args(arguments)[0].data:
        os.environ["SEABOARD_DATA"] = folder


def _check_command(name: str) -> None:
    """Set Django up, and exit if there is no command with this name."""
    django.setup()
    if name not in (*get_commands(), "help", "version", "--version"):
        sys.exit(f"There is no command {name!r}. `seaboard --help` lists them.")
