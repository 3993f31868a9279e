"""What a volley is worth, by the game's own odds."""

import math
from functools import cache

from rules.core.dice import Roll
from rules.core.working import Term, Working
from rules.skirmish import gunnery
from rules.skirmish.captain.stakes import FACES, Stakes, face_needed, harm_of, stakes_in
from rules.skirmish.checks import D20, Outcome
from rules.skirmish.compass import Place, Pose
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.tables import GUNS, Arc, Gun, Part


class Duel:
    """One ship's guns against one other, each volley aimed where it would do most."""

    def __init__(self, ship: Ship, target: Ship, aims: tuple[Part, ...] = tuple(Part)) -> None:
        self.ship, self.target = ship, target
        self._defense = gunnery.defense(target).total
        self._guns = {arc: ship.design.kind(arc) for arc in Arc}
        self._stakes = {aim: stakes_in(target, aim) for aim in aims}
        self._known: dict[tuple[Arc, float, bool], float] = {}

    def worth(self, arc: Arc, feet: float, rakes: bool) -> float:
        key = arc, feet // GUNS[self._guns[arc]].increment, rakes
        if key not in self._known:
            self._known[key] = max(self._aimed(aim, arc, feet, rakes) for aim in self._stakes)
        return self._known[key]

    def aim(self, arc: Arc, feet: float, rakes: bool) -> Part:
        return max(self._stakes, key=lambda aim: self._aimed(aim, arc, feet, rakes))

    def smoothed(self, arc: Arc, feet: float, rakes: bool) -> float:
        """For a range that is only a guess, so that every foot nearer counts."""
        step = GUNS[self._guns[arc]].increment
        nearer = max(0, feet - step / 2)
        share = nearer % step / step
        near, far = self.worth(arc, nearer, rakes), self.worth(arc, nearer + step, rakes)
        return near + share * (far - near)

    def _aimed(self, aim: Part, arc: Arc, feet: float, rakes: bool) -> float:
        gun, ship = self._guns[arc], self.ship
        if feet > gunnery.longest_range(gun) or ship.guns_are_silent or not ship.guns(arc):
            return 0

        bonus = gunnery.attack_bonus(ship, arc, feet).total
        save = face_needed(self.target, 0, rakes)
        return _volley(gun, bonus, self._defense, save, self._stakes[aim])


@cache
def _volley(gun: Gun, bonus: int, defense: int, save: int, stakes: Stakes) -> float:
    """`save` is the face that the target would need against no damage at all."""
    working = Working.of(Term("bonus", bonus))
    outcomes = (Outcome(Roll("", D20, face), working, defense) for face in FACES)
    hits = (gunnery.volley_damage(gun, each.margin) for each in outcomes if gunnery.is_a_hit(each))
    return sum(harm_of(save + damage.total, stakes) for damage in hits) / D20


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
