"""Where an enemy may end her move, judged only from what anyone can see of her."""

from collections import Counter
from collections.abc import Mapping
from math import exp

from rules.wsim.captain.duel import Duel, Guesses
from rules.wsim.drift import after_drift
from rules.wsim.fields import LONGEST_RANGE
from rules.wsim.helm import helm_of
from rules.wsim.plotting import courses, hold_course
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship

# She may go on as she is, do anything at all, aim at where we are heading, or foresee our answer.
_STEADY = 0.15
_ERRATIC = 0.3
_EAGER = 0.35
_SHREWD = 0.2

_DOUBT = 0.03
"""A course that is worse by this much is about a third as likely."""
_COST_PER_HEX_OFF = 0.015
_MOST_GUESSES = 24


def going_on(ship: Ship, lookout: Lookout) -> Position:
    """Where she ends if she holds her course, or goes on lying still."""
    if ship.idle_moves or ship.lies_still:
        return ship.position
    return hold_course(helm_of(ship, lookout.sea.wind), lookout.land).end


def guess(enemy: Ship, opponent: Ship, lookout: Lookout) -> Guesses:
    """`opponent` is the ship of ours that she is taken to be fighting."""
    steady = {after_drift(enemy, going_on(enemy, lookout), lookout): 1.0}
    if enemy.lies_still or enemy.position.range_to(opponent.position) > LONGEST_RANGE + enemy.speed:
        return steady

    ends, our_ends = _ends(enemy, lookout), _ends(opponent, lookout)
    hers, ours = Duel(enemy, opponent, lookout), Duel(opponent, enemy, lookout)
    erratic = dict.fromkeys(ends, 1 / len(ends))
    eager = _answers(hers, ends, {going_on(opponent, lookout): 1})
    plain = [(_STEADY, steady), (_ERRATIC, erratic), (_EAGER, eager)]
    shrewd = _answers(hers, ends, _answers(ours, our_ends, _blend(*plain)))
    return _blend(*plain, (_SHREWD, shrewd))


def _ends(ship: Ship, lookout: Lookout) -> list[Position]:
    offered = courses(helm_of(ship, lookout.sea.wind), lookout.land)
    return [after_drift(ship, course.end, lookout) for course in offered]


def _answers(duel: Duel, ends: list[Position], guesses: Guesses) -> Guesses:
    """The better an end serves her against those guesses, the likelier it is."""
    likeliest = max(guesses, key=guesses.__getitem__)
    merits = {
        end: duel.merit(end, guesses) - _COST_PER_HEX_OFF * end.range_to(likeliest) for end in ends
    }
    best = max(merits.values())
    weights = {end: exp((merit - best) / _DOUBT) for end, merit in merits.items()}
    return _likeliest(weights)


def _blend(*parts: tuple[float, Guesses]) -> Guesses:
    weights: dict[Position, float] = {}
    for share, guesses in parts:
        for end, chance in guesses.items():
            weights[end] = weights.get(end, 0) + share * chance
    return _likeliest(weights)


def _likeliest(weights: Mapping[Position, float]) -> Guesses:
    """The likeliest first, with chances that add up to 1."""
    kept = Counter(weights).most_common(_MOST_GUESSES)
    total = sum(weight for _, weight in kept)
    return {end: weight / total for end, weight in kept}
