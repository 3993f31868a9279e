"""What the GM can overrule in Scalawag Seas."""

from typing import Any

from rules.core.gm.controls import GmControl
from rules.scalawag.overrules.damage import DAMAGE
from rules.scalawag.overrules.fog import FOG
from rules.scalawag.overrules.mounts import MOUNTS
from rules.scalawag.overrules.ships import SHIP
from rules.scalawag.state import State

GM_CONTROLS: dict[str, GmControl[State, Any]] = {
    "ship": SHIP,
    "damage": DAMAGE,
    "fog": FOG,
    "mounts": MOUNTS,
}
