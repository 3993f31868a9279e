"""From the lobby to the finish. No function changes the state that it is given."""

from msgspec.structs import replace

from rules.core.audience import Actor, Audience
from rules.core.contract import Command, Result
from rules.core.dice import Dice
from rules.core.events import Ended, Event, Noted
from rules.core.prose import counted
from rules.core.structs import clone
from rules.regatta import rulebook
from rules.regatta.orders import Sail, preview
from rules.regatta.state import Boat, Options, Scenario, State, view

Outcome = tuple[State, list[Event]]


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    return State(options.course, {side.id: Boat(side.name, run=0) for side in scenario.sides})


def begin(lobby: State, dice: Dice) -> Outcome:
    """The spars are rolled only now, because anyone may take any side in the lobby."""
    state, events = replace(clone(lobby), turn=1), list[Event]()
    for side, boat in state.boats.items():
        if boat.spars is None:
            roll = dice.roll("spars", side, sides=3)
            boat.spars = roll.face
            text = f"{boat.name} has {counted(boat.spars, 'spar')} to spare."
            events.append(Noted(text=text, rolls=(roll,), secret_to=(side,), turn=1))
    return state, events


def apply(before: State, actor: Actor, command: Command, dice: Dice) -> Outcome:
    preview(view(before, Audience(actor.side)), actor, command)
    assert isinstance(command, Sail)
    state = clone(before)
    state.boats[actor.side].pressing = command.press
    if any(boat.pressing is None for boat in state.boats.values()):
        return state, []

    events = [_sail(state, side, dice) for side in state.boats]
    if result := _result(state):
        state, ending = conclude(state, result, dice)
        return state, events + ending
    state.turn += 1
    return state, events


def _sail(state: State, side: str, dice: Dice) -> Event:
    boat, roll = state.boats[side], dice.roll(state.turn, "wind", side)
    cables, how = roll.face, "sails"
    if boat.pressing and boat.spars:
        cables, how = 2 * roll.face, "presses on"
        boat.spars -= 1
    boat.run, boat.pressing = boat.run + cables, None
    text = f"{boat.name} {how} {counted(cables, 'cable')}."
    return Noted(text=text, rule=rulebook.SAILING, rolls=(roll,))


def _result(state: State) -> Result | None:
    furthest = max(boat.run for boat in state.boats.values())
    leader, *level = (side for side, boat in state.boats.items() if boat.run == furthest)
    if furthest < state.course:
        return None
    return Result("A dead heat.") if level else Result(f"{state.boats[leader].name} wins.", leader)


def conclude(state: State, result: Result, dice: Dice) -> Outcome:
    return replace(state, result=result), [Ended(text=result.text, rule=rulebook.FINISH)]
