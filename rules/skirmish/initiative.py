"""The order in which ships take their turns."""

from rules.core.audience import SPECTATORS
from rules.core.events import Noted
from rules.skirmish import rulebook, saves
from rules.skirmish.checks import Check
from rules.skirmish.fight import Fight
from rules.skirmish.ship import Ship
from rules.skirmish.state import State

_TIE_BREAK = 1_000_000


def roll_initiative(fight: Fight, ship: Ship) -> None:
    outcome = Check(saves.will(ship), 0).roll(fight.dice, "initiative", ship.id)
    tie_break = fight.dice.roll("initiative", ship.id, "tie", sides=_TIE_BREAK)
    ship.initiative = outcome.total, tie_break.face
    text = f"{ship.name}'s initiative is {outcome.total}."
    rolled = Noted(
        text=text, rule=rulebook.INITIATIVE, why=(f"{outcome.sum}.",), rolls=(outcome.roll,)
    )
    fight.emit_secret(rolled, ship.side)


def by_initiative(state: State) -> list[Ship]:
    fighting = (ship for ship in state.present if ship.is_fighting)
    return sorted(fighting, key=lambda ship: ship.initiative, reverse=True)


def order_of_play(state: State) -> list[str]:
    """Return the round's queue, which includes the ships that are still to come.

    A side with no ship that is known goes at the end. Its concealed ships go first, since one
    that is only in the fog may be sighted as she moves.
    """
    ships, sides = by_initiative(state), list(state.sides)
    known = _known(ships, state)
    to_come = [ship for ship in state.ships.values() if ship.arrives and ship.is_fighting]
    lurking = to_come + [ship for ship in ships if ship not in known]
    lurking.sort(key=lambda ship: (sides.index(ship.side), not ship.is_concealed))
    return _under_cover([*known, *lurking], state)


def still_to_act(state: State) -> list[str]:
    """Ships may have been lost, or hidden, since the round began."""
    waiting = (state.ships[each] for each in state.queue)
    return _under_cover([ship for ship in waiting if ship.is_fighting], state)


def takes_her_turn(ship: Ship, state: State) -> bool:
    """Return whether the ship that has just left the queue has a turn.

    One that is still to come has an empty turn if nothing else stands for her side, so that a
    side with only reinforcements looks like a side with hidden ships.
    """
    if not ship.arrives:
        return True
    known = _known(by_initiative(state), state)
    others = (*known, *(state.ships[each] for each in state.queue[:1]))
    return all(other.side != ship.side for other in others)


def _known(ships: list[Ship], state: State) -> list[Ship]:
    return [ship for ship in ships if state.has_heard_of(SPECTATORS, ship.id)]


def _under_cover(ships: list[Ship], state: State) -> list[str]:
    """So that her turn gives nothing away, a ship that is unheard of goes just before the first
    of her side's that is known."""
    known = {ship.id for ship in _known(ships, state)}
    escorts = {ship.side: at for at, ship in reversed(list(enumerate(ships))) if ship.id in known}
    places = {
        ship.id: (at if ship.id in known else escorts.get(ship.side, at), ship.id in known)
        for at, ship in enumerate(ships)
    }
    return sorted(places, key=places.__getitem__)


def seems_to_act(state: State, audience: str) -> Ship | None:
    """The ship whose turn it is, as far as an audience knows."""
    acting = state.ships.get(state.acting or "")
    if acting is None or state.result:
        return None
    for ship in (acting, *(state.ships[each] for each in state.queue)):
        if ship.side != acting.side:
            break
        is_in_play = not ship.arrives and (ship is acting or ship.is_fighting)
        if is_in_play and state.has_heard_of(audience, ship.id):
            return ship
    return None
