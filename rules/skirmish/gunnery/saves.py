"""A ship's Toughness saves against damage and leaks, and her Will bonus."""

from rules.core.working import Term, Working
from rules.skirmish.model.checks import Check
from rules.skirmish.model.enums import Leak
from rules.skirmish.model.ship import Ship

BASE_DIFFICULTY = 10
RAKED = -2
PLUGGED = 2
LEAK_DIFFICULTY = {Leak.MINOR: 15, Leak.MAJOR: 25}


def toughness(ship: Ship, *more: Term) -> Working:
    """Return the modifiers to her Toughness saves, followed by any more that are given."""
    design, planking = ship.design, ship.design.thickness.replace("_", " ")
    return Working.of(
        Term("Toughness", design.base_toughness),
        Term(f"{planking} hull", design.hull_bonus, design.hull_bonus > 0),
        Term("damage", ship.damage.saves, applies=ship.damage.saves < 0),
        *more,
    )


def save_against(ship: Ship, damage: int, raked: bool = False) -> Check:
    """Return her save against so much damage.

    She is `raked` by a shot that comes through her fore or her aft arc.
    """
    return Check(toughness(ship, Term("raked", RAKED, applies=raked)), BASE_DIFFICULTY + damage)


def leak_save(ship: Ship, leak: Leak) -> Check:
    """Return the save that she makes against a leak at the end of her turn."""
    bonus = toughness(ship, Term("carpentry", PLUGGED, applies=ship.plugged))
    return Check(bonus, LEAK_DIFFICULTY[leak])


def will(ship: Ship) -> Working:
    """Return her Will bonus, which is used for morale, boarding and initiative."""
    return Working.of(ship.crew_term, ship.commander_term)
