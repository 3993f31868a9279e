"""What a captain knows as her turn comes, and what she guesses of the enemy."""

import math
from dataclasses import dataclass, replace
from typing import Self

from msgspec.structs import asdict

from rules.core.contract import Level
from rules.skirmish.model.compass import Place, Pose, along
from rules.skirmish.model.design import STOCK, Design
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Sighting, Way
from rules.skirmish.model.wind import Wind, drift_in
from rules.skirmish.movement import helm
from rules.skirmish.play.view import View

_CLOSE_ACTION_RANGE = 300
"""The feet between two ships' middles within which a skilled captain weighs the reply."""
_FORESIGHT = 2
"""The rounds by which she steers for a change of wind before it comes."""


@dataclass(frozen=True)
class Situation:
    """All that a captain has to go on in one ship's turn."""

    view: View
    sea: Sea
    ship: Ship
    way: Way
    enemies: list[Ship]
    """The enemies in sight, nearest first. Their figures are guesses."""
    is_skilled: bool

    @classmethod
    def of(cls, view: View, ship: Ship, level: Level) -> Self:
        """Return the situation of a ship whose turn it is, for a captain of this level."""
        sea = view.sea
        enemies = [guess_ship(enemy) for enemy in sea.enemies_of(ship)]
        enemies.sort(key=lambda enemy: math.dist(ship.pose.place, enemy.pose.place))
        return cls(view, sea, ship, view.way or Way(), enemies, level is Level.SKILLED)

    @property
    def is_escaping(self) -> bool:
        """Return whether her side's aim is to escape."""
        return self.view.escaping == self.ship.side

    @property
    def is_chasing(self) -> bool:
        """Return whether the nearest enemy's aim is to escape."""
        return bool(self.enemies) and self.view.escaping == self.enemies[0].side

    @property
    def is_in_action(self) -> bool:
        """Return whether she is skilled, means to fight, and has an enemy close at hand."""
        if not self.is_skilled or self.is_escaping or not self.enemies:
            return False
        return math.dist(self.ship.pose.place, self.enemies[0].pose.place) < _CLOSE_ACTION_RANGE

    @property
    def coming_wind(self) -> Wind | None:
        """Return the wind that Sea Lore foretells, if a skilled captain would steer by it."""
        forecast = self.view.forecasts.get(self.ship.side)
        if not (self.is_skilled and forecast and forecast.wind) or forecast.wind.is_calm:
            return None
        return forecast.wind if forecast.round - self.view.turn <= _FORESIGHT else None

    @property
    def sea_ahead(self) -> Sea:
        """Return the sea as she expects to find it after this move."""
        return replace(self.sea, wind=self.coming_wind or self.sea.wind)


def guess_ship(enemy: Sighting) -> Ship:
    """Return an enemy with the design of the stock ship that she most looks like.

    Her true figures are secret.
    """

    def unlikeness(design: Design) -> tuple[bool, int, int]:
        size = abs(design.length - enemy.length) + abs(design.beam - enemy.beam)
        return design.oared != enemy.oared, size, -design.commander

    design = min((stock.design for stock in STOCK.values()), key=unlikeness)
    return Ship(**asdict(enemy), design=design, hands={})


def after_drift(pose: Pose, sea: Sea, rounds: float = 1) -> Pose:
    """Return a pose after so many rounds of drift in open water."""
    return pose.moved(along(sea.wind.downwind), rounds * drift_in(sea.wind, sea.options))


def predict_pose(ship: Ship, sea: Sea, rounds: float = 1) -> Pose:
    """Return where a ship will be after so many rounds if she keeps her course."""
    if ship.aground or ship.anchored:
        return ship.pose
    return after_drift(ship.pose.ahead(rounds * helm.feet_left(ship, Way(), sea.wind)), sea, rounds)


def vector_between(start: Place, end: Place) -> Place:
    """Return the feet east and north from one place to another."""
    return end[0] - start[0], end[1] - start[1]
