"""Tacking: the roll that puts a ship's bow through the wind."""

from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Check, Outcome
from rules.skirmish.model.enums import Strength
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Ship, Way
from rules.skirmish.model.wind import Wind
from rules.skirmish.movement import helm

DIFFICULTY = 15
DISASTROUS = 10
"""Failing by so much, or more, damages the rigging."""


def tack_restriction(ship: Ship, way: Way, wind: Wind) -> Restriction | None:
    """Return why she cannot try a tack now, or None if she can."""
    if ship.oared:
        return Restriction("An oared craft has no need to tack.", citations.TACKING)
    if way.tried_tack:
        return Restriction("A tack can be tried only once a round.", citations.TACKING)
    return helm.immobile_restriction(ship, wind) or helm.unable_to_tack(ship)


def difficulty(ship: Ship, wind: Wind, options: Options) -> Working:
    """Return the difficulty of a tack, with its modifiers."""
    return Working.of(
        Term("a tack", DIFFICULTY),
        Term("under fire", options.tack_under_fire, applies=ship.shot_at),
        Term("a gale", options.tack_in_a_gale, applies=wind.strength is Strength.GALE),
    )


def tack_check(ship: Ship, wind: Wind, options: Options) -> Check:
    """Return the check that she must pass to tack."""
    bonus = Working.of(
        ship.commander_term,
        Term("Maneuverability", ship.maneuverability),
        Term("into the wind", -helm.INTO_THE_WIND),
        Term("earlier attempts", ship.tacks_failed, applies=ship.tacks_failed > 0),
    )
    return Check(bonus, difficulty(ship, wind, options).total)


def damages_rigging(outcome: Outcome) -> bool:
    """Return whether a tack has failed so badly that her rigging must save."""
    return outcome.margin <= -DISASTROUS


def chance_of_damage(check: Check) -> float:
    """Return the chance that a tack fails so badly that her rigging must save."""
    return 1 - check.chance(1 - DISASTROUS)


def record_tack(ship: Ship, way: Way, success: bool) -> None:
    """Record the result of a tack. If it has failed, she is in irons."""
    way.tried_tack, way.tacked = True, success
    ship.in_irons = not success
    ship.tacks_failed = 0 if success else ship.tacks_failed + 1


def carries_over(ship: Ship, way: Way, wind: Wind) -> bool:
    """Return whether this round's success holds until the next, for want of a turn to finish."""
    cannot_finish = way.stopped or not helm.turns_left(ship, way, wind)
    return way.tacked and cannot_finish and helm.is_head_to_wind(ship, wind)
