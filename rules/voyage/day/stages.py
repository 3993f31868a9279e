"""The order of a day. It runs until somebody must be asked, or the next dawn."""

from collections.abc import Callable

from rules.voyage.day.driven import drift_in_the_storm, stray
from rules.voyage.day.night import close_day, keep_night_watch
from rules.voyage.day.perils import weather_the_storm
from rules.voyage.day.sailing import sail_a_square
from rules.voyage.day.setting_out import set_out
from rules.voyage.day.today import Today
from rules.voyage.state import Phase
from rules.voyage.terms import Job

_STAGES: dict[Phase, Callable[[Today], None]] = {
    Phase.DAWN: set_out,
    Phase.SAILING: sail_a_square,
    Phase.DRIFTING: drift_in_the_storm,
    Phase.STORM: weather_the_storm,
    Phase.STRAYING: stray,
    Phase.NIGHT: keep_night_watch,
    Phase.MORROW: close_day,
}


def go_on(today: Today) -> None:
    state, day = today.state, today.state.day
    state.stops += 1
    for side, account in state.accounts.items():
        if side not in state.held:
            state.held[side] = account.copy()

    while state.day == day and state.phase in _STAGES:
        if state.matters or any(ship.hail for ship in state.afloat()):
            _pause(today)
            return
        _STAGES[state.phase](today)


def _pause(today: Today) -> None:
    """The GM is heard first. Then each side whose captain is hailed is told how it stands."""
    state = today.state
    for side, account in state.accounts.items():
        hailed = [Job.CAPTAIN.aboard(ship.id) for ship in account.afloat() if ship.hail]
        if hailed and not state.matters:
            account.stops += 1
            account.step, account.awaited = f"pause-{account.stops}", hailed
            today.release(side)
