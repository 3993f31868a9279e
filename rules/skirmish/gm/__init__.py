"""The GM's controls: what the GM can overrule in a skirmish."""

from typing import Any

from rules.core.gm.controls import GmControl
from rules.skirmish.gm.damage import DAMAGE, DESIGN
from rules.skirmish.gm.ships import SHIP
from rules.skirmish.gm.weather import FOG, WIND, WIND_CHANGE
from rules.skirmish.model.state import State

GM_CONTROLS: dict[str, GmControl[State, Any]] = {
    "ship": SHIP,
    "damage": DAMAGE,
    "design": DESIGN,
    "wind": WIND,
    "wind_change": WIND_CHANGE,
    "fog": FOG,
}
