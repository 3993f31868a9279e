"""Holding course: a ship sails on by herself until something needs her captain."""

from msgspec.structs import replace

from rules.skirmish.model.compass import in_feet
from rules.skirmish.model.contact import gap
from rules.skirmish.model.orders import Hold, Leg, Move
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Holding, Ship, Way
from rules.skirmish.movement import helm
from rules.skirmish.movement.plan import is_leaving, plan_move

ROUNDS_OF_WARNING = 3
"""She stops for what she would touch within so many rounds."""


def start_holding(ship: Ship, hold: Hold, sea: Sea) -> Holding:
    """Return the record of an order to hold course, noting if an enemy is within its range."""
    return Holding(hold.rounds, hold.range, _is_within(ship, hold.range, sea))


def _is_within(ship: Ship, feet: int, sea: Sea) -> bool:
    return any(gap(ship, enemy) <= feet for enemy in sea.enemies_of(ship))


def reason_to_stop(ship: Ship, holding: Holding, sea: Sea, is_escaping: bool) -> str:
    """Return why she should stop holding course, or "" if she need not.

    The sea must be the one that her side sees.
    """
    if ship.alarm:
        return ship.alarm
    if _is_within(ship, holding.range, sea) != holding.was_within:
        change = "opened beyond" if holding.was_within else "closed to"
        return f"the range has {change} {in_feet(holding.range)}"
    if ship.aground or ship.grappled or helm.is_head_to_wind(ship, sea.wind):
        return "she cannot keep her way"
    return _hazard(ship, sea, is_escaping) or ("" if holding.rounds else "her rounds are run")


def _hazard(ship: Ship, sea: Sea, is_escaping: bool) -> str:
    """Return what she would soon run into, or that she would leave the fight, or else ""."""
    ahead = Move(ship=ship.id, legs=(Leg(sail="max"),))
    for rounds in range(ROUNDS_OF_WARNING):
        plan = plan_move(ship, Way(), sea, ahead)
        if plan.contacts:
            other = plan.contacts[0].ship
            return f"{sea.ships[other].name if other else 'the shore'} is in her way"
        if not rounds and not is_escaping and is_leaving(ship, plan, sea):
            return "she is about to leave the fight"
        ship = replace(ship, pose=plan.end)
    return ""
