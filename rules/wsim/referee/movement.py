"""Questions of movement: one plot, several sailed together, the wind, and the one-die attempts."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.hexes import COMPASS, Heading, Hex, opposite
from rules.core.prose import counted, listed
from rules.core.referee import Answer, Question
from rules.core.refusals import Illegal
from rules.core.scenario import Name
from rules.wsim.model.position import Position
from rules.wsim.model.sea import HURRICANE, Wind
from rules.wsim.model.tables import Attempt
from rules.wsim.movement.collisions import Collision, Movement, sail_together
from rules.wsim.movement.plots import Run, sail_plot
from rules.wsim.movement.speed import Helm, attitude
from rules.wsim.movement.wind import WindChange, roll_wind
from rules.wsim.referee.inputs import SailingShip, Velocity, WindInput, check_apart, validate_wind


class PlotAnswer(Answer, kw_only=True):
    """Whether a plot is legal, and where its legal part leads."""

    allowance: int
    legal: bool
    plot: str
    """The legal beginning of the plot, which may be the whole of it."""
    bow: Hex
    heading: int
    track: tuple[Position, ...]


class AskPlot(Question, kw_only=True, tag="wsim.plot"):
    """Asks whether a plot is legal, and where it leads."""

    wind: WindInput
    ship: SailingShip
    plot: str

    def answer(self, dice: Dice) -> PlotAnswer:
        """Sail the plot for as long as it is legal."""
        helm = self.ship.helm(self.wind.steady)
        run = sail_plot(helm, self.plot)
        return PlotAnswer(
            allowance=helm.budget,
            legal=run.fault is None,
            plot=run.plot,
            bow=run.end.bow,
            heading=run.end.heading,
            track=run.track,
            why=tuple(self._explain(helm, run)),
        )

    def _explain(self, helm: Helm, run: Run) -> Iterator[str]:
        heading = helm.start.heading
        lie = attitude(heading, helm.wind.toward)
        lost = self.ship.sections_lost
        damage = f", with {counted(lost, 'rigging section')} lost" if lost else ""
        ship = f"At class {self.ship.ship_class} and speed {self.ship.speed}{damage}"
        yield f"Heading {COMPASS[heading]} in a {helm.wind}, she starts in attitude {lie}."
        yield f"{ship}, that gives her {counted(helm.budget, 'point')}."
        if run.fault:
            yield run.fault.reason
        plot = f"The legal beginning, {run.plot}," if run.fault else f"{run.plot} is legal, and"
        yield f"{plot} leaves her {_describe_position(run.end)}."


class PlottedShip(SailingShip, kw_only=True):
    """A ship with her plot."""

    plot: str
    name: Name | None = None
    """What `why` calls her."""


class MoveAnswer(Answer, kw_only=True):
    """Where the ships end, and which are fouled. Ships are given by their index."""

    ships: list[Position]
    fouled: list[list[int]]
    collisions: int
    tracks: list[list[Position]]


class AskMove(Question, kw_only=True, tag="wsim.move"):
    """Asks where several ships end when their plots are sailed together."""

    wind: WindInput
    ships: Annotated[tuple[PlottedShip, ...], Meta(min_length=1, max_length=100)]

    def answer(self, dice: Dice) -> MoveAnswer:
        """Sail the plots together, or raise Illegal if one cannot be sailed."""
        check_apart({f"ships[{index}]": ship for index, ship in enumerate(self.ships)})
        # Each ship's id is her index, and the contest dice fall in that order.
        runs = {str(index): self._run(index) for index in range(len(self.ships))}
        movement = sail_together({ship: run.track for ship, run in runs.items()}, dice)

        ends = movement.ends
        fouls = {frozenset(pair) for met in movement.collisions for pair in met.fouls(ends)}
        return MoveAnswer(
            ships=list(ends.values()),
            fouled=sorted(sorted(map(int, pair)) for pair in fouls),
            collisions=len(movement.collisions),
            tracks=list(movement.tracks.values()),
            why=tuple(self._explain(runs, movement)),
        )

    def _run(self, index: int) -> Run:
        ship = self.ships[index]
        run = sail_plot(ship.helm(self.wind.steady), ship.plot)
        if run.fault:
            refusal = f"{self._name(index)} cannot sail the plot at `ships[{index}].plot`."
            beginning = f"Its legal beginning is {run.plot}."
            raise Illegal(f"{refusal} {run.fault.reason} {beginning}", run.fault.rule)
        return run

    def _name(self, index: int | str) -> str:
        return self.ships[int(index)].name or f"Ship {int(index) + 1}"

    def _explain(self, runs: dict[str, Run], movement: Movement) -> Iterator[str]:
        if not movement.collisions:
            yield "The plots are sailed together, a point at a time, and no ships meet."
        for collision in movement.collisions:
            yield from self._explain_collision(collision, movement)
        for ship, end in movement.ends.items():
            ends = "ends" if end == runs[ship].end else "is brought up short"
            where = _describe_position(end)
            yield f"{self._name(ship)} plots {runs[ship].plot}, and {ends} {where}."

    def _explain_collision(self, collision: Collision, movement: Movement) -> Iterator[str]:
        names = listed(map(self._name, sorted(collision.ships, key=int)))
        yield f"{names} collide in hex {collision.spot.label}, and stop."

        keeper = self._name(collision.keeper)
        if collision.contest:
            faces = listed(str(roll.face) for roll in collision.contest)
            yield f"They roll {faces} for the hex, and {keeper} takes it."
        else:
            yield f"{keeper} has the right to the hex, with no roll."

        fouled = "they are fouled" if collision.fouls(movement.ends) else "they lie clear"
        needs = f"Ships that still touch foul on a {Attempt.FOUL.needs}"
        yield f"{needs}. The die shows {collision.fouling.face}, and {fouled}."


def _describe_position(position: Position) -> str:
    return f"with her bow in hex {position.bow.label}, heading {COMPASS[position.heading]}"


class WindAnswer(Answer, kw_only=True):
    """The wind after the roll, and whether it has ended the scenario."""

    toward: int
    velocity: int
    ended: bool


class AskWind(Question, kw_only=True, tag="wsim.wind"):
    """Asks how the wind changes."""

    toward: Heading
    initial: Heading
    velocity: Velocity
    change_number: Annotated[int, Meta(ge=1, le=7)]

    def answer(self, dice: Dice) -> WindAnswer:
        """Roll for the wind."""
        before = validate_wind(Wind(self.toward, self.velocity, self.change_number, self.initial))
        change = roll_wind(before, dice)
        wind, why = change.wind, list(_explain_wind(before, change))
        if ended := wind.velocity == HURRICANE:
            why.append("A hurricane ends the scenario.")
        return WindAnswer(toward=wind.toward, velocity=wind.velocity, ended=ended, why=tuple(why))


def _explain_wind(before: Wind, change: WindChange) -> Iterator[str]:
    wind, (first, *more) = change.wind, change.rolls
    needed = f"the change number of {before.change_number}"
    if not more:
        yield f"A die of {first.face} is below {needed}, so the wind holds: a {wind}."
        return

    direction, velocity = more
    quarter = COMPASS[opposite(wind.toward)]
    veers = "leaves it in" if wind.toward == before.toward else "brings it round to"
    freshens = "leaves it at" if wind.velocity == before.velocity else "takes it to"
    yield f"A die of {first.face} reaches {needed}, so the wind is rolled for."
    yield f"A direction die of {direction.face} {veers} the {quarter}."
    yield f"A velocity die of {velocity.face} {freshens} {wind.velocity}: a {wind}."


class AttemptAnswer(Answer, kw_only=True):
    """Whether the roll succeeded."""

    success: bool


_OUTCOMES = {
    Attempt.FOUL: ("Ships that collide foul", "they are fouled", "they stay clear"),
    Attempt.UNFOUL: ("A foul is cleared", "the ships are free", "the ships stay fouled"),
    Attempt.GRAPPLE: ("A grapple holds", "the ships are grappled", "the throw fails"),
    Attempt.UNGRAPPLE: ("A grapple is cut", "it parts", "it still holds"),
}


class AskAttempt(Question, kw_only=True, tag="wsim.attempt"):
    """Asks whether a roll to foul, unfoul, grapple or ungrapple succeeds."""

    action: Attempt

    def answer(self, dice: Dice) -> AttemptAnswer:
        """Roll the die."""
        die = dice.roll(self.action).face
        success = self.action.succeeds(die)
        aim, done, failed = _OUTCOMES[self.action]
        why = (
            f"{aim} on a {self.action.needs}.",
            f"The die shows {die}, so {done if success else failed}.",
        )
        return AttemptAnswer(success=success, why=why)
