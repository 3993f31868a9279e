"""How the shipped scenarios come out between skilled captains. `make balance` measures it."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from rules.core.contract import AnyGame
from rules.core.simulation.tally import Tally


class Balance(Struct, frozen=True):
    """The measured results of one scenario."""

    fingerprint: str
    """The hash of the scenario as it was when it was measured."""
    tally: Tally


def fingerprint(scenario_file: Path) -> str:
    """Return a hash of a scenario's file that ignores spacing and line endings."""
    return hashlib.sha256(msgspec.json.format(scenario_file.read_bytes(), indent=-1)).hexdigest()


def read_balances(game: AnyGame) -> dict[str, Balance]:
    """Return a game's measured results, by scenario. A new game has none."""
    file = _file_of(game)
    return msgspec.json.decode(file.read_bytes(), type=dict[str, Balance]) if file.exists() else {}


def write_balances(game: AnyGame, balances: Mapping[str, Balance]) -> None:
    """Save a game's measured results beside its scenarios."""
    encoded = msgspec.json.encode(dict(sorted(balances.items())))
    _file_of(game).write_bytes(msgspec.json.format(encoded) + b"\n")


def _file_of(game: AnyGame) -> Path:
    return game.scenario_folder.with_name("balance.json")
