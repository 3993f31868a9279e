"""What a volley is worth, by the game's own odds."""

import math
from functools import cache

from rules.core.dice import Roll
from rules.core.working import Term, Working
from rules.skirmish.ai.damage_value import FACES, BoxValues, box_values, face_needed, mean_harm
from rules.skirmish.gunnery import volleys
from rules.skirmish.model.checks import D20, Outcome
from rules.skirmish.model.compass import Place, Pose
from rules.skirmish.model.enums import Arc, Gun, Part
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.tables import GUNS


class Duel:
    """One ship's guns against one other, each volley aimed where it would do most."""

    def __init__(self, ship: Ship, target: Ship, aims: tuple[Part, ...] = tuple(Part)) -> None:
        self.ship, self.target = ship, target
        self._defense = volleys.defense(target).total
        self._guns = {arc: ship.design.kind(arc) for arc in Arc}
        self._box_values = {aim: box_values(target, aim) for aim in aims}
        self._cache: dict[tuple[Arc, float, bool], float] = {}

    def worth(self, arc: Arc, feet: float, rakes: bool) -> float:
        """Return the mean worth of an arc's volley at a range."""
        key = arc, feet // GUNS[self._guns[arc]].increment, rakes
        if key not in self._cache:
            worths = (self._worth_aimed_at(aim, arc, feet, rakes) for aim in self._box_values)
            self._cache[key] = max(worths)
        return self._cache[key]

    def aim(self, arc: Arc, feet: float, rakes: bool) -> Part:
        """Return the part at which that volley would do most."""
        return max(self._box_values, key=lambda aim: self._worth_aimed_at(aim, arc, feet, rakes))

    def smoothed_worth(self, arc: Arc, feet: float, rakes: bool) -> float:
        """Return the worth at a range that is only a guess, so that every foot nearer counts."""
        step = GUNS[self._guns[arc]].increment
        nearer = max(0, feet - step / 2)
        share = nearer % step / step
        near, far = self.worth(arc, nearer, rakes), self.worth(arc, nearer + step, rakes)
        return near + share * (far - near)

    def _worth_aimed_at(self, aim: Part, arc: Arc, feet: float, rakes: bool) -> float:
        gun, ship = self._guns[arc], self.ship
        if feet > volleys.longest_range(gun) or ship.guns_are_silent or not ship.guns(arc):
            return 0

        bonus = volleys.attack_bonus(ship, arc, feet).total
        save = face_needed(self.target, 0, rakes)
        return _mean_volley_value(gun, bonus, self._defense, save, self._box_values[aim])


@cache
def _mean_volley_value(gun: Gun, bonus: int, defense: int, save: int, values: BoxValues) -> float:
    """Return a volley's mean worth over every face of the die.

    `save` is the face that the target would need against no damage at all.
    """
    working = Working.of(Term("bonus", bonus))
    outcomes = (Outcome(Roll("", D20, face), working, defense) for face in FACES)
    hits = (volleys.volley_damage(gun, each.margin) for each in outcomes if volleys.is_a_hit(each))
    return sum(mean_harm(save + damage.total, values) for damage in hits) / D20


def rough_gap(ship: Sighting, pose: Pose, other: Sighting, others: Pose) -> float:
    """Return the range between hulls taken as ellipses, which is far quicker than `gap`."""
    centres = math.dist(pose.place, others.place)
    if not centres:
        return 0
    hulls = _extent(ship, pose, others.place) + _extent(other, others, pose.place)
    return max(0, centres - hulls / centres)


def _extent(ship: Sighting, pose: Pose, toward: Place) -> float:
    """Return how far her hull reaches toward a place, times the distance to it."""
    starboard, ahead = pose.relative(toward)
    return math.hypot(starboard * ship.beam, ahead * ship.length) / 2
