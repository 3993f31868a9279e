"""How an order changes a race."""

from rules.core.audience import Actor, Audience
from rules.core.contract import Command
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.structs import clone
from rules.regatta.model.orders import Sail
from rules.regatta.model.state import State
from rules.regatta.movement import sail
from rules.regatta.play.preview import preview
from rules.regatta.play.victory import conclude, result_of
from rules.regatta.play.view import view


def apply(before: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    """Seal an order in a copy of the state, and play the turn once every boat has one."""
    preview(view(before, Audience(actor.side)), actor, command)
    assert isinstance(command, Sail)
    state = clone(before)
    state.boats[actor.side].pressing = command.press
    if any(boat.pressing is None for boat in state.boats.values()):
        return state, []

    events = [sail(state, side, dice) for side in state.boats]
    if result := result_of(state):
        state, ending = conclude(state, result, dice)
        return state, events + ending
    state.turn += 1
    return state, events
