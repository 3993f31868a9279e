"""How the wind changes."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.dice import Dice, Roll
from rules.core.hexes import turned
from rules.wsim.model import citations
from rules.wsim.model.events import WindRolled
from rules.wsim.model.sea import CALM, HURRICANE, Sea, Wind

_TURNS_BY_DIE = {2: 0, 3: +1, 4: -1, 5: +2, 6: -2}
_FRESHENING_BY_DIE = {1: -1, 2: -1, 3: 0, 4: 0, 5: +1, 6: +1}


class WindChange(Struct, frozen=True):
    """The wind after it has been rolled for, and the dice that were rolled."""

    wind: Wind
    rolls: tuple[Roll, ...]


def is_wind_turn(turn: int) -> bool:
    """Return whether the wind is rolled for at the start of that turn."""
    return turn % 3 == 0


def change_wind(sea: Sea, dice: Dice) -> WindRolled:
    """Roll for the wind, set it on the sea, and return the event."""
    before = sea.wind
    change = roll_wind(before, dice)
    sea.wind = change.wind

    held = change.wind == before
    return WindRolled(
        text=f"The wind {'holds' if held else 'changes'}: a {sea.wind}.",
        rule=citations.WIND_CHANGE,
        why=(f"Direction and strength are rolled on a {before.change_number} or more.",),
        rolls=change.rolls,
        wind=sea.wind,
    )


def roll_wind(wind: Wind, dice: Dice) -> WindChange:
    """Roll to see whether the wind changes and, if it does, for its direction and velocity."""
    change = dice.roll("wind change")
    if change.face < wind.change_number:
        return WindChange(wind, (change,))

    direction = dice.roll("wind direction")
    velocity = dice.roll("wind velocity")
    changed = replace(
        wind,
        toward=_new_direction(wind, direction.face),
        velocity=min(HURRICANE, max(CALM, wind.velocity + _FRESHENING_BY_DIE[velocity.face])),
    )
    return WindChange(changed, (change, direction, velocity))


def _new_direction(wind: Wind, face: int) -> int:
    return wind.initial if face == 1 else turned(wind.toward, _TURNS_BY_DIE[face])
