"""A side leaves a race, and the others sail on."""

from rules.core.dice import Dice
from rules.core.events import Event
from rules.voyage.model import citations
from rules.voyage.model.events import LogEntry
from rules.voyage.model.state import State
from rules.voyage.model.truth import GmDecision, Meeting
from rules.voyage.play.dawn import update_sight_at_dawn
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.damage import founder


def give_up(before: State, side: str, dice: Dice) -> tuple[State, list[Event]]:
    """Take a side out of the race. Its ships are lost, even one that made port earlier today."""
    context = CommandContext(before, dice)
    state = context.state
    context.flush(side)
    for ship in list(state.accounts[side].afloat()):
        founder(context, ship)
    state.bearings[side].arrived = None
    state.matters = [each for each in state.matters if _is_still_open(state, side, each)]
    state.stops += state.matters[:1] != before.matters[:1]

    name = next(each.name for each in state.sides if each.id == side)
    context.emit(LogEntry(text=f"{name} gives up the voyage.", rule=citations.AIM))
    update_sight_at_dawn(context)
    return context.finish()


def _is_still_open(state: State, side: str, decision: GmDecision) -> bool:
    """Return whether a decision still waits, as all do but a meeting with only that side."""
    gone = state.accounts[side].ships
    return not (isinstance(decision, Meeting) and all(key in gone for key in decision.others))
