"""When to fire, and what a place is worth for the volleys still to come."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from rules.skirmish.ai.routes import Chart
from rules.skirmish.ai.shot_value import Duel, rough_gap
from rules.skirmish.ai.situation import Situation, predict_pose
from rules.skirmish.gunnery import volleys
from rules.skirmish.model.compass import HEADINGS, Pose, bearing
from rules.skirmish.model.enums import Arc, Part
from rules.skirmish.model.orders import Leg
from rules.skirmish.movement.offers import Shot, battery

_ARC_MIDDLES = {Arc.FORE: 0, Arc.STARBOARD: 4, Arc.AFT: 8, Arc.PORT: 12}
_HALF_AN_ARC = 2
_MOST_ENEMIES = 3

_LEAST_WORTH = 0.01
_SHARE_TO_FIRE_NOW = 0.55
"""A volley is held unless it is worth this share of the one that the reload might cost her."""
_CLOSING_SHARE = 0.8
"""The share of her Speed by which she hopes to shorten the range each round."""
_DISCOUNT_PER_ROUND = 0.6
"""What is left of a volley's worth for each round that she must wait for it."""
_OWN_FIRE_WEIGHT = 0.6
_ENEMY_FIRE_WEIGHT = 0.35
"""With a much greater weight, she would hang back out of range of a heavier ship."""


@dataclass(frozen=True)
class Volley:
    """A volley that she could fire, with its worth."""

    gain: float
    stop: int
    """The number of legs that come before it."""
    leg: Leg


