"""The referee's questions about a round's move in open water, and the roll to tack."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.prose import counted
from rules.core.referee import Answer, Input, Question
from rules.core.refusals import Illegal, enforce
from rules.skirmish.model.compass import POINTS, Heading, Pose, hand_name, in_feet
from rules.skirmish.model.design import CommanderBonus
from rules.skirmish.model.enums import Crew, Strength
from rules.skirmish.model.orders import Leg
from rules.skirmish.model.ship import Ship, Way
from rules.skirmish.model.wind import Wind
from rules.skirmish.movement import helm, tacking
from rules.skirmish.movement.plan import PlannedPassage, Stage
from rules.skirmish.referee.inputs import PLAIN, open_sea, our_ship, round_off

MOST_LEGS = 500
MOST_RETRIES = 500
_FAR = 1_000_000
"""A limit beyond any ship, so that asking too much of her is illegal and not malformed."""

# These are wider than on a ship's form, since a question may be about anyone's ship.
Speed = Annotated[float, Meta(gt=0, le=_FAR)]
BaseManeuverability = Annotated[int, Meta(ge=0, le=16)]


class LegInput(Input, kw_only=True):
    """One leg of a question's move: a turn, or a run."""

    turn: Annotated[int, Meta(ge=-_FAR, le=_FAR)] | None = None
    tack: bool = False
    """With a `turn`, she tacks as she comes head to wind, and succeeds."""
    sail: Annotated[float, Meta(ge=0, le=_FAR)] | Literal["max"] | None = None

    def __post_init__(self) -> None:
        if (self.turn is None) == (self.sail is None):
            raise ValueError("A leg has either a `turn` or a `sail`")
        if self.tack and self.turn is None:
            raise ValueError("A `tack` goes with a `turn`")


class MoveAnswer(Answer, kw_only=True, omit_defaults=True):
    """How a move goes. If it is illegal, the figures are for the legs before the one at fault."""

    legal: bool
    heading: int
    sailed: float
    x: float
    y: float
    turns_left: int
    feet_left: float
    track: list[Pose]
    """Where she starts, and where she is after each leg."""
    leg: int | None = None
    """The leg at fault, counting from 1."""
    reason: str | None = None
    rule: str | None = None


class AskMove(Question, kw_only=True, tag="skirmish.move"):
    """The question of where some legs take a ship, in one round in open water."""

    speed: Speed
    maneuverability: BaseManeuverability
    crew: Crew
    wind_from: Heading
    heading: Heading
    legs: Annotated[tuple[LegInput, ...], Meta(max_length=MOST_LEGS)]
    oared: bool = False

    def answer(self, dice: Dice) -> MoveAnswer:
        """Follow the legs, as far as any that is illegal."""
        passage, stages = self._start_passage(), []
        for number, given in enumerate(self.legs, 1):
            leg = Leg(turn=given.turn, tack=given.tack, sail=given.sail)
            try:
                passage.follow(leg)
            except Illegal as illegal:
                return self._illegal_answer(number, illegal, dice)
            stages.append(passage.finish_stage(leg))
        return self._legal_answer(passage, stages)

    def _ship(self) -> Ship:
        design = replace(PLAIN, speed=self.speed, maneuverability=self.maneuverability)
        design = replace(design, crew=self.crew, oared=self.oared)
        return our_ship(design, Pose(0, 0, self.heading))

    def _start_passage(self) -> PlannedPassage:
        """Return her passage, before its first leg.

        Her figures go in afterward, since copying a ship holds them to the form's limits.
        """
        ship = self._ship()
        passage = PlannedPassage(replace(ship, design=PLAIN), Way(), open_sea(Wind(self.wind_from)))
        passage.ship.design = ship.design
        return passage

    def _illegal_answer(self, number: int, illegal: Illegal, dice: Dice) -> MoveAnswer:
        """Return the answer for a move that is refused at one of its legs.

        The earlier legs are sailed afresh, because a turn may have been refused half way round.
        """
        beginning = replace(self, legs=self.legs[: number - 1]).answer(dice)
        reason = f"Leg {number}: {illegal.reason}"
        why, rule = (*beginning.why, reason), illegal.rule.id
        return replace(beginning, legal=False, leg=number, reason=reason, rule=rule, why=why)

    def _legal_answer(self, passage: PlannedPassage, stages: list[Stage]) -> MoveAnswer:
        start, wind = self._ship(), passage.sea.wind
        poses = start.pose, *(stage.pose for stage in stages)
        track = [Pose(round_off(pose.x), round_off(pose.y), pose.heading) for pose in poses]
        legs = (
            f"Leg {n}: she {_describe_stage(stage, wind)}." for n, stage in enumerate(stages, 1)
        )
        return MoveAnswer(
            legal=True,
            heading=track[-1].heading,
            sailed=round_off(passage.way.sailed),
            x=track[-1].x,
            y=track[-1].y,
            turns_left=helm.turns_left(passage.ship, passage.way, wind),
            feet_left=round_off(passage.feet_left),
            track=track,
            why=(_describe_rating(start), _describe_start(start, wind), *legs),
        )


