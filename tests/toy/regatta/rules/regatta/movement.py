"""How far a boat sails in a turn. This is the only chapter of the rules."""

from rules.core.dice import Dice
from rules.core.events import Event, Noted
from rules.core.prose import counted
from rules.regatta.model import citations
from rules.regatta.model.state import State


def sail(state: State, side: str, dice: Dice) -> Event:
    """Move a side's boat by her sealed order, and return the event that tells of it."""
    boat, roll = state.boats[side], dice.roll(state.turn, "wind", side)
    cables, how = roll.face, "sails"
    if boat.pressing and boat.spars:
        cables, how = 2 * roll.face, "presses on"
        boat.spars -= 1
    boat.run, boat.pressing = boat.run + cables, None
    text = f"{boat.name} {how} {counted(cables, 'cable')}."
    return Noted(text=text, rule=citations.SAILING, rolls=(roll,))
