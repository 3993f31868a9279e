"""What the GM can change in a battle."""

from typing import Any

from rules.core.overrules import Piece
from rules.wsim.overrules.ships import SHIP
from rules.wsim.overrules.weather import FOG, WIND
from rules.wsim.state import State

PIECES: dict[str, Piece[State, Any]] = {"ship": SHIP, "wind": WIND, "fog": FOG}
