"""The check that a ship makes in a storm, on a hazard, or when she is forced onto a coast."""

from collections import Counter
from functools import cache
from itertools import product

from rules.core.dice import Dice
from rules.core.working import Term, Working
from rules.voyage.model.enums import Berth, Harm, Situation
from rules.voyage.model.tables import SITUATIONS, harm_of
from rules.voyage.model.truth import Check

SITUATION_WORDS = {
    Situation.SAIL_ON: "sailing on",
    Situation.RIDE_OUT: "riding it out",
    Situation.ANCHORED: "at anchor",
    Situation.BAY: "in a protected bay",
    Situation.DOCKED: "docked",
    Situation.BEACHED: "beached",
}
BERTHED = frozenset(map(Situation, Berth))
"""The situations that a protected bay adds to."""
_DIFFICULTIES = Counter(map(sum, product(range(1, 7), repeat=3)))


def check_bonus(
    skill: int,
    seaworthiness: int,
    situation: Situation | None,
    squares: int = 0,
    in_bay: bool = False,
) -> Working:
    """Return what is added to the helmsman's d20.

    `squares` are those attempted in the storm. On a hazard there is no situation.
    """
    terms = [Term("helmsman", skill), Term("seaworthiness", seaworthiness)]
    for each in _situations_that_count(situation, in_bay) if situation else ():
        times = squares if each is Situation.SAIL_ON else 1
        terms.append(Term(SITUATION_WORDS[each], SITUATIONS[each] * times))
    return Working.of(*terms)


def situation_words(situation: Situation, in_bay: bool) -> str:
    """Return how she meets a storm, such as `at anchor in a protected bay`."""
    return " ".join(SITUATION_WORDS[each] for each in _situations_that_count(situation, in_bay))


def _situations_that_count(situation: Situation, in_bay: bool) -> list[Situation]:
    """Return her situation, and the bay as well if it adds to that."""
    return [situation, Situation.BAY] if in_bay and situation in BERTHED else [situation]


def roll_check(working: Working, dice: Dice, *label: str | int) -> Check:
    """Roll a seaworthiness check: 3d6 for the difficulty, and the helmsman's d20."""
    difficulty = [dice.roll("difficulty", *label) for _ in range(3)]
    return Check(working, (*difficulty, dice.roll("helmsman", *label, sides=20)))


@cache
def chances(total_bonus: int) -> dict[Harm, float]:
    """Return the chance of each harm from a check with some bonus."""
    ways: Counter[Harm] = Counter()
    for (difficulty, count), face in product(_DIFFICULTIES.items(), range(1, 21)):
        ways[harm_of(difficulty - face - total_bonus)] += count
    return {harm: round(ways[harm] / ways.total(), 4) for harm in Harm}
