"""The ships and the open sea that a question's few figures stand for."""

from rules.core.referee import Input
from rules.skirmish.compass import Pose
from rules.skirmish.design import CommanderBonus, Design
from rules.skirmish.options import Options
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship, new_ship
from rules.skirmish.shore import Shore
from rules.skirmish.tables import Crew
from rules.skirmish.wind import Wind

PLAIN = Design(speed=45, maneuverability=4)
"""Supplies the figures that have no bearing on a question."""
ORIGIN = Pose(0, 0, 0)
_NO_LAND = Shore()
_PLACES = 9


class Company(Input, kw_only=True):
    crew: Crew
    commander: CommanderBonus


def our_ship(design: Design, pose: Pose = ORIGIN) -> Ship:
    return new_ship("ship", "The ship", "ours", design, pose)


def open_sea(wind: Wind) -> Sea:
    return Sea(wind, _NO_LAND, Options(), {})


def tidy(number: float) -> float:
    """Without the error of arithmetic, by which due south is a hair to the east, or -0."""
    return round(number, _PLACES) + 0.0
