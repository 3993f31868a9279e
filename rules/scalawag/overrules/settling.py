"""What every overrule has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from rules.core.events import Event
from rules.scalawag import rounds
from rules.scalawag.fight import Fight
from rules.scalawag.play import count_steps
from rules.scalawag.state import State


def overruling(work: Callable[..., None]) -> Callable[..., tuple[State, list[Event]]]:
    """Makes a piece's function of one that changes a fight. The dice are its last argument."""

    @wraps(work)
    def overrule(state: State, *arguments: Any) -> tuple[State, list[Event]]:
        fight = Fight(state, arguments[-1])
        work(fight, *arguments[:-1])
        fight.update_sight()
        rounds.run_on(fight)
        count_steps(state, fight)
        return fight.state, fight.events

    return overrule
