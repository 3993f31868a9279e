"""What follows from a ship's craft: how she can move, and how high her lookout can climb."""

import math

from msgspec import Struct

from rules.core.refusals import Restriction
from rules.voyage.model import citations
from rules.voyage.model.enums import Craft, Height, Mode, Sightable
from rules.voyage.model.tables import CRAFTS


class Rig(Struct, frozen=True):
    """All that a ship's speed depends on, besides the weather."""

    craft: Craft
    mode: Mode
    heavy: bool = False
    crippled: bool = False

    @property
    def die(self) -> int:
        """Return the number of sides of her movement die, or 0 if she cannot sail."""
        stats = CRAFTS[self.craft]
        return stats.heavy_die if self.heavy else stats.die

    def slowed(self, squares: int) -> int:
        """Return a distance, halved if she is crippled."""
        return halved(squares) if self.crippled else squares


def halved(squares: int) -> int:
    """Return what a crippled ship makes of a distance."""
    return math.ceil(squares / 2)


def mode_restriction(craft: Craft, mode: Mode) -> Restriction | None:
    """Return why a craft cannot be sailed or rowed, or None if she can."""
    if mode is Mode.ROW and not CRAFTS[craft].rows:
        return Restriction(f"A {craft} is too big to row.", citations.ROWING)
    if mode is Mode.SAIL and not CRAFTS[craft].die:
        return Restriction(f"A {craft} has no sail.", citations.SAILING)
    return None


def usual_mode(craft: Craft) -> Mode:
    """Return sailing for a craft that has a sail, and otherwise rowing."""
    return Mode.SAIL if CRAFTS[craft].die else Mode.ROW


def must_ride_out(mode: Mode) -> bool:
    """Return whether a ship has no choice but to ride out a storm, as a rowed boat has."""
    return mode is Mode.ROW


def has_rigging(craft: Craft) -> bool:
    """Return whether a craft has rigging that a lookout can climb."""
    return CRAFTS[craft].size is Sightable.TALL_SHIP


def height_aboard(craft: Craft, aloft: bool) -> Height:
    """Return the height from which a ship's lookout sees."""
    return Height.ELEVATED if aloft and has_rigging(craft) else Height.SEA_LEVEL
