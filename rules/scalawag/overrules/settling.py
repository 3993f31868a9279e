"""What every overrule has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from rules.core.events import Event, Ruled
from rules.scalawag import rounds, rulebook
from rules.scalawag.fight import Fight
from rules.scalawag.play import count_steps
from rules.scalawag.ship import Ship
from rules.scalawag.state import State


def overruling(work: Callable[..., None]) -> Callable[..., tuple[State, list[Event]]]:
    """Makes a piece's function of one that changes a fight. The dice are its last argument."""

    @wraps(work)
    def overrule(state: State, *arguments: Any) -> tuple[State, list[Event]]:
        fight = Fight(state, arguments[-1])
        work(fight, *arguments[:-1])
        fight.look_out()
        rounds.run_on(fight)
        count_steps(state, fight)
        return fight.state, fight.events

    return overrule


def ruling(words: str) -> Ruled:
    return Ruled(text=f"The GM rules that {words}.", rule=rulebook.OVERRULING)


def confide_about(fight: Fight, ship: Ship, words: str) -> None:
    """To her side, if it may know of her yet."""
    fight.confide(ruling(words), *(() if fight.state.is_withheld(ship) else (ship.side,)))


def knowers(fight: Fight, ship: Ship) -> list[str]:
    """Those who see her, and her own side while she is still to come."""
    state = fight.state
    her_own = None if state.is_withheld(ship) else ship.side
    return [name for name in state.audiences if name == her_own or state.sees(name, ship.id)]
