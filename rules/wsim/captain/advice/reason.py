"""Why one ship is given her order."""

from enum import IntEnum, auto
from typing import NamedTuple

from rules.core.prose import counted


class Purpose(IntEnum):
    """Of a fleet's reasons, one from furthest down this list is told in full."""

    WAIT = auto()
    LINE = auto()
    MANOEUVRE = auto()
    ANCHOR = auto()
    CUT = auto()
    HOLD_FIRE = auto()
    SHOT = auto()
    FIRE = auto()
    DEFEND = auto()
    GRAPPLE = auto()
    BOARD = auto()


class Reason(NamedTuple):
    purpose: Purpose
    text: str
    weight: float = 0


def hexes(number: int) -> str:
    return counted(number, "hex", "hexes")
