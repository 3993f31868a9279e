"""What a report says of a voyage: how it ended, and the condition of each ship."""

from rules.core.contract import OUT_OF_TIME, Condition
from rules.voyage.model.ship import Ship
from rules.voyage.play.view import View, truth_of

_TOTAL_DAMAGE = 10
"""The damage that a report counts as a total loss."""


def ending(view: View) -> str:
    """Return how a finished voyage ended, in a few words."""
    sides = view.accounts.values()
    has_aim = truth_of(view).aim and view.options.aim
    if has_aim and any(knowledge.quest is None for knowledge in sides):
        return "made port" if view.result and view.result.winner else "a dead heat"
    if not any(any(knowledge.afloat()) for knowledge in sides):
        return "lost at sea"
    return OUT_OF_TIME if view.turn >= view.options.last_day else "called off"


def conditions(view: View) -> dict[str, Condition]:
    """Return each ship's condition, for the report's plot of damage."""
    return {
        ship.id: Condition(ship.name, side, _soundness(ship), "lost" if ship.lost else "")
        for side, knowledge in view.accounts.items()
        for ship in knowledge.ships.values()
    }


def _soundness(ship: Ship) -> float:
    """Return how sound a ship is, from 0 if she is lost to 1 if she is undamaged."""
    return 0 if ship.lost else max(0.05, 1 - ship.damage / _TOTAL_DAMAGE)
