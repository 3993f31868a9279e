"""What every overrule has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.gm.controls import number_labels
from rules.skirmish import helm, rounds
from rules.skirmish.compass import POINTS
from rules.skirmish.fight import Fight
from rules.skirmish.state import State
from rules.skirmish.steps import count_steps

COMPASS = number_labels(*(point.capitalize() for point in POINTS))


def overruling(work: Callable[..., None]) -> Callable[..., tuple[State, list[Event]]]:
    """Makes a piece's function of one that changes a fight. The dice are its last argument."""

    @wraps(work)
    def overrule(state: State, *arguments: Any) -> tuple[State, list[Event]]:
        dice: Dice = arguments[-1]
        fight = Fight(state, dice)
        work(fight, *arguments[:-1])
        for ship in fight.state.ships.values():
            helm.fill_sails(ship, fight.state.wind)
        fight.update_sight(quietly=not state.round)
        rounds.run_on(fight)
        count_steps(state, fight.state, is_an_order=False)
        return fight.state, fight.events

    return overrule
