"""Whether a ship could still get clear of the land, allowing for her drift."""

import math

from rules.skirmish.ai.handling import Handling
from rules.skirmish.ai.routes import Chart
from rules.skirmish.model.compass import NEGLIGIBLE, Place, Pose
from rules.skirmish.model.contact import radius
from rules.skirmish.model.ship import Ship

_ROUNDS_AHEAD = 6
_ROUNDS_AHEAD_LOSING_GROUND = 14
"""The rounds for a ship that cannot claw off, and so must see a lee shore long before."""
_MARGIN = 8
"""The feet that she keeps clear beyond the sweep of her bow."""
_FADING = 0.85
"""How much less a danger counts for each round that it is further off."""


class SeaRoom:
    """One ship's danger from the land, wherever she might be."""

    def __init__(self, ship: Ship, handling: Handling, chart: Chart) -> None:
        self._handling, self._chart = handling, chart
        self._berth, self._aground = radius(ship) + _MARGIN, (ship.beam + ship.length) / 4
        self._rounds = _ROUNDS_AHEAD if handling.can_claw_off else _ROUNDS_AHEAD_LOSING_GROUND
        self._longest = self._rounds * max(math.hypot(*each) for each in handling.made_good)
        self._tracks: dict[int, list[list[Place]]] = {}

    def danger(self, pose: Pose) -> float:
        """Return from 0 if she has a clear way out without tacking, to 1 if she is ashore."""
        if self._chart.offing(pose.x, pose.y) > self._longest + self._berth:
            return 0

        least = 1.0
        for track in self._ways_out(pose.heading):
            least = min(least, self._danger_along(pose, track, least))
            if not least:
                break
        return least

    def clear_rounds(self, place: Place, heading: int, most: int) -> int:
        """Return for how many rounds, up to `most`, she could hold a heading."""
        east, north = self._handling.made_good[heading]
        berth = min(self._berth, self._chart.offing(*place))
        for rounds in range(1, most + 1):
            if self._chart.offing(place[0] + east * rounds, place[1] + north * rounds) < berth:
                return rounds - 1
        return most

    def _ways_out(self, start: int) -> list[list[Place]]:
        """Return her track to each heading: she drifts through a long turn, and then sails."""
        if start not in self._tracks:
            turns = self._handling.turns_from(start)
            nearest = sorted(turns, key=turns.__getitem__)
            self._tracks[start] = [self._track(start, each, turns[each]) for each in nearest]
        return self._tracks[start]

    def _track(self, start: int, heading: int, turning: float) -> list[Place]:
        if turning <= 1:
            steps = [self._handling.made_good_turning(start, heading)]
        else:
            steps = [self._handling.drift] * math.ceil(turning - NEGLIGIBLE)
        steps += [self._handling.made_good[heading]] * self._rounds
        track = [(0.0, 0.0)]
        for east, north in steps:
            track.append((track[-1][0] + east, track[-1][1] + north))
        return track

    def _danger_along(self, pose: Pose, track: list[Place], enough: float) -> float:
        danger, weight = 0.0, 1.0
        for east, north in track:
            offing = self._chart.offing(pose.x + east, pose.y + north)
            if offing <= self._aground:
                return danger + weight
            if offing < self._berth:
                danger += weight * (1 - _FADING) * (1 - offing / self._berth)
            if danger >= enough:
                break
            weight *= _FADING
        return danger
