"""A recorded game, which any table with the same seed can play again."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

SEED = 1


class Failed(Exception):
    """What was being timed did not happen, so there is no figure to give."""


class Audience(IntEnum):
    GM = 0
    FIRST = 1
    SECOND = 2
    SPECTATORS = 3


@dataclass(frozen=True)
class Move:
    """One recorded command."""

    sender: Audience
    command: bytes
    """The command as it goes on the socket."""
    frames: tuple[tuple[int, ...], ...]
    """For each audience, the sizes of the frames that it causes."""
    is_order: bool = True
    """Whether it is an order to the game. Otherwise it belongs to the lobby."""
    resolves: bool = False
    """Whether it is the last seal of its step."""


@dataclass(frozen=True)
class Script:
    checkout: Path
    """The Seaboard that it was recorded on. Another might send other frames."""
    scenario: str
    games: list[list[Move]]
    """Each begins in the lobby, and all but the first with the call for a rematch."""
    view_sizes: tuple[int, ...]
    """For each audience, the median over the first game, in bytes."""

    @property
    def moves(self) -> list[Move]:
        return [move for game in self.games for move in game]
