"""What a captain knows as her turn comes, and what she guesses of the enemy."""

import math
from dataclasses import dataclass, replace
from typing import Self

from msgspec.structs import asdict

from rules.core.contract import Level
from rules.skirmish import helm
from rules.skirmish.compass import Place, Pose, along
from rules.skirmish.design import STOCK, Design
from rules.skirmish.helm import Way
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.view import View
from rules.skirmish.wind import Wind, drift_in

_ACTION = 300
"""The feet between two ships' middles within which a skilled captain weighs the reply."""
_FORESIGHT = 2
"""The rounds by which she steers for a change of wind before it comes."""


@dataclass(frozen=True)
class Bridge:
    view: View
    sea: Sea
    ship: Ship
    way: Way
    enemies: list[Ship]
    """Those in sight, nearest first. Their figures are guesses."""
    is_skilled: bool

    @classmethod
    def of(cls, view: View, ship: Ship, level: Level) -> Self:
        sea = view.sea
        enemies = [sized_up(enemy) for enemy in sea.enemies_of(ship)]
        enemies.sort(key=lambda enemy: math.dist(ship.pose.place, enemy.pose.place))
        return cls(view, sea, ship, view.way or Way(), enemies, level is Level.SKILLED)

    @property
    def is_escaping(self) -> bool:
        return self.view.escaping == self.ship.side

    @property
    def is_chasing(self) -> bool:
        return bool(self.enemies) and self.view.escaping == self.enemies[0].side

    @property
    def is_in_action(self) -> bool:
        """She is skilled, means to fight, and has an enemy close at hand."""
        if not self.is_skilled or self.is_escaping or not self.enemies:
            return False
        return math.dist(self.ship.pose.place, self.enemies[0].pose.place) < _ACTION

    @property
    def coming_wind(self) -> Wind | None:
        """One that Sea Lore has foretold, if it is near enough to steer by."""
        told = self.view.forecasts.get(self.ship.side)
        is_near = told and self.is_skilled and told.round - self.view.turn <= _FORESIGHT
        return told.wind if told and told.wind and is_near and not told.wind.is_calm else None

    @property
    def sea_ahead(self) -> Sea:
        """As she expects to find it after this move."""
        return replace(self.sea, wind=self.coming_wind or self.sea.wind)


def sized_up(enemy: Sighting) -> Ship:
    """Her figures are secret, so she is taken for the stock ship that she most looks like."""

    def unlikeness(design: Design) -> tuple[bool, int, int]:
        size = abs(design.length - enemy.length) + abs(design.beam - enemy.beam)
        return design.oared != enemy.oared, size, -design.commander

    design = min((stock.design for stock in STOCK.values()), key=unlikeness)
    return Ship(**asdict(enemy), design=design, hands={})


def drifted(pose: Pose, sea: Sea, rounds: float = 1) -> Pose:
    return pose.moved(along(sea.wind.downwind), rounds * drift_in(sea.wind, sea.options))


def held_on(ship: Ship, sea: Sea, rounds: float = 1) -> Pose:
    """Where she will be if she keeps her course."""
    if ship.aground or ship.anchored:
        return ship.pose
    return drifted(ship.pose.ahead(rounds * helm.feet_left(ship, Way(), sea.wind)), sea, rounds)


def between(start: Place, end: Place) -> Place:
    return end[0] - start[0], end[1] - start[1]