class Gunner:
    """The chooser of a ship's volleys in one turn, which also values where she might go."""

    def __init__(self, situation: Situation, chart: Chart) -> None:
        self._situation, ship, enemies = situation, situation.ship, situation.enemies
        self._duels = {enemy.id: Duel(ship, enemy, _aims(situation)) for enemy in enemies}
        self._in_the_open = [
            duel
            for duel in list(self._duels.values())[:_MOST_ENEMIES]
            if not chart.coast_between(ship.pose.place, duel.target.pose.place)
        ]
        self._replies = [Duel(duel.target, ship) for duel in self._in_the_open]
        self._next_poses = {each.id: predict_pose(each, situation.sea) for each in enemies}

        self._reload = volleys.reload_time(ship, situation.sea.options)
        self._turns = max(1, ship.maneuverability - 1)
        self._armed = [arc for arc in Arc if ship.guns(arc)]
        loaded = [arc for arc in Arc if not volleys.battery_restriction(ship, arc)]
        self._least_worth = {arc: self._worth_needed(arc) for arc in loaded}
        self._gains: dict[Pose, dict[Arc, float]] = {}

    def _worth_needed(self, arc: Arc) -> float:
        """Return the worth that an arc's volley must pass, to be fired now."""
        if not self._duels:
            return _LEAST_WORTH

        ship, duel = self._situation.ship, next(iter(self._duels.values()))
        feet = rough_gap(ship, ship.pose, duel.target, duel.target.pose)
        if not (self._situation.is_escaping or self._situation.is_chasing):
            feet -= _CLOSING_SHARE * ship.design.speed * self._reload
        return max(_LEAST_WORTH, _SHARE_TO_FIRE_NOW * duel.worth(arc, max(feet, 0), rakes=False))

    def gains_along(self, poses: tuple[Pose, ...]) -> dict[Arc, float]:
        """Return roughly the best gain along some poses, for each arc that she would fire."""
        best: dict[Arc, float] = {}
        for pose in poses:
            for arc, gain in self._gains_at(pose).items():
                best[arc] = max(gain, best.get(arc, 0))
        return best

    def _gains_at(self, pose: Pose) -> dict[Arc, float]:
        if pose in self._gains:
            return self._gains[pose]

        gains = self._gains[pose] = {}
        for duel in self._in_the_open:
            theirs = duel.target.pose
            if (arc := volleys.arc_of(pose, theirs.place)) in self._least_worth:
                feet = rough_gap(duel.ship, pose, duel.target, theirs)
                worth = duel.worth(arc, feet, volleys.rakes(pose, theirs))
                if worth > max(self._least_worth[arc], gains.get(arc, 0)):
                    gains[arc] = worth
        return gains

    def prospects(self, pose: Pose, fired: dict[Arc, float]) -> float:
        """Return the worth of ending her move at a pose.

        That is the volleys that she may give and, if she is skilled, less those that she may get.
        """
        sought = [] if self._situation.is_escaping else self._in_the_open
        ours = max((self._coming_fire(duel, pose, fired) for duel in sought), default=0)
        replies = self._replies if self._situation.is_skilled else []
        theirs = sum(self._threat(duel, pose) for duel in replies)
        return _OWN_FIRE_WEIGHT * ours - _ENEMY_FIRE_WEIGHT * theirs

    def _coming_fire(self, duel: Duel, pose: Pose, fired: dict[Arc, float]) -> float:
        """Return the worth of the volleys that she could soon fire at one enemy from a pose."""
        theirs = self._next_poses[duel.target.id]
        feet = rough_gap(duel.ship, pose, duel.target, theirs)
        rakes = volleys.rakes(pose, theirs)
        off_the_bow = bearing(pose.place, theirs.place) - pose.heading

        worths = []
        for arc in self._armed:
            wait = _turns_to_bear(arc, off_the_bow) / self._turns
            if self._situation.is_skilled:
                loading = self._reload if arc in fired else duel.ship.reloading.get(arc, 0)
                wait = max(wait, loading - 1 + wait / 2)
            worths.append(duel.smoothed_worth(arc, feet, rakes) * _DISCOUNT_PER_ROUND**wait)
        return sum(worths) if self._situation.is_skilled else max(worths, default=0)

    def _threat(self, reply: Duel, pose: Pose) -> float:
        """Return the worth of the worst broadside that one enemy could fire at a pose.

        The enemy may fire from either end of her move, and her reloads are her secret.
        """
        threats = []
        for theirs in (reply.ship.pose, self._next_poses[reply.ship.id]):
            feet = rough_gap(reply.ship, theirs, reply.target, pose)
            threats.append(reply.smoothed_worth(Arc.PORT, feet, volleys.rakes(theirs, pose)))
        return max(threats)

    def best_volleys(self, poses: list[Pose]) -> list[Volley]:
        """Return each loaded arc's best legal volley, if it is worth the reload."""
        best = []
        for arc, least_worth in self._least_worth.items():
            found = [v for at, pose in enumerate(poses) for v in self._volleys_from(arc, at, pose)]
            volley = max(found, key=lambda volley: volley.gain, default=None)
            if volley and volley.gain > least_worth:
                best.append(volley)
        return sorted(best, key=lambda volley: -volley.gain)

    def _volleys_from(self, arc: Arc, stop: int, pose: Pose) -> list[Volley]:
        situation = self._situation
        if all(volleys.arc_of(pose, each.pose.place) is not arc for each in situation.enemies):
            return []

        shots = battery(replace(situation.ship, pose=pose), arc, situation.sea).shots
        return [self._volley(shot, stop) for shot in shots]

    def _volley(self, shot: Shot, stop: int) -> Volley:
        duel, line = self._duels[shot.target], (shot.arc, shot.range, shot.rakes)
        leg = Leg(fire=shot.arc, target=shot.target, aim=duel.aim(*line))
        return Volley(duel.worth(*line), stop, leg)


def _aims(situation: Situation) -> tuple[Part, ...]:
    """Return the parts that she would aim at.

    A quarry aims at the rigging, since a pursuer who cannot turn cannot follow. Otherwise a novice
    thinks only of the hull.
    """
    if situation.is_escaping:
        return (Part.RIGGING,)
    return tuple(Part) if situation.is_skilled else (Part.HULL,)


def _turns_to_bear(arc: Arc, off_the_bow: float) -> float:
    return max(0, abs(math.remainder(off_the_bow - _ARC_MIDDLES[arc], HEADINGS)) - _HALF_AN_ARC)
