"""The events of a fight that the page animates. Other log entries use the shared events."""

from msgspec import Struct

from rules.core.events import Event
from rules.core.hexes import Hex
from rules.scalawag.model.enums import Ammo, Area, Mount
from rules.scalawag.model.ship import Pose


class Wound(Struct, frozen=True, omit_defaults=True):
    """The damage that one hit does to one area."""

    area: Area
    damage: int
    destroys: bool = False
    flowed_from: Area | None = None
    """The destroyed area that passed this damage on, unless this area was hit itself."""


class Moved(Event, kw_only=True, tag="moved"):
    """A ship has moved."""

    tracks: dict[str, tuple[Pose, ...]]
    """By ship, where she started and where each step left her."""


class Fired(Event, kw_only=True, tag="fired"):
    """One weapon has fired."""

    ship: str
    target: str
    mount: Mount
    ammo: Ammo
    start: Pose
    end: Hex
    wounds: tuple[Wound, ...]
    """This is empty for a miss, and for a hit that is wasted."""
    is_wasted: bool = False
    """It hit a sinking ship, and all its damage was lost in areas that were already destroyed."""


class Sunk(Event, kw_only=True, tag="sunk"):
    """A ship has sunk."""

    ship: str
