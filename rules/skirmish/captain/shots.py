"""What a volley is worth, by the game's own odds."""

import math
from functools import cache

from rules.core.dice import Roll
from rules.core.working import Term, Working
from rules.skirmish import gunnery, saves
from rules.skirmish.checks import D20, Outcome
from rules.skirmish.compass import Place, Pose
from rules.skirmish.damage import harm_for
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.tables import GUNS, Arc, Gun, Harm

_WORTH = {None: 0, Harm.HURT: 1, Harm.WOUNDED: 2, Harm.DISABLED: 5, Harm.DYING: 7}
"""The captain's unit of merit is one hurt box. The worst two may make her strike."""
_FACES = range(1, D20 + 1)


class Duel:
    """One ship's guns against one other."""

    def __init__(self, ship: Ship, target: Ship) -> None:
        self.ship, self.target = ship, target
        self._defense = gunnery.defense(target).total
        self._guns = {arc: ship.design.kind(arc) for arc in Arc}
        self._known: dict[tuple[Arc, float, bool], float] = {}

    def worth(self, arc: Arc, feet: float, rakes: bool) -> float:
        key = arc, feet // GUNS[self._guns[arc]].increment, rakes
        if key not in self._known:
            self._known[key] = self._reckoned(arc, feet, rakes)
        return self._known[key]

    def smoothed(self, arc: Arc, feet: float, rakes: bool) -> float:
        """For a range that is only a guess, so that every foot nearer counts."""
        step = GUNS[self._guns[arc]].increment
        nearer = max(0, feet - step / 2)
        share = nearer % step / step
        near, far = self.worth(arc, nearer, rakes), self.worth(arc, nearer + step, rakes)
        return near + share * (far - near)

    def _reckoned(self, arc: Arc, feet: float, rakes: bool) -> float:
        gun, ship = self._guns[arc], self.ship
        if feet > gunnery.longest_range(gun) or ship.guns_are_silent or not ship.guns(arc):
            return 0

        save = saves.save_against(self.target, 0, rakes)
        bonus = gunnery.attack_bonus(ship, arc, feet).total
        return _volley(gun, bonus, self._defense, save.difficulty - save.bonus.total)


@cache
def _volley(gun: Gun, bonus: int, defense: int, save: int) -> float:
    """`save` is the face that the target would need against no damage at all."""
    working = Working.of(Term("bonus", bonus))
    outcomes = (Outcome(Roll("", D20, face), working, defense) for face in _FACES)
    hits = (gunnery.volley_damage(gun, each.margin) for each in outcomes if gunnery.is_a_hit(each))
    return sum(harm_of(save + damage.total) for damage in hits) / D20


@cache
def harm_of(needed: int) -> float:
    """The mean worth of a save that needs this face."""
    return sum(_WORTH[harm_for(needed - face)] for face in _FACES) / D20


def rough_gap(ship: Sighting, pose: Pose, other: Sighting, others: Pose) -> float:
    """The range between hulls taken as ellipses, which is far quicker than the true one."""
    centres = math.dist(pose.place, others.place)
    if not centres:
        return 0
    hulls = _extent(ship, pose, others.place) + _extent(other, others, pose.place)
    return max(0, centres - hulls / centres)


def _extent(ship: Sighting, pose: Pose, toward: Place) -> float:
    """How far her hull reaches toward a place, times the distance to it."""
    starboard, ahead = pose.own(toward)
    return math.hypot(starboard * ship.beam, ahead * ship.length) / 2
