"""The wind, and how it changes."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.dice import Dice, Roll
from rules.core.hexes import COMPASS, Heading, opposite, turned
from rules.wsim.tables import WIND_NAMES

CALM, GALE, STORM, HURRICANE = 0, 5, 6, 7

_SHIFTS = {2: 0, 3: +1, 4: -1, 5: +2, 6: -2}
_FRESHENING = {1: -1, 2: -1, 3: 0, 4: 0, 5: +1, 6: +1}


class Wind(Struct, frozen=True):
    toward: Heading
    velocity: Annotated[int, Meta(ge=CALM, le=HURRICANE)]
    change_number: Annotated[int, Meta(ge=1, le=7)]
    initial: Heading

    @property
    def name(self) -> str:
        return WIND_NAMES[self.velocity]

    def __str__(self) -> str:
        if self.velocity == CALM:
            return "flat calm"
        return f"{self.name} from the {COMPASS[opposite(self.toward)]}"


class WindChange(Struct, frozen=True):
    wind: Wind
    rolls: tuple[Roll, ...]


def is_wind_turn(turn: int) -> bool:
    return turn % 3 == 0


def roll_wind(wind: Wind, dice: Dice) -> WindChange:
    change = dice.roll("wind change")
    if change.face < wind.change_number:
        return WindChange(wind, (change,))

    direction = dice.roll("wind direction")
    velocity = dice.roll("wind velocity")
    changed = replace(
        wind,
        toward=_new_direction(wind, direction.face),
        velocity=min(HURRICANE, max(CALM, wind.velocity + _FRESHENING[velocity.face])),
    )
    return WindChange(changed, (change, direction, velocity))


def _new_direction(wind: Wind, face: int) -> int:
    return wind.initial if face == 1 else turned(wind.toward, _SHIFTS[face])
