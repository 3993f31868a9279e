"""One ship against one enemy: what each could do to the other once both have moved."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.hexes import ORIGIN, Hex
from rules.core.structs import cached_property
from rules.wsim.ai.boarding import worth_of_closing
from rules.wsim.ai.shot_value import ROUND_SHOT, HarmEstimator
from rules.wsim.gunnery.targets import FIELDS, LONGEST_RANGE, bearing, is_a_rake
from rules.wsim.model.enums import Ammo, Broadside
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship

_CAUTION = 0.9
"""The weight of harm taken. It is under 1, so she accepts an even exchange and battles end."""
_LEAST_CAUTION_SHARE = 0.6
_COST_OF_RAMMING = 0.15

Guesses = Mapping[Position, float]
"""Where a ship may end her move, with the chance of each."""


class Aspect(NamedTuple):
    """How two ships lie: the range, and the broadside of each that bears."""

    range: int
    ours: Broadside | None
    theirs: Broadside | None


def aspect(ours: Position, theirs: Position) -> Aspect:
    """Return how ships in those two positions lie to each other."""
    (q, r), (to_q, to_r) = ours.bow, theirs.bow
    return _aspect(ours.heading, to_q - q, to_r - r, theirs.heading)


@lru_cache(maxsize=8192)
def _aspect(heading: int, q: int, r: int, their_heading: int) -> Aspect:
    ours, theirs = Position(ORIGIN, heading), Position(Hex(q, r), their_heading)
    return Aspect(ours.range_to(theirs), bearing(ours, theirs), bearing(theirs, ours))


class Duel:
    """Scores pairs of positions for one ship and one enemy. `bystanders` may mask their fire."""

    def __init__(
        self,
        ship: Ship,
        enemy: Ship,
        index: SeaIndex,
        loaded: Mapping[Broadside, Ammo] = ROUND_SHOT,
        bystanders: Sequence[Position] = (),
    ) -> None:
        self.ship, self.enemy = ship, enemy
        self._ours = HarmEstimator(ship, enemy, loaded, index)
        self._theirs = HarmEstimator(enemy, ship, ROUND_SHOT, index)
        self._index = index
        self._bystanders, self._shore = bystanders, index.shore
        self._clear: dict[tuple[Position, Broadside], int] = {}

        # An outgunned ship would wait for ever for an exchange that favours her.
        ours = HarmEstimator(ship, enemy, ROUND_SHOT, index).heaviest()
        theirs = self._theirs.heaviest()
        share = max(_LEAST_CAUTION_SHARE, ours / theirs) if 0 < ours < theirs else 1
        self._caution = _CAUTION * share

    def merit(self, end: Position, guesses: Guesses) -> float:
        """Return how good it is to end at `end`, averaged over the enemy's likely ends."""
        return sum(chance * self._outcome(end, guess) for guess, chance in guesses.items())

    def harm_done(self, ours: Position, theirs: Position) -> float:
        """Return the harm that she would do, with the ships in those positions."""
        hexes, side, answer = aspect(ours, theirs)
        return self._fire(self._ours, ours, side, hexes, answer) if side and hexes else 0

    def harm_taken(self, ours: Position, theirs: Position) -> float:
        """Return the harm that she would take, with the ships in those positions."""
        hexes, answer, side = aspect(ours, theirs)
        return self._fire(self._theirs, theirs, side, hexes, answer) if side and hexes else 0

    @cached_property
    def _alongside(self) -> float:
        return worth_of_closing(self.ship, self.enemy, self._index)

    def _outcome(self, ours: Position, theirs: Position) -> float:
        hexes, our_side, their_side = aspect(ours, theirs)
        if hexes == 0:
            return self._alongside - _COST_OF_RAMMING

        outcome = self._alongside if hexes == 1 else 0
        if our_side:
            outcome += self._fire(self._ours, ours, our_side, hexes, their_side)
        if their_side:
            taken = self._fire(self._theirs, theirs, their_side, hexes, our_side)
            outcome -= self._caution * taken
        return outcome

    def _fire(
        self,
        estimator: HarmEstimator,
        at: Position,
        side: Broadside,
        hexes: int,
        answer: Broadside | None,
    ) -> float:
        harm = estimator.harm(side, hexes, is_a_rake(side, answer))
        in_the_open = not self._bystanders and not self._shore
        return harm if harm and (in_the_open or hexes <= self._clear_range(at, side)) else 0

    def _clear_range(self, at: Position, side: Broadside) -> int:
        """Return how far that side could fire before another ship or the shore was closer."""
        if (at, side) not in self._clear:
            others = (aspect(at, other) for other in self._bystanders)
            ranges = [other.range for other in others if other.ours is side]
            self._clear[at, side] = min([_range_to_shore(at, side, self._shore), *ranges])
        return self._clear[at, side]


@lru_cache(maxsize=2048)
def _range_to_shore(at: Position, side: Broadside, land: frozenset[Hex]) -> int:
    field = _field_by_range(at.heading, side) if land else []
    return next((hexes for hexes, spot in field if at.bow.plus(spot) in land), LONGEST_RANGE)


@lru_cache
def _field_by_range(heading: int, side: Broadside) -> list[tuple[int, Hex]]:
    ship = Position(ORIGIN, 0)
    return sorted((ship.distance(spot), spot.rotated(heading)) for spot in FIELDS[side])
