"""How a skirmish ends."""

from rules.core.audience import GM
from rules.core.contract import Result
from rules.core.dice import Dice
from rules.core.events import Ended, Event
from rules.core.prose import counted
from rules.skirmish.model import citations
from rules.skirmish.model.damage import TOTAL_LOSS
from rules.skirmish.model.enums import Standing
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.state import State
from rules.skirmish.visibility.context import CommandContext

_LEFT_OUT = "Damage to any hidden ship counts too, but is not in these totals."


def _damage_to(ship: Sighting) -> int:
    """Return a ship's points of damage. One that has struck or sunk is a total loss."""
    is_lost = ship.standing in (Standing.STRUCK, Standing.SUNK)
    return TOTAL_LOSS if is_lost else ship.damage.points


def last_side_standing(state: State) -> Result | None:
    """Return the result if the quarry is away or at most one side is left, or else None.

    Ships that are still to come count as fighting.
    """
    fighting = {ship.side for ship in state.ships.values() if ship.is_fighting}
    quarry = [ship for ship in state.ships.values() if ship.side == state.escaping]
    got_away = any(ship.standing is Standing.ESCAPED for ship in quarry)
    if state.escaping and got_away and state.escaping not in fighting:
        return Result(f"Victory to {state.sides[state.escaping]}, who got away.", state.escaping)
    if len(fighting) > 1:
        return None
    if not fighting:
        return Result("No ship is left in the fight.")

    winner = fighting.pop()
    return Result(f"Victory to {state.sides[winner]}, the last side in the fight.", winner)


def end_on_damage(context: CommandContext) -> None:
    """End the fight in favour of the least damaged of the sides that are still fighting.

    Every ship counts, but only the GM is sent totals that include the concealed ones.
    """
    state = context.state
    ships = list(state.ships.values())
    damage = _damage_by_side(state, ships)
    best, *tied = (side for side in damage if damage[side] == min(damage.values()))
    if tied:
        result = Result("The last round is over, and the damage is even.")
    else:
        text = f"The last round is over. Victory to {state.sides[best]}, the less damaged."
        result = Result(text, best)

    shown = _damage_by_side(state, [ship for ship in ships if not ship.is_concealed])
    _stop(state, result)
    context.emit_for(_ended_event(result, _totals(state, damage)), [GM])
    others = (name for name in state.audiences if name != GM)
    context.emit_for(_ended_event(result, (*_totals(state, shown), _LEFT_OUT)), others)


def _damage_by_side(state: State, ships: list[Ship]) -> dict[str, int]:
    """Return the points of damage to these ships, for each side that is still fighting."""
    fighting = {ship.side for ship in state.ships.values() if ship.is_fighting}
    sides = [side for side in state.sides if side in fighting]
    return {side: sum(_damage_to(ship) for ship in ships if ship.side == side) for side in sides}


def _totals(state: State, damage: dict[str, int]) -> tuple[str, ...]:
    return tuple(
        f"{state.sides[side]}: {counted(points, 'point')} of damage."
        for side, points in damage.items()
    )


def end(context: CommandContext, result: Result) -> None:
    """End the fight with a result, and emit it to everyone."""
    _stop(context.state, result)
    context.emit(_ended_event(result, ()))


def _stop(state: State, result: Result) -> None:
    state.result, state.way, state.matters, state.queue = result, None, [], []


def _ended_event(result: Result, why: tuple[str, ...]) -> Ended:
    return Ended(text=result.text, rule=citations.VICTORY, why=why)


def conclude(state: State, result: Result, dice: Dice) -> tuple[State, list[Event]]:
    """End the fight with a result that the table has decided."""
    context = CommandContext(state, dice)
    end(context, result)
    return context.state, context.events
