"""What the GM can change in a battle."""

from typing import Any

from rules.core.gm.controls import GmControl
from rules.wsim.overrules.ships import SHIP
from rules.wsim.overrules.weather import FOG, WIND
from rules.wsim.state import State

GM_CONTROLS: dict[str, GmControl[State, Any]] = {"ship": SHIP, "wind": WIND, "fog": FOG}
