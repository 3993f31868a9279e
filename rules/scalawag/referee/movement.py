"""The referee's questions on initiative, and on a move in a sea with no edge or other ship."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.hexes import COMPASS, ORIGIN, Hex
from rules.core.prose import counted, listed
from rules.core.referee import Answer, Input, Question
from rules.core.refusals import Illegal
from rules.core.scenario import Name
from rules.scalawag.model import citations
from rules.scalawag.model.design import Design, hull_of
from rules.scalawag.model.enums import Area, Mode, Terrain
from rules.scalawag.model.ship import Pose, Ship, new_ship
from rules.scalawag.movement.steps import Passage, Waters, pose_after, trace_move
from rules.scalawag.play.initiative import roll_order
from rules.scalawag.referee.inputs import SHIP_NAME, HexInput

MOST_PLAYERS = 100
MOST_DICE = 2000
"""Each tie is broken one call deeper, so the dice given must not be able to tie without end."""
MOST_STEPS = 1000

_START = Pose(ORIGIN, 0)
_STEP_WORDS = {
    "F": ("hex forward", "hexes forward"),
    "B": ("hex backward", "hexes backward"),
    "L": ("turn to port", "turns to port"),
    "R": ("turn to starboard", "turns to starboard"),
}


class InitiativeAnswer(Answer, kw_only=True):
    """The players, in the order in which they act."""

    order: list[str]


class AskInitiative(Question, kw_only=True, tag="scalawag.initiative"):
    """Asks in what order some players act."""

    players: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    dice: Annotated[tuple[int, ...], Meta(max_length=MOST_DICE)] = ()

    def __post_init__(self) -> None:
        if len(set(self.players)) < len(self.players):
            raise ValueError("Two `players` have the same name")

    def answer(self, dice: Dice) -> InitiativeAnswer:
        order, throws = roll_order(self.players, dice)
        first, again = throws[: len(order)], throws[len(order) :]
        why = (
            *(f"{throw.who} rolls {throw.total}." for throw in first),
            *(f"{throw.who} rolls {throw.total} to break a tie." for throw in again),
            f"Lowest first, the order is {listed(order)}.",
        )
        return InitiativeAnswer(order=order, why=why)


class TerrainInput(Input, kw_only=True):
    """A hex that is not open water."""

    hex: HexInput
    kind: Terrain


class LegalMoveAnswer(Answer, kw_only=True):
    """What a legal move costs, and where it ends."""

    legal: bool = True
    cost: int
    points: int
    hex: Hex
    heading: int
    track: tuple[Pose, ...]


class IllegalMoveAnswer(Answer, kw_only=True):
    """Why a move is illegal."""

    legal: bool = False
    reason: str
    rule: str


class AskMove(Question, kw_only=True, tag="scalawag.move"):
    """Asks whether some steps are legal, and where they take a ship from the origin."""

    tons: int
    mode: Mode
    steps: Annotated[str, Meta(max_length=MOST_STEPS)]
    terrain: tuple[TerrainInput, ...] = ()
    destroyed: tuple[Area, ...] = ()

    def __post_init__(self) -> None:
        hull_of(self.tons)
        if strange := set(self.steps) - set(_STEP_WORDS):
            raise ValueError(f"`steps` has {min(strange)!r}. The letters are {listed(_STEP_WORDS)}")

        kinds: dict[HexInput, Terrain] = {}
        for each in self.terrain:
            if kinds.setdefault(each.hex, each.kind) is not each.kind:
                raise ValueError(f"`terrain` gives two kinds for the hex {list(each.hex)}")

    def answer(self, dice: Dice) -> LegalMoveAnswer | IllegalMoveAnswer:
        ship, waters = self._ship(), self._waters()
        try:
            passage = self._trace(ship, waters)
        except Illegal as illegal:
            reason = illegal.reason
            return IllegalMoveAnswer(reason=reason, rule=illegal.rule.id, why=(reason,))

        return LegalMoveAnswer(
            cost=passage.cost,
            points=ship.hull.speeds[self.mode],
            hex=passage.end.hex,
            heading=passage.end.heading,
            track=passage.track,
            why=tuple(self._explain(ship, passage, waters)),
        )

    def _ship(self) -> Ship:
        """Return a ship of the question's tonnage, with its areas destroyed."""
        design = Design(tons=self.tons)
        ship = new_ship("ship", SHIP_NAME, "ours", "ours", design, _START)
        ship.set_taken({area: design.health(area) for area in self.destroyed})
        return ship

    def _trace(self, ship: Ship, waters: Waters) -> Passage:
        """Return the passage that the steps make, or raise `Illegal`."""
        if not ship.is_afloat:
            raise Illegal(f"{ship.name} has lost her bridge or bilge, and sunk.", citations.SINKING)
        return trace_move(ship, self.mode, self.steps, waters)

    def _waters(self) -> Waters:
        """Return a map that covers wherever her steps lead, so that she meets no edge."""
        track = accumulate(self.steps, pose_after, initial=_START)
        sea = {pose.hex: Terrain.WATER for pose in track}
        return Waters(sea | {Hex(*each.hex): each.kind for each in self.terrain}, {})

    def _explain(self, ship: Ship, passage: Passage, waters: Waters) -> Iterator[str]:
        """Yield the sentences that show what each run of like steps costs, and where she ends."""
        hull = ship.hull
        points = f"{hull.speeds[self.mode]} points for {self.mode.words}"
        yield f"A {hull.ship_class} of {hull.tons} tons has {points}."

        done = 0
        for step, run in groupby(self.steps):
            steps = "".join(run)
            there = replace(ship, pose=passage.track[done])
            cost = trace_move(there, self.mode, steps, waters).cost
            yield f"{counted(len(steps), *_STEP_WORDS[step])}, for {counted(cost, 'point')}."
            done += len(steps)

        off = counted(ORIGIN.distance(passage.end.hex), "hex", "hexes")
        heading = COMPASS[passage.end.heading]
        yield f"She spends {passage.cost}, and ends {off} from her start, heading {heading}."
