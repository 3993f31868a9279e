"""The order in which ships take their turns."""

from rules.core.audience import SPECTATORS
from rules.core.events import Noted
from rules.skirmish.gunnery import saves
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Check
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.state import State
from rules.skirmish.visibility.context import CommandContext

_TIE_BREAK = 1_000_000


def roll_initiative(context: CommandContext, ship: Ship) -> None:
    """Roll a ship's initiative, and emit it to her own side."""
    outcome = Check(saves.will(ship), 0).roll(context.dice, "initiative", ship.id)
    tie_break = context.dice.roll("initiative", ship.id, "tie", sides=_TIE_BREAK)
    ship.initiative = outcome.total, tie_break.face
    text, why = f"{ship.name}'s initiative is {outcome.total}.", (f"{outcome.sum}.",)
    rolled = Noted(text=text, rule=citations.INITIATIVE, why=why, rolls=(outcome.roll,))
    context.emit_secret(rolled, ship.side)


def by_initiative(state: State) -> list[Ship]:
    """Return the ships that are present and fighting, the highest initiative first."""
    fighting = (ship for ship in state.present if ship.is_fighting)
    return sorted(fighting, key=lambda ship: ship.initiative, reverse=True)


def order_of_play(state: State) -> list[str]:
    """Return the round's queue, which includes the ships that are still to come.

    A side with no ship that is known goes at the end. Its concealed ships go first, since one
    that is only in the fog may be sighted as she moves.
    """
    ships, sides = by_initiative(state), list(state.sides)
    known = _known_ships(ships, state)
    to_come = [ship for ship in state.ships.values() if ship.arrives and ship.is_fighting]
    unknown = to_come + [ship for ship in ships if ship not in known]
    unknown.sort(key=lambda ship: (sides.index(ship.side), not ship.is_concealed))
    return _order_hiding_unknown([*known, *unknown], state)


def still_to_act(state: State) -> list[str]:
    """Return the queue again, since ships may have been lost or hidden in this round."""
    waiting = (state.ships[each] for each in state.queue)
    return _order_hiding_unknown([ship for ship in waiting if ship.is_fighting], state)


def takes_her_turn(ship: Ship, state: State) -> bool:
    """Return whether the ship that has just left the queue has a turn.

    One that is still to come has an empty turn if nothing else stands for her side, so that a
    side with only reinforcements looks like a side with hidden ships.
    """
    if not ship.arrives:
        return True
    known = _known_ships(by_initiative(state), state)
    others = (*known, *(state.ships[each] for each in state.queue[:1]))
    return all(other.side != ship.side for other in others)


def _known_ships(ships: list[Ship], state: State) -> list[Ship]:
    """Return those of the ships that the spectators know of."""
    return [ship for ship in ships if state.knows_of(SPECTATORS, ship.id)]


def _order_hiding_unknown(ships: list[Ship], state: State) -> list[str]:
    """Return the ships' ids, with each unknown one just before her side's first known one.

    Her turn then gives nothing away.
    """
    known = {ship.id for ship in _known_ships(ships, state)}
    first_known = {
        ship.side: at for at, ship in reversed(list(enumerate(ships))) if ship.id in known
    }
    places = {
        ship.id: (at if ship.id in known else first_known.get(ship.side, at), ship.id in known)
        for at, ship in enumerate(ships)
    }
    return sorted(places, key=places.__getitem__)


def apparent_acting_ship(state: State, audience: str) -> Ship | None:
    """Return the ship whose turn it is, as far as an audience knows."""
    acting = state.ships.get(state.acting or "")
    if acting is None or state.result:
        return None
    for ship in (acting, *(state.ships[each] for each in state.queue)):
        if ship.side != acting.side:
            break
        is_in_play = not ship.arrives and (ship is acting or ship.is_fighting)
        if is_in_play and state.knows_of(audience, ship.id):
            return ship
    return None
