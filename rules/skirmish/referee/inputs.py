"""The ships and the open sea that a question's few figures stand for."""

from rules.core.referee import Input
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.design import CommanderBonus, Design
from rules.skirmish.model.enums import Crew
from rules.skirmish.model.options import Options
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, new_ship
from rules.skirmish.model.shore import Shore
from rules.skirmish.model.wind import Wind

PLAIN = Design(speed=45, maneuverability=4)
"""The design that supplies the figures that have no bearing on a question."""
ORIGIN = Pose(0, 0, 0)
_NO_LAND = Shore()
_PLACES = 9


class Company(Input, kw_only=True):
    """A ship's crew and commander, which are all that her Defense depends on."""

    crew: Crew
    commander: CommanderBonus


def our_ship(design: Design, pose: Pose = ORIGIN) -> Ship:
    """Return the ship that a question is about."""
    return new_ship("ship", "The ship", "ours", design, pose)


def open_sea(wind: Wind) -> Sea:
    """Return a sea with no land and no ships, and the usual options."""
    return Sea(wind, _NO_LAND, Options(), {})


def round_off(number: float) -> float:
    """Return a number without its rounding error, and never as -0.

    Otherwise a run due south would end very slightly to the east.
    """
    return round(number, _PLACES) + 0.0