def _describe_rating(ship: Ship) -> str:
    base, rating = ship.design.maneuverability, ship.maneuverability
    return f"Her Maneuverability is {rating}, from a base of {base} and her {ship.crew} crew."


def _describe_start(ship: Ship, wind: Wind) -> str:
    penalty = helm.penalty(ship, Way(), wind)
    return f"She starts out heading {_describe_heading(ship.pose, wind)}: a penalty of {penalty}%."


def _describe_stage(stage: Stage, wind: Wind) -> str:
    turn = stage.leg.turn
    if turn is None:
        return f"sails {in_feet(stage.feet)} at a penalty of {stage.penalty}%"
    if not turn:
        return "holds her heading"
    turned = f"turns {counted(abs(turn), 'heading')} to {hand_name(turn)}"
    turned += ", tacking" if stage.tack else ""
    heading = _describe_heading(stage.pose, wind)
    return f"{turned}, to {heading}. The worst penalty so far is {stage.penalty}%"


def _describe_heading(pose: Pose, wind: Wind) -> str:
    return f"{POINTS[pose.heading]}, with the wind {wind.attitude(pose.heading).name}"


class TackAnswer(Answer, kw_only=True):
    """How the roll to tack went."""

    total: int
    difficulty: int
    success: bool
    rigging_damaged: bool
    """Whether the rigging must save against her base Toughness."""
    chance: float
    """The chance of success, before the die was rolled."""


class AskTack(Question, kw_only=True, tag="skirmish.tack"):
    """The question of whether a ship's tack succeeds."""

    maneuverability: BaseManeuverability
    crew: Crew
    commander: CommanderBonus
    retries: Annotated[int, Meta(ge=0, le=MOST_RETRIES)] = 0
    """The attempts that have failed already."""
    under_fire: bool = False
    gale: bool = False

    def answer(self, dice: Dice) -> TackAnswer:
        """Roll for the tack, or raise `Illegal` if she cannot try one."""
        ship = self._ship()
        sea = open_sea(Wind(ship.pose.heading, Strength.GALE if self.gale else Strength.MODERATE))
        enforce(tacking.tack_restriction(ship, Way(), sea.wind))

        check = tacking.tack_check(ship, sea.wind, sea.options)
        outcome = check.roll(dice, "tack")
        is_damaged = tacking.damages_rigging(outcome)
        why = [
            _describe_rating(ship),
            f"The difficulty: {tacking.difficulty(ship, sea.wind, sea.options)}.",
            f"The roll: {outcome}.",
            "She tacks." if outcome.success else "She fails, and lies in irons.",
        ]
        if is_damaged:
            why.append(f"Short by {-outcome.margin}, she damages her rigging.")
        return TackAnswer(
            total=outcome.total,
            difficulty=outcome.difficulty,
            success=outcome.success,
            rigging_damaged=is_damaged,
            chance=round_off(check.chance()),
            why=tuple(why),
        )

    def _ship(self) -> Ship:
        design = replace(
            PLAIN, maneuverability=self.maneuverability, crew=self.crew, commander=self.commander
        )
        return replace(our_ship(design), tacks_failed=self.retries, shot_at=self.under_fire)
