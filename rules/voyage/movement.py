"""How far a craft can go in a day."""

import math

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.refusals import Restriction, enforce
from rules.voyage import rulebook
from rules.voyage.squares import DIRECTIONS, Direction
from rules.voyage.tables import CRAFTS
from rules.voyage.terms import Craft, Mode, Weather


class Rig(Struct, frozen=True):
    """All that her speed depends on, besides the weather."""

    craft: Craft
    mode: Mode
    heavy: bool = False
    crippled: bool = False

    @property
    def die(self) -> int:
        build = CRAFTS[self.craft]
        return build.heavy_die if self.heavy else build.die

    def slowed(self, squares: int) -> int:
        return halved(squares) if self.crippled else squares


class Allowance(Struct, frozen=True):
    squares: float
    why: str
    before_storm: int | None = None
    rolls: tuple[Roll, ...] = ()


class Drift(Struct, frozen=True):
    squares: int
    direction: Direction
    rolls: tuple[Roll, ...]

    def __str__(self) -> str:
        return f"d3 ({self.rolls[0].face}) - 1 = {self.squares}, to the {self.direction}."


def halved(squares: int) -> int:
    """Return what a crippled ship makes of a distance."""
    return math.ceil(squares / 2)


def mode_restriction(craft: Craft, mode: Mode) -> Restriction | None:
    if mode is Mode.ROW and not CRAFTS[craft].rows:
        return Restriction(f"A {craft} is too big to row.", rulebook.ROWING)
    if mode is Mode.SAIL and not CRAFTS[craft].die:
        return Restriction(f"A {craft} has no sail.", rulebook.SAILING)
    return None


def usual_mode(craft: Craft) -> Mode:
    return Mode.SAIL if CRAFTS[craft].die else Mode.ROW


def must_ride_out(mode: Mode) -> bool:
    return mode is Mode.ROW


def allowance(rig: Rig, weather: Weather, dice: Dice, ship: str = "ship") -> Allowance:
    """In a storm, this is for a ship that sails on."""
    enforce(mode_restriction(rig.craft, rig.mode))
    if rig.mode is Mode.ROW:
        if weather is Weather.STORMY:
            return Allowance(0, "A rowed boat makes no way in a storm.")
        return Allowance(CRAFTS[rig.craft].rows, "A day's shift at the oars makes half a square.")
    if weather is Weather.STILL:
        return Allowance(0, "There is no wind to sail by.")

    roll = dice.roll("movement", ship, sides=rig.die)
    rolled, top = rig.slowed(roll.face), rig.slowed(rig.die)
    die = f"Her d{rig.die} shows {roll.face}{f', halved to {rolled}' if rig.crippled else ''}"
    if weather is Weather.STORMY:
        why = f"{die}: that far before the storm hits, and {top} at most."
        return Allowance(top, why, before_storm=rolled, rolls=(roll,))
    return Allowance(rolled, f"{die}: the most that she can make today.", rolls=(roll,))


def drift(dice: Dice, ship: str = "ship") -> Drift:
    far = dice.roll("drift", ship, sides=3)
    way, direction = random_direction(dice, "drift direction", ship)
    return Drift(far.face - 1, direction, (far, way))


def random_direction(dice: Dice, *label: str) -> tuple[Roll, Direction]:
    roll = dice.roll(*label, sides=len(DIRECTIONS))
    return roll, DIRECTIONS[roll.face - 1]
