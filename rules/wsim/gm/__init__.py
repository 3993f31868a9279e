"""The controls with which the GM can change a battle."""

from typing import Any

from rules.core.gm.controls import GmControl
from rules.wsim.gm.ships import SHIP
from rules.wsim.gm.weather import FOG, WIND
from rules.wsim.model.state import State

GM_CONTROLS: dict[str, GmControl[State, Any]] = {"ship": SHIP, "wind": WIND, "fog": FOG}
