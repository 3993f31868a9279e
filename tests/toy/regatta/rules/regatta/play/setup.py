"""The lobby, and the start of a race."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.events import Event, Noted
from rules.core.prose import counted
from rules.core.structs import clone
from rules.regatta.model.state import Boat, Options, State
from rules.regatta.scenario import Scenario


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    """Return the state of the lobby, with every boat on the starting line."""
    return State(options.course, {side.id: Boat(side.name, run=0) for side in scenario.sides})


def set_options(lobby: State, options: Options) -> State:
    """Return the lobby with new options."""
    return replace(lobby, course=options.course)


def begin(lobby: State, dice: Dice) -> tuple[State, list[Event]]:
    """Start the race, and roll each boat's spars.

    They are rolled only now, because anyone may take any side in the lobby.
    """
    state, events = replace(clone(lobby), turn=1), list[Event]()
    for side, boat in state.boats.items():
        if boat.spars is None:
            roll = dice.roll("spars", side, sides=3)
            boat.spars = roll.face
            text = f"{boat.name} has {counted(boat.spars, 'spar')} to spare."
            events.append(Noted(text=text, rolls=(roll,), secret_to=(side,), turn=1))
    return state, events
