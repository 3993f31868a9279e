"""Escape: when a ship has got clear of the fight."""

from rules.skirmish.model.contact import gap
from rules.skirmish.model.enums import DecisionKind
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.state import GmDecision, State
from rules.skirmish.movement.plan import is_out_of_reach


def record_meetings(state: State) -> None:
    """Record the enemies that have met, by being within escape range with neither hidden."""
    ships = [ship for ship in state.present if ship.is_fighting and not ship.hidden]
    for ship in ships:
        met = state.met.setdefault(ship.id, [])
        unmet = [each for each in ships if each.side != ship.side and each.id not in met]
        met += [each.id for each in unmet if gap(ship, each) <= state.options.escape_range]


def forget_meetings(state: State, gone: str) -> None:
    """Forget a removed ship's meetings, since another ship may be given her id."""
    state.met.pop(gone, None)
    state.met = {key: [each for each in met if each != gone] for key, met in state.met.items()}


def is_away(ship: Ship, state: State) -> bool:
    """Return whether a ship has left behind the enemies that she was engaged with."""
    is_engaged = ship.is_fighting and not ship.hidden and _has_a_foe_to_leave(ship, state)
    return is_engaged and is_out_of_reach(ship, state.sea)


def _has_a_foe_to_leave(ship: Ship, state: State) -> bool:
    """Return whether she has met an enemy that is still fighting.

    A ship that has beaten all those she met therefore does not escape from one that was always
    far off. For a quarry, any meeting will do.
    """
    met = state.met.get(ship.id, [])
    foes = [each.id for each in state.sea.enemies_of(ship) if not state.ships[each.id].hidden]
    if ship.side == state.escaping:
        return bool(met and foes)
    return any(foe in met for foe in foes)


def look_for_an_escape(state: State) -> None:
    """Queue the GM's decision on the first ship that has got away, if any has.

    Between two ships it is mutual, so it is the quarry who escapes, or else the last to move.
    """
    away = [ship for ship in state.present if is_away(ship, state)]
    state.kept = kept = [ship.id for ship in away if ship.id in state.kept]

    def precedence(ship: Ship) -> tuple[bool, bool, str]:
        return ship.side != state.escaping, ship.id != state.acting, ship.id

    for ship in sorted(away, key=precedence):
        # An enemy that is far only from ships that the GM has kept is kept with them.
        enemies = state.sea.enemies_of(ship)
        if ship.id not in kept and any(enemy.id not in kept for enemy in enemies):
            state.matters.append(GmDecision(DecisionKind.ESCAPE, (ship.id,)))
            return
