"""The order in which ships take their turns."""

from rules.core.audience import SPECTATORS
from rules.skirmish import rulebook, saves
from rules.skirmish.checks import Check
from rules.skirmish.events import Noted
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
    fight.confide(rolled, ship.side)


def by_initiative(state: State) -> list[Ship]:
    fighting = (ship for ship in state.present if ship.is_fighting)
    return sorted(fighting, key=lambda ship: ship.initiative, reverse=True)


def order_of_play(state: State) -> list[str]:
    """So that her turn gives nothing away, a ship that is unheard of goes just before the first
    of her side's that is known. If none is, she goes at the end."""
    ships = by_initiative(state)
    known = [ship for ship in ships if state.has_heard_of(SPECTATORS, ship.id)]
    lurking = {
        side: [ship.id for ship in ships if ship.side == side and ship not in known]
        for side in state.sides
    }
    order = [each for ship in known for each in (*lurking.pop(ship.side, ()), ship.id)]
    return order + [each for rest in lurking.values() for each in rest]


def seems_to_act(state: State, audience: str) -> Ship | None:
    """The ship whose turn it is, as far as an audience knows."""
    acting = state.ships.get(state.acting or "")
    if acting is None or state.result:
        return None
    for ship in (acting, *(state.ships[each] for each in state.queue)):
        if ship.side != acting.side:
            break
        if state.has_heard_of(audience, ship.id) and (ship is acting or ship.is_fighting):
            return ship
    return None
