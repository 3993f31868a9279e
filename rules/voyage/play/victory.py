"""How a voyage ends, and who wins."""

from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Ended, Event
from rules.core.prose import counted
from rules.voyage.model import citations
from rules.voyage.model.state import Phase, State
from rules.voyage.navigation.aim import calls_of
from rules.voyage.visibility.context import CommandContext


def result_at_nightfall(state: State) -> Result | None:
    """Return the result if the aim is met, every ship is lost or time is up, or else None."""
    arrivals = {side: t.arrived for side, t in state.bearings.items() if t.arrived is not None}
    if arrivals:
        first = [side for side, moment in arrivals.items() if moment == min(arrivals.values())]
        return _arrival_result(state, first)
    if not any(state.afloat()):
        return Result(f"The last ship is lost on day {state.day}.", title="Lost at sea")
    if state.day >= state.options.last_day:
        return Result(f"The voyage ends after {counted(state.day, 'day')}.", title="Time is up")
    return None


def _arrival_result(state: State, first: list[str]) -> Result:
    """Return the result for the side or sides that met the aim first."""
    port = state.sea.places[calls_of(state)[-1]].name or "port"
    if len(first) > 1:
        return Result(f"The rivals make {port} together on day {state.day}.", title="A dead heat")

    name = next(side.name for side in state.sides if side.id == first[0])
    if len(state.sides) > 1:
        return Result(f"{name} makes {port} first, on day {state.day}.", first[0])
    title = "Safe in port" if any(state.afloat()) else "Wrecked in port"
    return Result(f"The voyage ends at {port} on day {state.day}.", first[0], title)


def end_voyage(context: CommandContext, result: Result) -> None:
    """Record the result, and bring every side up to date."""
    state = context.state
    state.phase, state.result, state.matters = Phase.OVER, result, []
    for side, knowledge in state.accounts.items():
        knowledge.step, knowledge.awaited = Phase.OVER, []
        context.flush(side)
    context.emit(Ended(text=result.text, rule=citations.AIM))


def conclude(state: State, result: Result, dice: Dice) -> tuple[State, list[Event]]:
    """End the voyage at once, with the result that the GM gives."""
    context = CommandContext(state, dice)
    end_voyage(context, result)
    return context.finish()
