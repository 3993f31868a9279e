"""The coming move as a skilled captain predicts it, only from what anyone can see of the enemy."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp

from rules.wsim.ai.duel import Duel, Guesses
from rules.wsim.ai.gunnery import CLOSE_ACTION, loaded_shot
from rules.wsim.ai.traffic import SeaRoom
from rules.wsim.gunnery.targets import LONGEST_RANGE
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.movement.drift import after_drift
from rules.wsim.movement.fleet import keep_station
from rules.wsim.movement.plots import Run, courses, hold_course
from rules.wsim.movement.speed import helm_of
from rules.wsim.play.view import View

# She may go on as she is, do anything at all, aim at where we are heading, or foresee our answer.
_STEADY = 0.15
_ERRATIC = 0.3
_EAGER = 0.35
_SHREWD = 0.2

_MERIT_SCALE = 0.03
"""A course that is worse by this much is about a third as likely."""
_COST_PER_HEX_OFF = 0.015
_MOST_GUESSES = 24

_MOST_ENEMIES_WEIGHED = 3
_MOST_BYSTANDERS = 8
_HEXES_PER_RIVAL = 3


def end_if_steady(ship: Ship, index: SeaIndex) -> Position:
    """Return where she ends her move if she holds her course, or goes on lying still."""
    if ship.idle_moves or ship.lies_still:
        return ship.position
    return hold_course(helm_of(ship, index.sea.wind), index.land).end


def _guess_ends(enemy: Ship, opponent: Ship, index: SeaIndex) -> Guesses:
    """Return where an enemy may end her move, with the chance of each.

    `opponent` is the ship of ours that she is taken to be fighting.
    """
    steady = {after_drift(enemy, end_if_steady(enemy, index), index): 1.0}
    if enemy.lies_still or enemy.position.range_to(opponent.position) > LONGEST_RANGE + enemy.speed:
        return steady

    ends, our_ends = _possible_ends(enemy, index), _possible_ends(opponent, index)
    hers, ours = Duel(enemy, opponent, index), Duel(opponent, enemy, index)
    erratic = dict.fromkeys(ends, 1 / len(ends))
    eager = _best_replies(hers, ends, {end_if_steady(opponent, index): 1})
    plain = [(_STEADY, steady), (_ERRATIC, erratic), (_EAGER, eager)]
    shrewd = _best_replies(hers, ends, _best_replies(ours, our_ends, _blend(*plain)))
    return _blend(*plain, (_SHREWD, shrewd))


def _possible_ends(ship: Ship, index: SeaIndex) -> list[Position]:
    offered = courses(helm_of(ship, index.sea.wind), index.land)
    return [after_drift(ship, course.end, index) for course in offered]


def _best_replies(duel: Duel, ends: list[Position], guesses: Guesses) -> Guesses:
    """Return a chance for each end: the better it serves against `guesses`, the likelier."""
    likeliest = max(guesses, key=guesses.__getitem__)
    merits = {
        end: duel.merit(end, guesses) - _COST_PER_HEX_OFF * end.range_to(likeliest) for end in ends
    }
    best = max(merits.values())
    weights = {end: exp((merit - best) / _MERIT_SCALE) for end, merit in merits.items()}
    return _keep_likeliest(weights)


def _blend(*parts: tuple[float, Guesses]) -> Guesses:
    weights: dict[Position, float] = {}
    for share, guesses in parts:
        for end, chance in guesses.items():
            weights[end] = weights.get(end, 0) + share * chance
    return _keep_likeliest(weights)


def _keep_likeliest(weights: Mapping[Position, float]) -> Guesses:
    """Return the likeliest ends, likeliest first, with chances that add up to 1."""
    kept = Counter(weights).most_common(_MOST_GUESSES)
    total = sum(weight for _, weight in kept)
    return {end: weight / total for end, weight in kept}


@dataclass(frozen=True)
class Engagement:
    """A duel, averaged over everywhere that the enemy may go."""

    duel: Duel
    guesses: Guesses

    def merit(self, end: Position) -> float:
        """Return how good it is to end at `end`."""
        return self.duel.merit(end, self.guesses)

    def harm_done(self, end: Position) -> float:
        """Return the harm that she can expect to do from `end`."""
        return sum(p * self.duel.harm_done(end, guess) for guess, p in self.guesses.items())

    def harm_taken(self, end: Position) -> float:
        """Return the harm that she can expect to take at `end`."""
        return sum(p * self.duel.harm_taken(end, guess) for guess, p in self.guesses.items())


class Prediction:
    """One side's picture of the coming move. `runs` is filled in as each ship is given her plot."""

    def __init__(self, view: View, side: str) -> None:
        self.view, self.index = view, SeaIndex(view.sea)
        self.enemies = [ship for ship in view.sea.able_ships() if ship.side != side]
        self.runs: dict[str, Run] = {}
        self._friends = [ship for ship in view.sea.able_ships() if ship.side == side]
        self._quarries: dict[str, Ship] = {}
        self._guesses: dict[str, Guesses] = {}
        self._steady_ends = {
            key: end_if_steady(ship, self.index) for key, ship in view.sea.ships.items()
        }

    def quarry(self, ship: Ship) -> Ship:
        """Return the enemy that she should take on.

        It is the nearest, but one that others have already taken on counts as further off.
        """
        if ship.id not in self._quarries:
            taken = Counter(enemy.id for enemy in self._quarries.values())
            self._quarries[ship.id] = min(
                self.enemies,
                key=lambda enemy: (
                    ship.position.range_to(enemy.position) + _HEXES_PER_RIVAL * taken[enemy.id]
                ),
            )
        return self._quarries[ship.id]

    def likeliest_end(self, enemy: Ship) -> Position:
        """Return where an enemy is most likely to end her move."""
        return next(iter(self._guesses_for(enemy)))

    def engagements(self, ship: Ship) -> list[Engagement]:
        """Return her engagements with the nearest enemies that could come within range."""
        near = _nearest_first(ship, self.enemies)[:_MOST_ENEMIES_WEIGHED]
        shot = loaded_shot(self.view, ship)
        return [
            Engagement(
                Duel(ship, enemy, self.index, shot, self._bystanders(ship, enemy)),
                self._guesses_for(enemy),
            )
            for enemy in near
            if ship.position.range_to(self.likeliest_end(enemy)) <= LONGEST_RANGE + ship.speed
        ]

    def leader(self, ship: Ship) -> Ship | None:
        """Return the ship ahead, if she is known to make way and neither is in close action."""
        ahead = self.view.choices[ship.id].ship_ahead
        if not ahead or not (run := self._run_of(ahead)):
            return None
        leader = self.view.sea.ships[ahead]
        engaged = any(any(self.index.enemies_within(s, CLOSE_ACTION)) for s in (ship, leader))
        return None if engaged or run.end.bow == leader.position.bow else leader

    def station(self, ship: Ship) -> Position | None:
        """Return where she would end by following her leader, if she has one."""
        leader = self.leader(ship)
        lead = leader and self._run_of(leader.id)
        if not leader or not lead:
            return None
        return keep_station(helm_of(ship, self.view.sea.wind), leader, lead, self.index.land).end

    def _run_of(self, friend: str) -> Run | None:
        sealed = self.view.plotted.get(friend)
        return self.runs.get(friend) or (Run((), sealed) if sealed else None)

    def _guesses_for(self, enemy: Ship) -> Guesses:
        if enemy.id not in self._guesses:
            opponent = _nearest_first(enemy, self._friends)[0]
            self._guesses[enemy.id] = _guess_ends(enemy, opponent, self.index)
        return self._guesses[enemy.id]

    def _bystanders(self, ship: Ship, enemy: Ship) -> list[Position]:
        """Return where the ships that could mask either's fire are expected to end."""
        return [
            self._expected_end(other) for other in self._ships_around(ship) if other is not enemy
        ]

    def sea_room(self, ship: Ship) -> SeaRoom:
        """Return her sea room among the nearest ships, where each is expected to end."""
        around = [(other, self._expected_end(other)) for other in self._ships_around(ship)]
        return SeaRoom(ship, self.view.particulars[ship.id].allowances, around, self.index)

    def _ships_around(self, ship: Ship) -> list[Ship]:
        others = [other for other in self.view.sea.ships.values() if other is not ship]
        return _nearest_first(ship, others)[:_MOST_BYSTANDERS]

    def _expected_end(self, ship: Ship) -> Position:
        run = self._run_of(ship.id)
        return run.end if run else self._steady_ends[ship.id]


def _nearest_first(ship: Ship, others: list[Ship]) -> list[Ship]:
    return sorted(others, key=lambda other: ship.position.range_to(other.position))
