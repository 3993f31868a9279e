"""A side gives up, and the others fight on."""

from rules.core.audience import SPECTATORS
from rules.core.events import Noted
from rules.skirmish import blows, rulebook
from rules.skirmish.fight import Fight
from rules.skirmish.overrules.settling import overruling
from rules.skirmish.ship import Ship, Standing


@overruling
def give_up(fight: Fight, side: str) -> None:
    """Her ships that everyone can see strike, and the rest slip away."""
    state = fight.state
    fight.tell(Noted(text=f"The fight is given up by {state.sides[side]}.", rule=rulebook.VICTORY))
    if state.escaping == side:
        state.escaping = None  # Or a ship that slips away would win it for them.

    ships = [ship for ship in state.ships.values() if ship.side == side and ship.is_fighting]
    in_sight = [ship for ship in ships if state.sees(SPECTATORS, ship.id)]
    for ship in ships:
        if ship not in in_sight:
            _slip_away(fight, ship)
    for ship in in_sight:
        blows.leave(fight, ship, Standing.STRUCK)

    for name, marks in state.last_seen.items():
        state.last_seen[name] = {key: mark for key, mark in marks.items() if mark.side != side}


def _slip_away(fight: Fight, ship: Ship) -> None:
    """She stays hidden, since a ship that is out of the fight is otherwise seen by all."""
    ship.standing, ship.holding = Standing.ESCAPED, None
    ship.hidden, ship.sighted_within, ship.arrives = True, 0, 0
    blows.cast_loose(fight, ship)
