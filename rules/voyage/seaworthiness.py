"""The check that a ship makes in a storm, on a hazard, or when she is forced onto a coast."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.working import Term, Working
from rules.voyage.coasts import ways_off
from rules.voyage.squares import Square
from rules.voyage.tables import HARMS, SITUATIONS
from rules.voyage.terms import LANDS, Berth, Harm, Situation, Terrain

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


class Check(Struct, frozen=True):
    bonus: Working
    rolls: tuple[Roll, ...]
    """Three for the difficulty, and then the helmsman's."""

    @property
    def difficulty(self) -> int:
        return sum(roll.face for roll in self.rolls[:-1])

    @property
    def total(self) -> int:
        return self.rolls[-1].face + self.bonus.total

    @property
    def harm(self) -> Harm:
        return harm_of(self.difficulty - self.total)

    @property
    def why(self) -> tuple[str, ...]:
        short = self.difficulty - self.total
        outcome = f"short by {short}" if short > 0 else "enough"
        return (
            f"The difficulty is 3d6: {self.difficulty}.",
            f"Her bonus is {self.bonus}.",
            f"With the d20 ({self.rolls[-1].face}) that makes {self.total}, which is {outcome}.",
        )


def bonus(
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
    for each in _counted(situation, in_bay) if situation else ():
        times = squares if each is Situation.SAIL_ON else 1
        terms.append(Term(SITUATION_WORDS[each], SITUATIONS[each] * times))
    return Working.of(*terms)


def situation_words(situation: Situation, in_bay: bool) -> str:
    """Return how she meets a storm, such as `at anchor in a protected bay`."""
    return " ".join(SITUATION_WORDS[each] for each in _counted(situation, in_bay))


def _counted(situation: Situation, in_bay: bool) -> list[Situation]:
    """Return her situation, and the bay as well if it adds to that."""
    return [situation, Situation.BAY] if in_bay and situation in BERTHED else [situation]


def shelter(berth: Berth | None, terrain: Terrain) -> Situation | None:
    """Return her berth as a situation or, if she has none, the bay that she floats in."""
    if berth:
        return Situation(berth)
    return Situation.BAY if terrain is Terrain.BAY else None


def is_in_bay(
    square: Square, terrain_at: Callable[[Square], Terrain | None], came_from: Square | None
) -> bool:
    """Return whether a berth in a square is in a bay.

    One on a coast is if a bay lies along a side of the square, on her own side of the land.
    """
    if terrain_at(square) not in LANDS:
        return terrain_at(square) is Terrain.BAY
    water = ways_off(square, lambda each: terrain_at(each) in LANDS, came_from)
    alongside = [(x, y) for x, y in water if x == square[0] or y == square[1]]
    return Terrain.BAY in map(terrain_at, alongside)


def check(working: Working, dice: Dice, *label: str | int) -> Check:
    difficulty = [dice.roll("difficulty", *label) for _ in range(3)]
    return Check(working, (*difficulty, dice.roll("helmsman", *label, sides=20)))


def harm_of(fails_by: int) -> Harm:
    suffered = [harm for harm, damage in HARMS.items() if fails_by >= damage.fails_by]
    return suffered[-1] if suffered else Harm.UNHARMED


@cache
def chances(total_bonus: int) -> dict[Harm, float]:
    ways: Counter[Harm] = Counter()
    for (difficulty, count), face in product(_DIFFICULTIES.items(), range(1, 21)):
        ways[harm_of(difficulty - face - total_bonus)] += count
    return {harm: round(ways[harm] / ways.total(), 4) for harm in Harm}
