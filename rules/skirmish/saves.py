"""The rolls by which a ship stands up to shot, leaks and fear."""

from rules.core.working import Term, Working
from rules.skirmish.checks import Check
from rules.skirmish.ship import Ship
from rules.skirmish.tables import Leak

BASE_DIFFICULTY = 10
RAKED = -2
PLUGGED = 2
LEAK_DIFFICULTY = {Leak.MINOR: 15, Leak.MAJOR: 25}


def toughness(ship: Ship, *more: Term) -> Working:
    design = ship.design
    return Working.of(
        Term("Toughness", design.base_toughness),
        Term(
            f"{design.thickness.replace('_', ' ')} hull", design.hull_bonus, design.hull_bonus > 0
        ),
        Term("damage", ship.damage.saves, applies=ship.damage.saves < 0),
        *more,
    )


def save_against(ship: Ship, damage: int, raked: bool = False) -> Check:
    """She is raked by a shot that comes through her fore or her aft arc."""
    return Check(toughness(ship, Term("raked", RAKED, applies=raked)), BASE_DIFFICULTY + damage)


def leak_save(ship: Ship, leak: Leak) -> Check:
    bonus = toughness(ship, Term("carpentry", PLUGGED, applies=ship.plugged))
    return Check(bonus, LEAK_DIFFICULTY[leak])


def will(ship: Ship) -> Working:
    """It is her initiative bonus too."""
    return Working.of(ship.crew_term, ship.commander_term)
