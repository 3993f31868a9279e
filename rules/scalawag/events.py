"""What happens in a fight. The page animates those that have places."""

from rules.core.events import Event
from rules.core.hexes import Hex
from rules.scalawag.damage import Wound
from rules.scalawag.ship import Pose
from rules.scalawag.terms import Ammo, Mount


class Moved(Event, kw_only=True, tag="moved"):
    tracks: dict[str, tuple[Pose, ...]]
    """By ship."""


class Fired(Event, kw_only=True, tag="fired"):
    """One weapon."""

    ship: str
    target: str
    mount: Mount
    ammo: Ammo
    start: Pose
    end: Hex
    wounds: tuple[Wound, ...]
    """Empty for a miss, and for a hit that is wasted."""
    is_wasted: bool = False
    """It hit a sinking ship, and all its damage was lost in areas that were already destroyed."""


class Sunk(Event, kw_only=True, tag="sunk"):
    ship: str
