"""How far a craft can go in a day, and how far she drifts."""

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.refusals import enforce
from rules.voyage.model.crafts import Rig, mode_restriction
from rules.voyage.model.enums import Mode, Weather
from rules.voyage.model.squares import DIRECTIONS, Direction
from rules.voyage.model.tables import CRAFTS


class Allowance(Struct, frozen=True):
    """The squares that a ship may make today, with the reason and the dice."""

    squares: float
    why: str
    before_storm: int | None = None
    """In a storm, how many of the squares she makes before it hits."""
    rolls: tuple[Roll, ...] = ()


class Drift(Struct, frozen=True):
    """How far a storm sets a ship that rides it out, and which way."""

    squares: int
    direction: Direction
    rolls: tuple[Roll, ...]

    def __str__(self) -> str:
        return f"d3 ({self.rolls[0].face}) - 1 = {self.squares}, to the {self.direction}."


def roll_allowance(rig: Rig, weather: Weather, dice: Dice, ship: str = "ship") -> Allowance:
    """Return how far a ship may go today, rolling her die if she has a wind to sail by.

    In a storm, this is for a ship that sails on.
    """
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


def roll_drift(dice: Dice, ship: str = "ship") -> Drift:
    """Roll the distance and the direction of a ship's drift."""
    far = dice.roll("drift", ship, sides=3)
    way, direction = roll_direction(dice, "drift direction", ship)
    return Drift(far.face - 1, direction, (far, way))


def roll_direction(dice: Dice, *label: str) -> tuple[Roll, Direction]:
    """Roll a d8, and return the roll with the direction that it means."""
    roll = dice.roll(*label, sides=len(DIRECTIONS))
    return roll, DIRECTIONS[roll.face - 1]
