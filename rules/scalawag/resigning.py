"""A side gives up, and the others fight on."""

from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Event, Noted
from rules.scalawag import rounds, rulebook, sinking, victory
from rules.scalawag.fight import Fight
from rules.scalawag.play import count_steps
from rules.scalawag.state import Phase, State


def give_up(before: State, side: str, dice: Dice) -> tuple[State, list[Event]]:
    """Take a side out of the fight.

    Its ships sail away, and so count for nobody's tonnage. Any that are sinking go down at once,
    and its wrecks stay.
    """
    fight = Fight(before, dice)
    state = fight.state
    fight.tell(Noted(text=f"{state.sides[side]} leaves the fight.", rule=rulebook.VICTORY))
    state.resigned.append(side)
    state.queue = state.not_resigned(state.queue)
    sinking.let_damage_take_effect(fight, (s for s in state.ships.values() if s.side == side))
    _take_off_the_map(state, side)
    if state.phase is Phase.FLEETS:
        _strike_from_the_muster(fight, side)

    fight.update_sight()
    if not state.result:
        rounds.run_on(fight)
    count_steps(before, fight)
    return fight.state, fight.events


def _take_off_the_map(state: State, side: str) -> None:
    state.ships = {k: s for k, s in state.ships.items() if s.side != side or not s.is_afloat}
    state.flashes = [key for key in state.flashes if key in state.ships]
    state.last_seen = {
        audience: kept
        for audience, marks in state.last_seen.items()
        if (kept := {key: mark for key, mark in marks.items() if mark.side != side})
    }


def _strike_from_the_muster(fight: Fight, side: str) -> None:
    """Its captains are no longer waited for. A side that is left alone need bring nothing."""
    state = fight.state
    staying = {post: each for post, each in state.captains.items() if each.side != side}
    first, *others = {each.side for each in staying.values()}
    if others:
        state.captains = staying
        state.brought = {post: fleet for post, fleet in state.brought.items() if post in staying}
    else:
        victory.end(fight, Result(f"Victory to {state.sides[first]}, the last left.", first))
