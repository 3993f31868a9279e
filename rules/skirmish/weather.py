"""Changes of wind: making those that are queued, and rolling the next in advance."""

from rules.core.events import Noted
from rules.skirmish.model import citations
from rules.skirmish.model.events import WindChanged
from rules.skirmish.model.state import State
from rules.skirmish.model.wind import ROUNDS_BETWEEN_ROLLS, Change, Wind, winds_to_come
from rules.skirmish.movement import helm
from rules.skirmish.visibility.context import CommandContext


def change_wind(context: CommandContext) -> None:
    """Make any change of wind that is due as a round begins, and roll a later one if needed."""
    state = context.state
    wind = state.changes.pop(state.round, Change()).applied_to(state.wind)
    if wind != state.wind:
        set_wind(context, wind)
        text = f"The wind changes: it is now {wind}."
        context.emit(WindChanged(text=text, rule=citations.WIND_CHANGE, wind=wind))

    forecasts = state.forecasts.items()
    state.forecasts = {side: each for side, each in forecasts if each.round > state.round}
    if state.rolls_wind and (state.round == 1 or state.round % ROUNDS_BETWEEN_ROLLS == 0):
        _roll_ahead(context, _next_rolled_round(state.round))


def _next_rolled_round(round_number: int) -> int:
    """Return the first round after this one for which the wind is rolled."""
    return (round_number // ROUNDS_BETWEEN_ROLLS + 1) * ROUNDS_BETWEEN_ROLLS


def known_changes(state: State) -> dict[int, Change]:
    """Return the queued changes that come before any round whose wind is still to be rolled."""
    unrolled = _next_rolled_round(_next_rolled_round(state.round))
    while unrolled in state.changes:
        unrolled = _next_rolled_round(unrolled)
    if not state.rolls_wind or unrolled > state.options.round_limit:
        return state.changes
    return {when: change for when, change in state.changes.items() if when < unrolled}


def set_wind(context: CommandContext, wind: Wind) -> None:
    """Set the wind, which alarms ships that hold course and may take a ship out of irons."""
    context.state.wind = wind
    context.raise_alarm("the wind has changed", context.state.present)
    for ship in context.state.ships.values():
        helm.fill_sails(ship, wind)


def _roll_ahead(context: CommandContext, when: int) -> None:
    """Roll and queue the change for a later round, unless it has one or is past the limit."""
    state = context.state
    if when in state.changes or when > state.options.round_limit:
        return

    roll = context.dice.roll("wind")
    state.changes[when] = Change(face=roll.face)
    text = f"The wind is rolled for round {when}: {winds_to_come(state.wind, state.changes)[when]}."
    context.emit_secret(Noted(text=text, rule=citations.WIND_CHANGE, rolls=(roll,)))
