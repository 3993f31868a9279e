"""How a skirmish ends."""

from rules.core.audience import GM
from rules.core.contract import Result
from rules.core.events import Ended
from rules.core.prose import counted
from rules.skirmish import rulebook
from rules.skirmish.damage import TOTAL_LOSS
from rules.skirmish.fight import Fight
from rules.skirmish.ship import Ship, Sighting, Standing
from rules.skirmish.state import State

_LEFT_OUT = "Damage to any hidden ship counts too, but is not in these totals."


def damage_to(ship: Sighting) -> int:
    is_lost = ship.standing in (Standing.STRUCK, Standing.SUNK)
    return TOTAL_LOSS if is_lost else ship.damage.points


def last_side_standing(state: State) -> Result | None:
    """Ships that are still to come count as fighting."""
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


def end_on_damage(fight: Fight) -> None:
    """End the fight in favour of the least damaged of the sides that are still fighting.

    Every ship counts, but only the GM is told totals that include the concealed ones.
    """
    state = fight.state
    ships = list(state.ships.values())
    damage = _damage_by_side(state, ships)
    best, *level = (side for side in damage if damage[side] == min(damage.values()))
    if level:
        result = Result("The last round is over, and the damage is even.")
    else:
        text = f"The last round is over. Victory to {state.sides[best]}, the less damaged."
        result = Result(text, best)

    shown = _damage_by_side(state, [ship for ship in ships if not ship.is_concealed])
    _stop(state, result)
    fight.emit_for(_ended(result, _totals(state, damage)), [GM])
    others = (name for name in state.audiences if name != GM)
    fight.emit_for(_ended(result, (*_totals(state, shown), _LEFT_OUT)), others)


def _damage_by_side(state: State, ships: list[Ship]) -> dict[str, int]:
    """Return the points of damage to these ships, for each side that is still fighting."""
    fighting = {ship.side for ship in state.ships.values() if ship.is_fighting}
    return {
        side: sum(damage_to(ship) for ship in ships if ship.side == side)
        for side in state.sides
        if side in fighting
    }


def _totals(state: State, damage: dict[str, int]) -> tuple[str, ...]:
    return tuple(
        f"{state.sides[side]}: {counted(points, 'point')} of damage."
        for side, points in damage.items()
    )


def end(fight: Fight, result: Result) -> None:
    _stop(fight.state, result)
    fight.tell(_ended(result, ()))


def _stop(state: State, result: Result) -> None:
    state.result, state.way, state.matters, state.queue = result, None, [], []


def _ended(result: Result, why: tuple[str, ...]) -> Ended:
    return Ended(text=result.text, rule=rulebook.VICTORY, why=why)
