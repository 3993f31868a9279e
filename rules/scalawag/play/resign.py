"""Takes a side that gives up out of the fight, while the others fight on."""

from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Event, Noted
from rules.scalawag.gunnery.damage import let_damage_take_effect
from rules.scalawag.model import citations
from rules.scalawag.model.state import Phase, State
from rules.scalawag.play.turn import advance, advance_steps
from rules.scalawag.play.victory import end_fight
from rules.scalawag.visibility.context import CommandContext


def give_up(before: State, side: str, dice: Dice) -> tuple[State, list[Event]]:
    """Take a side out of the fight.

    Its ships sail away, and so count for nobody's tonnage. Any that are sinking go down at once,
    and its wrecks stay.
    """
    context = CommandContext(before, dice)
    state = context.state
    context.emit(Noted(text=f"{state.sides[side]} leaves the fight.", rule=citations.VICTORY))
    state.resigned.append(side)
    state.queue = state.not_resigned(state.queue)
    let_damage_take_effect(context, (s for s in state.ships.values() if s.side == side))
    _take_off_the_map(state, side)
    if state.phase is Phase.FLEETS:
        _remove_captains(context, side)

    context.update_sight()
    if not state.result:
        advance(context)
    advance_steps(before, context)
    return context.state, context.events


def _take_off_the_map(state: State, side: str) -> None:
    """Remove a side's ships that are afloat, and every record of where its ships were seen."""
    state.ships = {k: s for k, s in state.ships.items() if s.side != side or not s.is_afloat}
    state.flashes = [key for key in state.flashes if key in state.ships]
    state.last_seen = {
        audience: kept
        for audience, marks in state.last_seen.items()
        if (kept := {key: mark for key, mark in marks.items() if mark.side != side})
    }


def _remove_captains(context: CommandContext, side: str) -> None:
    """Stop waiting for a side's fleets. If only one side is left, it wins without bringing any."""
    state = context.state
    staying = {post: each for post, each in state.captains.items() if each.side != side}
    first, *others = {each.side for each in staying.values()}
    if others:
        state.captains = staying
        state.brought = {post: fleet for post, fleet in state.brought.items() if post in staying}
    else:
        end_fight(context, Result(f"Victory to {state.sides[first]}, the last left.", first))
