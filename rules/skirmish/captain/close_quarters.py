"""Whether it pays to ram an enemy, or to board her."""

import math
from itertools import product

from msgspec.structs import replace

from rules.skirmish import saves
from rules.skirmish.boarding import settles
from rules.skirmish.captain.bridge import Bridge
from rules.skirmish.captain.shots import Duel
from rules.skirmish.captain.stakes import FACES, blows_to_shake, worth_of_a_blow
from rules.skirmish.damage import Damage
from rules.skirmish.ramming import Blow, ram_damage
from rules.skirmish.ship import Ship
from rules.skirmish.tables import Arc, Part

_WORTH_OF_VICTORY = 12
_SEAMANSHIP = 1.3
"""How much more she expects of her guns than the enemy gets from the like."""


def worth_of_ramming(ship: Ship, victim: Ship, blow: Blow) -> float:
    """The harm that it does, less the harm to herself."""
    given = ram_damage(ship, blow, is_rammer=False).total
    taken = ram_damage(victim, blow, is_rammer=True).total
    return worth_of_a_blow(victim, Part.HULL, given) - worth_of_a_blow(ship, Part.HULL, taken)


def would_board(bridge: Bridge, enemy: Ship) -> bool:
    """A novice goes by whose crew is the better, and the skilled by the odds either way."""
    if bridge.is_escaping:
        return False
    if is_toothless(bridge.ship):
        return True

    edge = _edge(bridge.ship, enemy)
    if bridge.is_chasing and edge >= 0:
        return True
    return worth_of_boarding(bridge, enemy) > 0 if bridge.is_skilled else edge > 1


def is_toothless(ship: Ship) -> bool:
    return ship.guns_are_silent or not any(map(ship.guns, Arc))


def worth_of_boarding(bridge: Bridge, enemy: Ship) -> float:
    gain = chance_by_boarding(bridge, enemy) - chance_by_gunnery(bridge.ship, enemy)
    return _WORTH_OF_VICTORY * gain


def _edge(ship: Ship, enemy: Ship) -> int:
    return saves.will(ship).total - saves.will(enemy).total


def chance_by_boarding(bridge: Bridge, enemy: Ship) -> float:
    """If they fight on until one deck is carried."""
    edge = _edge(bridge.ship, enemy)
    leads = [edge + ours - theirs for ours, theirs in product(FACES, FACES)]
    settled = [lead > 0 for lead in leads if settles(lead, bridge.sea.options)]
    return sum(settled) / len(settled) if settled else 0


def chance_by_gunnery(ship: Ship, enemy: Ship) -> float:
    """Taken as a race, in which each needs so many blows to shake the other."""
    ours, theirs = _SEAMANSHIP * _weight_of_metal(ship, enemy), _weight_of_metal(enemy, ship)
    if not ours:
        return 0

    share, to_give, to_take = ours / (ours + theirs), blows_to_shake(enemy), blows_to_shake(ship)
    return sum(
        math.comb(to_give - 1 + taken, taken) * share**to_give * (1 - share) ** taken
        for taken in range(to_take)
    )


def _weight_of_metal(ship: Ship, target: Ship) -> float:
    """Against a sound hull, since the race already counts the boxes that are gone."""
    duel = Duel(ship, replace(target, damage=Damage()), (Part.HULL,))
    return sum(duel.worth(arc, 0, rakes=False) for arc in Arc)
