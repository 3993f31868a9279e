"""After an overrule, the game is put in a state from which it can go on."""

from collections.abc import Iterator

from rules.core.audience import SPECTATORS
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.structs import clone
from rules.wsim.closing import change_sail
from rules.wsim.opening import forget_cleared_fouls
from rules.wsim.overrules.recalling import review_orders
from rules.wsim.parties import stand_down
from rules.wsim.prizes import recall_idle_crews
from rules.wsim.sight import mark_positions, sight_of
from rules.wsim.state import State
from rules.wsim.telling import as_witnessed
from rules.wsim.turn import carry_on
from rules.wsim.watching import note_unseen


def working_copy(before: State) -> State:
    """With a note of what the overrule may take away: each side's post, and what it can see."""
    state = clone(before)
    for ship in state.sea.all_ships():
        state.first_posts.setdefault(ship.owner, (ship.prisoners or ship).post)
    if not state.in_lobby:
        mark_positions(state)
        note_unseen(state)
    return state


def settle(
    before: State, state: State, rulings: list[Event], dice: Dice, subject: str | None = None
) -> tuple[State, list[Event]]:
    """The `subject` is the ship that was ruled on, whose coming into sight the rulings tell."""
    if not state.cover.fog:
        state.cover.exposed, state.cover.last_seen = [], {}

    was, now = sight_of(before), sight_of(state)
    known = {name: was[name] - {subject} | (now[name] & {subject}) for name in now}
    events = [*rulings, *as_witnessed(state, _consequences(state), known)]

    in_public = subject is None or subject in was[SPECTATORS] | now[SPECTATORS]
    events += review_orders(before, state, in_public)
    if not state.in_lobby:
        events += carry_on(state, dice)
    return state, events


def _consequences(state: State) -> Iterator[Event]:
    recall_idle_crews(state.sea)
    stand_down(state.sea)
    forget_cleared_fouls(state)
    yield from change_sail(state.sea, {})
