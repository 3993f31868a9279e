"""A side leaves a race, and the others sail on."""

from rules.core.dice import Dice
from rules.core.events import Event
from rules.voyage import rulebook
from rules.voyage.day.dawn import take_stock
from rules.voyage.day.perils import founder
from rules.voyage.day.today import Today
from rules.voyage.events import Entered
from rules.voyage.state import State
from rules.voyage.truth import Matter, Meeting


def give_up(before: State, side: str, dice: Dice) -> tuple[State, list[Event]]:
    """Its ships are lost to the race, even one that made port earlier in the day."""
    today = Today(before, dice)
    state = today.state
    today.release(side)
    for ship in list(state.accounts[side].afloat()):
        founder(today, ship)
    state.bearings[side].arrived = None
    state.matters = [each for each in state.matters if _still_stands(state, side, each)]
    state.stops += state.matters[:1] != before.matters[:1]

    name = next(each.name for each in state.sides if each.id == side)
    today.announce(Entered(text=f"{name} gives up the voyage.", rule=rulebook.AIM))
    take_stock(today)
    return today.finish()


def _still_stands(state: State, side: str, matter: Matter) -> bool:
    gone = state.accounts[side].ships
    return not (isinstance(matter, Meeting) and all(key in gone for key in matter.others))
