"""The coming move as a skilled captain foresees it, filled in as each ship is given her plot."""

from collections import Counter
from dataclasses import dataclass

from rules.wsim.captain.duel import Duel, Guesses
from rules.wsim.captain.fighting import CLOSE_ACTION, loaded
from rules.wsim.captain.guessing import going_on, guess
from rules.wsim.captain.sea_room import SeaRoom
from rules.wsim.fields import LONGEST_RANGE
from rules.wsim.following import keep_station
from rules.wsim.helm import helm_of
from rules.wsim.plotting import Run
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.view import View

_MOST_ENEMIES_WEIGHED = 3
_MOST_BYSTANDERS = 8
_HEXES_PER_RIVAL = 3


@dataclass(frozen=True)
class Engagement:
    """A duel, over everywhere that the enemy may go."""

    duel: Duel
    guesses: Guesses

    def merit(self, end: Position) -> float:
        return self.duel.merit(end, self.guesses)

    def harm_done(self, end: Position) -> float:
        return sum(p * self.duel.harm_done(end, guess) for guess, p in self.guesses.items())

    def harm_taken(self, end: Position) -> float:
        return sum(p * self.duel.harm_taken(end, guess) for guess, p in self.guesses.items())


class Outlook:
    def __init__(self, view: View, side: str) -> None:
        self.view, self.lookout = view, Lookout(view.sea)
        self.enemies = [ship for ship in view.sea.able_ships() if ship.side != side]
        self.runs: dict[str, Run] = {}
        self._friends = [ship for ship in view.sea.able_ships() if ship.side == side]
        self._quarries: dict[str, Ship] = {}
        self._guesses: dict[str, Guesses] = {}
        self._going_on = {key: going_on(ship, self.lookout) for key, ship in view.sea.ships.items()}

    def quarry(self, ship: Ship) -> Ship:
        """The nearest enemy, but one that others have already taken on counts as further off."""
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
        return next(iter(self._guess(enemy)))

    def engagements(self, ship: Ship) -> list[Engagement]:
        """With the nearest enemies that this move could bring within range."""
        near = _nearest(ship, self.enemies)[:_MOST_ENEMIES_WEIGHED]
        shot = loaded(self.view, ship)
        return [
            Engagement(
                Duel(ship, enemy, self.lookout, shot, self._bystanders(ship, enemy)),
                self._guess(enemy),
            )
            for enemy in near
            if ship.position.range_to(self.likeliest_end(enemy)) <= LONGEST_RANGE + ship.speed
        ]

    def leader(self, ship: Ship) -> Ship | None:
        """The ship ahead, while she is known to make way and neither is in close action."""
        ahead = self.view.choices[ship.id].ship_ahead
        if not ahead or not (run := self._run_of(ahead)):
            return None
        leader = self.view.sea.ships[ahead]
        engaged = any(any(self.lookout.enemies_within(s, CLOSE_ACTION)) for s in (ship, leader))
        return None if engaged or run.end.bow == leader.position.bow else leader

    def station(self, ship: Ship) -> Position | None:
        leader = self.leader(ship)
        lead = leader and self._run_of(leader.id)
        if not leader or not lead:
            return None
        return keep_station(helm_of(ship, self.view.sea.wind), leader, lead, self.lookout.land).end

    def _run_of(self, friend: str) -> Run | None:
        sealed = self.view.plotted.get(friend)
        return self.runs.get(friend) or (Run((), sealed) if sealed else None)

    def _guess(self, enemy: Ship) -> Guesses:
        if enemy.id not in self._guesses:
            opponent = _nearest(enemy, self._friends)[0]
            self._guesses[enemy.id] = guess(enemy, opponent, self.lookout)
        return self._guesses[enemy.id]

    def _bystanders(self, ship: Ship, enemy: Ship) -> list[Position]:
        """Where the ships that could mask either's fire are expected to end."""
        return [self._expected(other) for other in self._around(ship) if other is not enemy]

    def sea_room(self, ship: Ship) -> SeaRoom:
        around = [(other, self._expected(other)) for other in self._around(ship)]
        return SeaRoom(ship, self.view.particulars[ship.id].allowances, around, self.lookout)

    def _around(self, ship: Ship) -> list[Ship]:
        others = [other for other in self.view.sea.ships.values() if other is not ship]
        return _nearest(ship, others)[:_MOST_BYSTANDERS]

    def _expected(self, ship: Ship) -> Position:
        run = self._run_of(ship.id)
        return run.end if run else self._going_on[ship.id]


def _nearest(ship: Ship, others: list[Ship]) -> list[Ship]:
    return sorted(others, key=lambda other: ship.position.range_to(other.position))
