"""Generates the scripts' types in types/ from the structs that the server sends and accepts.

`python -m tools.script_types` writes them. With `--check` it writes nothing, and fails if any is
stale. A script imports them like this: `@import {Ship, View} from "#types/wsim"`.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args, get_type_hints

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "seaboard.settings")
django.setup()

from rules.core.campaign import Meeting
from rules.core.contract import AnyGame, Condition, View
from rules.core.editor import EditorKit
from rules.core.events import Event
from rules.registry import GAMES
from seaboard.tables.domain.dispatch import TABLE_COMMANDS
from seaboard.tables.domain.handlers.gm import ControlForms
from seaboard.tables.domain.handlers.sheets import BattleForms
from seaboard.tables.domain.views import Progress, ProposedFate, RoomView
from seaboard.tables.live.protocol import Dismissed, Pointed, Presence, You
from seaboard.web.sharing import Links
from tools.typescript import Declarations

FOLDER = Path(__file__).parents[1] / "types"

_HEADER = "// Generated from the server's structs by `make format`. Do not edit it.\n"
_TABLE_STRUCTS = (RoomView, Progress, ProposedFate, Links, ControlForms, BattleForms)
_SOCKET_STRUCTS = (You, Presence, Pointed, Dismissed)
_CORE_STRUCTS = (Condition, EditorKit, Meeting, View)


def generate() -> dict[str, str]:
    """Return the text of each file, by its name: core's, the table's, and one for each game."""
    core = Declarations(lambda kind: None)

    def imported_as(kind: type) -> str | None:
        return f"core.{core.add(kind)}" if kind.__module__.startswith("rules.core.") else None

    for kind in _CORE_STRUCTS:
        core.add(kind)
    core.add_union("AnyEvent", _events_in("rules.core"))

    files = {name: Declarations(imported_as) for name in ("table", *GAMES)}
    _declare_table(files["table"])
    for game in GAMES.values():
        _declare_game(files[game.id], game)

    imports = 'import type * as core from "./core.d.ts";\n'
    texts = {name: imports + file.text() for name, file in files.items()} | {"core": core.text()}
    return {f"{name}.d.ts": _HEADER + text for name, text in texts.items()}


def _declare_table(file: Declarations) -> None:
    for kind in (*_TABLE_STRUCTS, *_SOCKET_STRUCTS):
        file.add(kind)
    file.add_union("AnyCommand", TABLE_COMMANDS.values())
    file.add_union("AnyEvent", _events_in("seaboard"))


def _declare_game(file: Declarations, game: AnyGame) -> None:
    """Declare a game's scenario, commands and events, and what its functions send to the page."""
    file.add(game.scenario_type)
    file.add_union("AnyCommand", game.commands.values())
    file.add_union("AnyEvent", [*_events_in("rules.core"), *_events_in(f"rules.{game.id}")])
    shipyard = (game.shipyard.catalogue, game.shipyard.survey) if game.shipyard else ()
    for function in (game.view, game.preview, *shipyard):
        returned = get_type_hints(function)["return"]
        for kind in get_args(returned) or [returned]:
            file.add(kind)


def _events_in(package: str, base: type[Event] = Event) -> Iterator[type[Event]]:
    """Yield every kind of event that a package defines."""
    for kind in base.__subclasses__():
        if kind.__module__.startswith(f"{package}."):
            yield kind
        yield from _events_in(package, kind)


def stale_files(folder: Path, texts: dict[str, str]) -> list[str]:
    """Return the names of the files that are missing, differ from `texts`, or are left over."""
    found = {file.name: file.read_text("utf-8") for file in folder.glob("*.d.ts")}
    return sorted(name for name in found | texts if found.get(name) != texts.get(name))


def main() -> None:
    """Write the files that are stale or, with `--check`, fail if there are any."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_checks = parser.parse_args().check
    texts = generate()
    stale = stale_files(FOLDER, texts)
    if stale and only_checks:
        sys.exit(f"These files in types/ are stale: {', '.join(stale)}. Run `make format`.")
    for name in stale:
        if name in texts:
            (FOLDER / name).write_text(texts[name], "utf-8", newline="\n")
        else:
            (FOLDER / name).unlink()


if __name__ == "__main__":
    main()
