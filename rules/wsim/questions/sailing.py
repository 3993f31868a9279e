"""Questions of movement: one plot, or several sailed together."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.hexes import COMPASS, Hex
from rules.core.prose import counted, listed
from rules.core.referee import Answer, Question
from rules.core.refusals import Illegal
from rules.core.scenario import Name
from rules.wsim.attempts import Attempt
from rules.wsim.collisions import Collision, Movement, sail_together
from rules.wsim.helm import Helm
from rules.wsim.plotting import Run, sail_plot
from rules.wsim.position import Position
from rules.wsim.questions.givens import Breeze, Sailer, check_apart
from rules.wsim.sailing import attitude


class PlotAnswer(Answer, kw_only=True):
    allowance: int
    legal: bool
    plot: str
    """Its legal beginning, which may be the whole."""
    bow: Hex
    heading: int
    track: tuple[Position, ...]


class AskPlot(Question, kw_only=True, tag="wsim.plot"):
    wind: Breeze
    ship: Sailer
    plot: str

    def answer(self, dice: Dice) -> PlotAnswer:
        helm = self.ship.helm(self.wind.steady)
        run = sail_plot(helm, self.plot)
        return PlotAnswer(
            allowance=helm.budget,
            legal=run.fault is None,
            plot=run.plot,
            bow=run.end.bow,
            heading=run.end.heading,
            track=run.track,
            why=tuple(self._account(helm, run)),
        )

    def _account(self, helm: Helm, run: Run) -> Iterator[str]:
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
        yield f"{plot} leaves her {_lying(run.end)}."


class Plotter(Sailer, kw_only=True):
    plot: str
    name: Name | None = None
    """What `why` calls her."""


class MoveAnswer(Answer, kw_only=True):
    ships: list[Position]
    fouled: list[list[int]]
    collisions: int
    tracks: list[list[Position]]


class AskMove(Question, kw_only=True, tag="wsim.move"):
    wind: Breeze
    ships: Annotated[tuple[Plotter, ...], Meta(min_length=1, max_length=100)]

    def answer(self, dice: Dice) -> MoveAnswer:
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
            why=tuple(self._account(runs, movement)),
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

    def _account(self, runs: dict[str, Run], movement: Movement) -> Iterator[str]:
        if not movement.collisions:
            yield "The plots are sailed together, a point at a time, and no ships meet."
        for collision in movement.collisions:
            yield from self._meeting(collision, movement)
        for ship, end in movement.ends.items():
            ends = "ends" if end == runs[ship].end else "is brought up short"
            yield f"{self._name(ship)} plots {runs[ship].plot}, and {ends} {_lying(end)}."

    def _meeting(self, collision: Collision, movement: Movement) -> Iterator[str]:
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


def _lying(position: Position) -> str:
    return f"with her bow in hex {position.bow.label}, heading {COMPASS[position.heading]}"
