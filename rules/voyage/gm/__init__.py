"""The parts of a voyage that the GM can change, by command or through a form."""

from typing import Any

from rules.core.gm.controls import GmControl
from rules.voyage.gm.ships import SHIP_CONTROL
from rules.voyage.gm.strangers import STRANGER_CONTROL
from rules.voyage.gm.weather import WEATHER_CONTROL
from rules.voyage.model.state import State

GM_CONTROLS: dict[str, GmControl[State, Any]] = {
    "ship": SHIP_CONTROL,
    "stranger": STRANGER_CONTROL,
    "weather": WEATHER_CONTROL,
}
