"""The manual names all of the public surface, and nothing that is gone."""

import re

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import get_resolver

from rules import registry
from rules.core.events import Event
from seaboard.management.base import SeaboardCommand
from seaboard.tables.domain.dispatch import TABLE_COMMANDS
from tests.docs.manual import page, prose
from tests.support.server import ROOT

DJANGOS_FLAGS = {"-h", "-v", "--help", *SeaboardCommand.suppressed_base_arguments}


def table_rows(name, heading):
    """Return the rows of a section's tables, each as a list of cells."""
    section = prose(page(name)).partition(f"## {heading}\n")[2].partition("\n#")[0]
    bodies = re.findall(r"^\|---.*\n((?:\|.*\n)+)", section, re.MULTILINE)
    return [re.split(r"(?<!\\)\|", row)[1:-1] for row in "".join(bodies).splitlines()]


def quoted(text):
    return re.findall(r"`(.*?)`", text)


def first_cells(name, heading):
    """Return what is quoted in the first column of a section's tables."""
    return [each for row in table_rows(name, heading) for each in quoted(row[0])]


def routes(patterns):
    for each in patterns:
        yield from routes(each.url_patterns) if hasattr(each, "url_patterns") else [each.pattern]


def shape(route):
    return re.sub(r"<.*?>", "*", str(route).partition("?")[0])


def test_the_api_lists_the_routes():
    served = {f"/{shape(route)}" for route in routes(get_resolver().url_patterns)}
    public = {each for each in served if re.match("/(api/(?!drafts)|healthz|schemas)", each)}
    assert {shape(cell.split()[1]) for cell in first_cells("api/http.md", "Routes")} == public


def test_the_api_lists_the_tables_commands():
    assert set(first_cells("api/table.md", "Commands")) == set(TABLE_COMMANDS)


@pytest.mark.parametrize("game", registry.GAMES.values(), ids=lambda game: game.id)
def test_a_games_page_names_its_commands_and_pieces(game):
    text = prose(page(f"api/{game.id}.md"))
    assert [name for name in (*game.commands, *game.gm_controls) if f"`{name}`" not in text] == []


def subclasses(base):
    for each in base.__subclasses__():
        yield each
        yield from subclasses(each)


@pytest.mark.parametrize("game", registry.GAMES)
def test_the_events_that_a_games_page_lists_have_the_fields_that_it_names(game):
    fields = {
        each.__struct_config__.tag: set(each.__struct_encode_fields__)
        for each in subclasses(Event)
        if each.__module__.startswith(f"rules.{game}.")
    }
    rows = table_rows(f"api/{game}.md", "Events")

    assert rows
    for kinds, _, named in rows:
        for kind in quoted(kinds):
            assert set(quoted(named)) <= fields[kind], kind


def test_the_referees_page_names_every_question():
    asks = [ask for game in registry.GAMES.values() for ask in game.questions]
    assert [ask for ask in asks if f"`{ask}`" not in prose(page("api/referee.md"))] == []


def flags_of(command):
    parser = load_command_class("seaboard", command).create_parser("seaboard", command)
    return set(parser._option_string_actions) - DJANGOS_FLAGS


def test_the_command_lines_page_lists_the_commands_and_their_flags():
    usages = first_cells("hosting/command-line.md", "Commands")
    listed = {usage.split()[0]: set(re.findall(r"--[\w-]+", usage)) for usage in usages}
    ours = [name for name, app in get_commands().items() if app == "seaboard"]
    assert listed == {name: flags_of(name) for name in ours}


def test_the_command_lines_page_lists_the_settings():
    source = (ROOT / "seaboard/settings.py").read_text("utf-8")
    read = re.findall(r'"(SEABOARD_\w+|[A-Z]+_URL)"', source)
    assert set(first_cells("hosting/command-line.md", "Settings")) == set(read)
