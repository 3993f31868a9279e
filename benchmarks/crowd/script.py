"""A recorded game, which any table with the same seed can play again."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

SEED = 1

Scenario = str | dict[str, Any]
"""The id of a shipped scenario, or a whole one."""


class Failed(Exception):
    """What was being timed did not happen, so there is no figure to give."""


class Audience(IntEnum):
    """A place in a list of a table's audiences. Any further players follow the second."""

    GM = 0
    FIRST = 1
    SECOND = 2
    SPECTATORS = -1


@dataclass(frozen=True)
class Move:
    """One recorded command."""

    sender: int
    command: bytes
    """The command as it goes on the socket."""
    frames: tuple[tuple[int, ...], ...]
    """For each audience, the sizes of the frames that it causes, with their pieces joined."""
    is_order: bool = True
    """Whether it is an order to the game. Otherwise it belongs to the lobby."""
    resolves: bool = False
    """Whether it is the last seal of its step."""
    pauses: bool = False
    """Whether turns that need nobody follow it. The server rests before each."""


@dataclass(frozen=True)
class Script:
    checkout: Path
    """The Seaboard that it was recorded on. Another might send other frames."""
    scenario: Scenario
    games: list[list[Move]]
    """Each begins in the lobby, and all but the first with the call for a rematch."""
    view_sizes: tuple[int, ...]
    """For each audience, the median over the first game, in bytes."""
    last_turn: int
    """The turn at which the last game stopped."""

    @property
    def players(self) -> int:
        return len(self.view_sizes) - len((Audience.GM, Audience.SPECTATORS))

    @property
    def moves(self) -> list[Move]:
        return [move for game in self.games for move in game]
