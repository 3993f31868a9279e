"""The controls with which the GM overrules a fight."""

from typing import Any

from rules.core.gm.controls import GmControl
from rules.scalawag.gm.damage import DAMAGE
from rules.scalawag.gm.options import MOUNTS
from rules.scalawag.gm.ships import SHIP
from rules.scalawag.gm.weather import FOG
from rules.scalawag.model.state import State

GM_CONTROLS: dict[str, GmControl[State, Any]] = {
    "ship": SHIP,
    "damage": DAMAGE,
    "fog": FOG,
    "mounts": MOUNTS,
}
