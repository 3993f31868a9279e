"""The wind changes as it was queued to, and is rolled ahead."""

from rules.core.events import Noted
from rules.skirmish import helm, rulebook
from rules.skirmish.events import WindChanged
from rules.skirmish.fight import Fight
from rules.skirmish.state import State
from rules.skirmish.wind import ROUNDS_BETWEEN_ROLLS, Change, Wind, winds_to_come


def change_wind(fight: Fight) -> None:
    """As a round begins."""
    state = fight.state
    wind = state.changes.pop(state.round, Change()).after(state.wind)
    if wind != state.wind:
        set_wind(fight, wind)
        text = f"The wind changes: it is now {wind}."
        fight.tell(WindChanged(text=text, rule=rulebook.WIND_CHANGE, wind=wind))

    state.forecasts = {
        side: told for side, told in state.forecasts.items() if told.round > state.round
    }
    if state.rolls_wind and (state.round == 1 or state.round % ROUNDS_BETWEEN_ROLLS == 0):
        _roll_ahead(fight, _tenth_after(state.round))


def _tenth_after(round_number: int) -> int:
    return (round_number // ROUNDS_BETWEEN_ROLLS + 1) * ROUNDS_BETWEEN_ROLLS


def settled_changes(state: State) -> dict[int, Change]:
    """Those that come before any round whose wind has yet to be rolled."""
    unrolled = _tenth_after(_tenth_after(state.round))
    while unrolled in state.changes:
        unrolled = _tenth_after(unrolled)
    if not state.rolls_wind or unrolled > state.options.round_limit:
        return state.changes
    return {when: change for when, change in state.changes.items() if when < unrolled}


def set_wind(fight: Fight, wind: Wind) -> None:
    fight.state.wind = wind
    fight.alarm("the wind has changed", fight.state.present)
    for ship in fight.state.ships.values():
        helm.fill_sails(ship, wind)


def _roll_ahead(fight: Fight, when: int) -> None:
    state = fight.state
    if when in state.changes or when > state.options.round_limit:
        return

    roll = fight.dice.roll("wind")
    state.changes[when] = Change(face=roll.face)
    text = f"The wind is rolled for round {when}: {winds_to_come(state.wind, state.changes)[when]}."
    fight.emit_secret(Noted(text=text, rule=rulebook.WIND_CHANGE, rolls=(roll,)))
