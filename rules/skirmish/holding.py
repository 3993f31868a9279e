"""Holding course runs the dull rounds, until something needs her captain."""

from msgspec.structs import replace

from rules.skirmish import helm
from rules.skirmish.compass import in_feet
from rules.skirmish.contact import gap
from rules.skirmish.helm import Way
from rules.skirmish.orders import Hold, Leg, Move
from rules.skirmish.plan import is_leaving, plan_of
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Holding, Ship

ROUNDS_OF_WARNING = 3
"""She stops for what she would touch within so many rounds."""


def holding_of(ship: Ship, hold: Hold, sea: Sea) -> Holding:
    return Holding(hold.rounds, hold.range, _is_within(ship, hold.range, sea))


def _is_within(ship: Ship, feet: int, sea: Sea) -> bool:
    return any(gap(ship, enemy) <= feet for enemy in sea.enemies_of(ship))


def reason_to_stop(ship: Ship, holding: Holding, sea: Sea, is_escaping: bool) -> str:
    """Judged on the sea as her side sees it. Empty if there is none."""
    if ship.alarm:
        return ship.alarm
    if _is_within(ship, holding.range, sea) != holding.was_within:
        change = "opened beyond" if holding.was_within else "closed to"
        return f"the range has {change} {in_feet(holding.range)}"
    if ship.aground or ship.grappled or helm.is_head_to_wind(ship, sea.wind):
        return "she cannot keep her way"
    return _hazard(ship, sea, is_escaping) or ("" if holding.rounds else "her rounds are run")


def _hazard(ship: Ship, sea: Sea, is_escaping: bool) -> str:
    ahead = Move(ship=ship.id, legs=(Leg(sail="max"),))
    for rounds in range(ROUNDS_OF_WARNING):
        plan = plan_of(ship, Way(), sea, ahead)
        if plan.contacts:
            other = plan.contacts[0].ship
            return f"{sea.ships[other].name if other else 'the shore'} is in her way"
        if not rounds and not is_escaping and is_leaving(ship, plan, sea):
            return "she is about to leave the fight"
        ship = replace(ship, pose=plan.end)
    return ""
