"""Whether it pays to ram an enemy, or to board her."""

import math
from itertools import product

from msgspec.structs import replace

from rules.skirmish.ai.damage_value import FACES, hits_to_shake, worth_of_a_hit
from rules.skirmish.ai.shot_value import Duel
from rules.skirmish.ai.situation import Situation
from rules.skirmish.boarding import is_decisive
from rules.skirmish.gunnery import saves
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.damage import Damage
from rules.skirmish.model.enums import Arc, Blow, Part, ShipAction
from rules.skirmish.model.ship import Ship
from rules.skirmish.movement.ramming import ram_damage
from rules.skirmish.movement.ship_actions import action_restriction

_WORTH_OF_VICTORY = 12
_GUNNERY_ADVANTAGE = 1.3
"""How many times as much she expects of her guns as the enemy gets from the same ones."""


def worth_of_ramming(ship: Ship, victim: Ship, blow: Blow) -> float:
    """Return the worth of the harm that a ram does, less that of the harm to herself."""
    given = ram_damage(ship, blow, is_rammer=False).total
    taken = ram_damage(victim, blow, is_rammer=True).total
    return worth_of_a_hit(victim, Part.HULL, given) - worth_of_a_hit(ship, Part.HULL, taken)


def would_board(situation: Situation, enemy: Ship) -> bool:
    """Return whether she wants to board an enemy.

    A novice goes by whose crew is the better, and the skilled by the odds either way.
    """
    if situation.is_escaping:
        return False
    if cannot_fire(situation.ship):
        return True

    edge = _will_advantage(situation.ship, enemy)
    if situation.is_chasing and edge >= 0:
        return True
    return worth_of_boarding(situation, enemy) > 0 if situation.is_skilled else edge > 1


def may_grapple(situation: Situation, pose: Pose, enemy: Ship) -> bool:
    """Return whether she could grapple an enemy from a pose."""
    ship = replace(situation.ship, pose=pose)
    return not action_restriction(ship, situation.way, ShipAction.GRAPPLE, enemy, situation.sea)


def cannot_fire(ship: Ship) -> bool:
    """Return whether she has no guns left, or too few men to serve them."""
    return ship.guns_are_silent or not any(map(ship.guns, Arc))


def worth_of_boarding(situation: Situation, enemy: Ship) -> float:
    """Return how much better her prospects are by boarding than by gunnery."""
    gain = chance_by_boarding(situation, enemy) - _chance_by_gunnery(situation.ship, enemy)
    return _WORTH_OF_VICTORY * gain


def _will_advantage(ship: Ship, enemy: Ship) -> int:
    return saves.will(ship).total - saves.will(enemy).total


def chance_by_boarding(situation: Situation, enemy: Ship) -> float:
    """Return her chance of winning if the crews fight on until one deck is carried."""
    edge = _will_advantage(situation.ship, enemy)
    leads = [edge + ours - theirs for ours, theirs in product(FACES, FACES)]
    wins = [lead > 0 for lead in leads if is_decisive(lead, situation.sea.options)]
    return sum(wins) / len(wins) if wins else 0


def _chance_by_gunnery(ship: Ship, enemy: Ship) -> float:
    """Return her chance of winning by gunfire.

    It is taken as a race, in which each needs so many hits to shake the other.
    """
    ours, theirs = _GUNNERY_ADVANTAGE * _weight_of_metal(ship, enemy), _weight_of_metal(enemy, ship)
    if not ours:
        return 0

    share, to_give, to_take = ours / (ours + theirs), hits_to_shake(enemy), hits_to_shake(ship)
    return sum(
        math.comb(to_give - 1 + taken, taken) * share**to_give * (1 - share) ** taken
        for taken in range(to_take)
    )


def _weight_of_metal(ship: Ship, target: Ship) -> float:
    """Return the worth of all her arcs' volleys at point-blank range.

    They are fired at a sound hull, since the race already counts the boxes that are gone.
    """
    duel = Duel(ship, replace(target, damage=Damage()), (Part.HULL,))
    return sum(duel.worth(arc, 0, rakes=False) for arc in Arc)
