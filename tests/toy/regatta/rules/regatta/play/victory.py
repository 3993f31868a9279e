"""Who wins a race."""

from msgspec.structs import replace

from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Ended, Event
from rules.regatta.model import citations
from rules.regatta.model.state import State


def result_of(state: State) -> Result | None:
    """Return the result if a boat has crossed the line, and otherwise None."""
    furthest = max(boat.run for boat in state.boats.values())
    leader, *level = (side for side, boat in state.boats.items() if boat.run == furthest)
    if furthest < state.course:
        return None
    return Result("A dead heat.") if level else Result(f"{state.boats[leader].name} wins.", leader)


def conclude(state: State, result: Result, dice: Dice) -> tuple[State, list[Event]]:
    """End the race with a result."""
    return replace(state, result=result), [Ended(text=result.text, rule=citations.FINISH)]
