"""What a broadside is worth: the share of a ship's remaining fight that it should take from her.

That share is called harm. The skilled captain's costs are in the same unit, so a whole ship is 1.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import prod

from msgspec.structs import replace

from rules.wsim.gunnery.hits import Shot, odds, shot_restriction
from rules.wsim.gunnery.surrender import forces_surrender
from rules.wsim.gunnery.targets import shot_at
from rules.wsim.model.enums import Aim, Ammo, Broadside
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import Hits

FIGHTING_RANGE = 2

# Losing all of one part costs this share of her fight. The last square of hull or crew costs all.
_HULL = 0.7
_GUNS = 0.7
_CREW = 0.5
_RIGGING = 0.35

ROUND_SHOT = dict.fromkeys(Broadside, Ammo.ROUND)
"""What an enemy's guns are taken to hold."""


class HarmEstimator:
    """Estimates what one ship's loaded sides would do to one enemy, wherever the two may lie."""

    def __init__(
        self, ship: Ship, target: Ship, loaded: Mapping[Broadside, Ammo], index: SeaIndex
    ) -> None:
        self._ship, self._target, self._index = ship, target, index
        self._left = _squares_left(target)
        self._shots = {
            side: shot_at(ship, side, target, Aim.HULL, ammo, index.sea)
            for side, ammo in loaded.items()
            if ship.sections_at_guns
        }
        self._known: dict[tuple[Broadside, int, bool], float] = {}

    def harm(self, side: Broadside, hexes: int, rake: bool = False) -> float:
        """Return the harm that a side would do at that range, with the better aim."""
        if (key := (side, hexes, rake)) not in self._known:
            self._known[key] = max(self.harm_with(aim, *key) for aim in Aim)
        return self._known[key]

    def harm_with(self, aim: Aim, side: Broadside, hexes: int, rake: bool) -> float:
        """Return the harm that a side would do with that aim, or 0 if it cannot fire."""
        if side not in self._shots:
            return 0
        return self._harm_of(replace(self._shots[side], range=hexes, rake=rake, aim=aim))

    def heaviest(self) -> float:
        """Return the harm that her better side would do at fighting range."""
        return max(self.harm(side, FIGHTING_RANGE) for side in Broadside)

    def first_broadside_bonus(self, side: Broadside) -> float:
        """Return what she gains later by saving that side's initial broadside.

        It is never below 0, although a higher table is not always better.
        """
        shot = replace(self._shots[side], range=FIGHTING_RANGE)
        return max(0, self._harm_of(shot) - self._harm_of(replace(shot, initial=False)))

    def _harm_of(self, shot: Shot) -> float:
        harm = _expected_harm(shot, self._left)
        if harm is None:
            return 0
        return 1 if forces_surrender(self._ship, self._target, shot, self._index) else harm


def _squares_left(ship: Ship) -> Hits:
    guns = sum(battery.squares for battery in ship.batteries.values())
    return Hits(ship.hull, guns, sum(ship.crew), sum(ship.rigging))


@lru_cache(maxsize=4096)
def _expected_harm(shot: Shot, left: Hits) -> float | None:
    """Return a shot's average harm to a ship with those squares left, or None if illegal."""
    if shot_restriction(shot):
        return None
    faces = odds(shot).faces
    return sum(_harm(hits, left) for hits in faces) / len(faces)


@lru_cache(maxsize=4096)
def _harm(hits: Hits, left: Hits) -> float:
    if hits.hull >= left.hull or hits.crew >= left.crew:
        return 1
    parts = (
        (_HULL, hits.hull, left.hull),
        (_GUNS, hits.guns, left.guns),
        (_CREW, hits.crew, left.crew),
        (_RIGGING, hits.rigging, left.rigging),
    )
    return 1 - prod(1 - share * min(1, lost / had) for share, lost, had in parts if had)
