"""Plots: how they are written (`L1R1`), which are legal, and where they lead."""

from collections.abc import Iterable, Iterator, Set
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rules.core.hexes import COMPASS, ORIGIN, Hex
from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.wsim.model import citations
from rules.wsim.model.enums import Attitude
from rules.wsim.model.position import Position
from rules.wsim.model.sea import CALM
from rules.wsim.movement.speed import Helm, attitude

LONGEST_PLOT = 40
MOST_PIVOT_TURNS = 2
OPEN_SEA: frozenset[Hex] = frozenset()

_WIND_IS = {
    Attitude.A: "on the quarter",
    Attitude.B: "astern",
    Attitude.C: "on the bow",
    Attitude.D: "dead ahead",
}


class Step(StrEnum):
    """What one movement point is spent on."""

    AHEAD = "1"
    LEFT = "L"
    RIGHT = "R"
    BACK_SAILS = "B"
    ON_STERN = "S"
    """At anchor, this makes the turns that follow pivot on her stern."""

    @property
    def turns(self) -> int:
        """Return -1 for a turn to the left, 1 for a turn to the right, and otherwise 0."""
        return _TURNS.get(self, 0)


_TURNS = {Step.LEFT: -1, Step.RIGHT: +1}
_STEPS_BY_CHARACTER = {str(hexes): [Step.AHEAD] * hexes for hexes in range(10)} | {
    mark: [Step(mark.upper())] for mark in "LRBSlrbs"
}
_TO_FULL_WIDTH = 0xFEE0
"""An input method for Japanese or Chinese types each character so many code points further on."""
_STEPS_BY_CHARACTER |= {
    chr(ord(mark) + _TO_FULL_WIDTH): steps for mark, steps in _STEPS_BY_CHARACTER.items()
}


class Run(Struct, frozen=True):
    """A legal plot, or the legal beginning of one."""

    steps: tuple[Step, ...]
    track: tuple[Position, ...]
    """Where she starts, and where she lies after each step."""
    fault: Restriction | None = None
    """Why the rest of the plot was not sailed."""

    @property
    def end(self) -> Position:
        """Return where she lies after the last step."""
        return self.track[-1]

    @property
    def plot(self) -> str:
        """Return the steps in plot notation."""
        return write_plot(self.steps)

    @property
    def moves(self) -> bool:
        """Return whether she ends in a different position from the one she starts in."""
        return self.end != self.track[0]

    def then(self, step: Step) -> "Run":
        """Return this run with one more step, without checking that the step is legal."""
        if step is Step.AHEAD:
            position = self.end.ahead()
        elif Step.ON_STERN in self.steps:
            position = self.end.pivoted_on_stern(step.turns)
        else:
            position = self.end.turned(step.turns)
        return Run((*self.steps, step), (*self.track, position))


class Course(Struct, frozen=True):
    """Somewhere that she can end her move, and the plainest plot that takes her there."""

    plot: str
    end: Position


def read_plot(text: str) -> tuple[tuple[Step, ...], Restriction | None]:
    """Return the steps that can be read from a plot, and why the rest cannot."""
    if len(text) > LONGEST_PLOT:
        return (), Restriction(f"A plot has at most {LONGEST_PLOT} characters.", citations.NOTATION)

    steps: list[Step] = []
    for mark in "".join(text.split()):
        if mark not in _STEPS_BY_CHARACTER:
            reason = (
                f"A plot is made of digits (hexes ahead), L, R and B, and cannot hold {mark!r}."
            )
            return tuple(steps), Restriction(reason, citations.NOTATION)
        steps += _STEPS_BY_CHARACTER[mark]
    return tuple(steps), None


def write_plot(steps: Iterable[Step]) -> str:
    """Return the steps in plot notation. No steps at all are written `0`."""
    runs = ((step, len(list(run))) for step, run in groupby(steps))
    return "".join(str(n) if step is Step.AHEAD else step * n for step, n in runs) or "0"


def sail_plot(helm: Helm, plot: str, land: Set[Hex] = OPEN_SEA) -> Run:
    """Return the run of a written plot, for as long as it is legal."""
    steps, illegible = read_plot(plot)
    run = _sail_steps(helm, steps, frozenset(land))
    return replace(run, fault=run.fault or illegible)


def hold_course(helm: Helm, land: Set[Hex]) -> Run:
    """Return the run that goes straight on, as far as she can."""
    return replace(_sail_steps(helm, (Step.AHEAD,) * helm.budget, frozenset(land)), fault=None)


@lru_cache(maxsize=2048)
def _sail_steps(helm: Helm, steps: tuple[Step, ...], land: frozenset[Hex]) -> Run:
    """Return the run of these steps, for as long as they are legal."""
    run = Run((), (helm.start,))
    for step in steps:
        if fault := step_restriction(helm, run, step, land):
            return replace(run, fault=fault)
        run = run.then(step)
    return run


def step_restriction(helm: Helm, run: Run, step: Step, land: Set[Hex]) -> Restriction | None:
    """Return why a step cannot come next, if it cannot."""
    return (
        helm.held
        or (
            _pivot_restriction(run, step)
            if helm.on_springs
            else _sailing_restriction(helm, run, step)
        )
        or (_land_restriction(run.then(step).end, land) if land else None)
    )


def _pivot_restriction(run: Run, step: Step) -> Restriction | None:
    if step in (Step.AHEAD, Step.BACK_SAILS):
        return Restriction("She is at anchor, and can only pivot.", citations.ANCHORS)
    if step is Step.ON_STERN and run.steps:
        return Restriction("To pivot on her stern, begin with S.", citations.SPRINGS)

    turns = [made.turns for made in (*run.steps, step) if made.turns]
    if len(turns) > MOST_PIVOT_TURNS or len(set(turns)) > 1:
        return Restriction("She can pivot only one way, and by up to 120°.", citations.SPRINGS)
    return None


def _sailing_restriction(helm: Helm, run: Run, step: Step) -> Restriction | None:
    if step is Step.ON_STERN:
        return Restriction("Only a ship at anchor can pivot on her stern.", citations.SPRINGS)
    return (
        _head_to_wind_restriction(helm, run)
        or _budget_restriction(helm, run, step)
        or (_turn_restriction(helm, run) if step.turns else None)
        or (_attitude_restriction(helm, run) if step is Step.AHEAD else None)
    )


def _head_to_wind_restriction(helm: Helm, run: Run) -> Restriction | None:
    if run.steps and run.steps[-1].turns and _attitude_at(helm, run.end) is Attitude.D:
        return Restriction("Turning head to wind ends her move.", citations.HEAD_TO_WIND)
    return None


def _budget_restriction(helm: Helm, run: Run, step: Step) -> Restriction | None:
    if len(run.steps) < helm.budget:
        return None
    if helm.budget > 0:
        reason = f"She has only {counted(helm.budget, 'point')} to spend."
        return Restriction(reason, citations.ALLOWANCE)
    if step.turns and not run.steps:
        return None
    if helm.dismasted:
        reason = "She is dismasted, and can only turn once where she lies."
        return Restriction(reason, citations.DISMASTED)
    if helm.wind.velocity == CALM:
        reason = "She is becalmed, and can only turn once where she lies."
        return Restriction(reason, citations.CALM)
    reason = "With no points, she can only turn once where she lies."
    return Restriction(reason, citations.FREE_TURN)


def _turn_restriction(helm: Helm, run: Run) -> Restriction | None:
    if sum(1 for step in run.steps if step.turns) >= helm.turning:
        reason = f"She can make only {counted(helm.turning, 'turn')} a move."
        return Restriction(reason, citations.TURNING)

    made_way = [step for step in run.steps if step is not Step.BACK_SAILS]
    if made_way and made_way[-1].turns:
        reason = "She can turn only once in a hex. Sail a hex ahead between turns."
        return Restriction(reason, citations.TURNING)
    return None


def _attitude_restriction(helm: Helm, run: Run) -> Restriction | None:
    lie, most = _attitude_at(helm, run.end), helm.allowances[run.end.heading]
    sailed = sum(
        step is Step.AHEAD and _attitude_at(helm, position) is lie
        for step, position in zip(run.steps, run.track, strict=False)
    )
    if sailed < most:
        return None

    limit = f"only {counted(most, 'hex', 'hexes')} a move" if most else "no distance"
    heading = COMPASS[run.end.heading]
    reason = (
        f"Heading {heading} she has the wind {_WIND_IS[lie]} (attitude {lie}), and sails {limit}."
    )
    return Restriction(reason, citations.ATTITUDE)


def _land_restriction(position: Position, land: Set[Hex]) -> Restriction | None:
    for part, spot in zip(("bow", "stern"), position.hexes, strict=True):
        if spot in land:
            return Restriction(f"Her {part} would run aground in hex {spot.label}.", citations.LAND)
    return None


def _attitude_at(helm: Helm, position: Position) -> Attitude:
    return attitude(position.heading, helm.wind.toward)


def courses(helm: Helm, land: Set[Hex]) -> list[Course]:
    """Return every position in which she can end her move, each with its plainest plot."""
    bow = helm.start.bow
    from_origin = replace(helm, start=Position(ORIGIN, helm.start.heading))
    in_the_way = frozenset(
        spot for spot in _reachable_hexes(from_origin) if land and bow.plus(spot) in land
    )
    return [
        Course(plot, Position(bow.plus(end.bow), end.heading))
        for end, plot in _plainest_plots(from_origin, in_the_way).items()
    ]


@lru_cache(maxsize=4096)
def _reachable_hexes(helm: Helm) -> frozenset[Hex]:
    """Return every hex that some plot passes through, if there is no land."""
    return frozenset(spot for _, _, swept in _open_sea_plots(helm) for spot in swept)


@lru_cache(maxsize=4096)
def _plainest_plots(helm: Helm, land: frozenset[Hex]) -> dict[Position, str]:
    """Return the shortest plot to each position that she can reach without touching land."""
    plots: dict[Position, str] = {}
    for plot, end, swept in _open_sea_plots(helm):
        if swept.isdisjoint(land):
            plots.setdefault(end, plot)
    return plots


@lru_cache(maxsize=4096)
def _open_sea_plots(helm: Helm) -> list[tuple[str, Position, frozenset[Hex]]]:
    """Return each plot, shortest first, with its end and the hexes that it passes through."""
    runs = sorted(_runs_from(helm, Run((), (helm.start,))), key=lambda run: len(run.steps))
    return [
        (run.plot, run.end, frozenset(spot for at in run.track for spot in at.hexes))
        for run in runs
    ]


def _runs_from(helm: Helm, run: Run) -> Iterator[Run]:
    """Yield this run and every legal continuation of it that does not back sails."""
    yield run
    for step in (Step.AHEAD, Step.LEFT, Step.RIGHT, Step.ON_STERN):
        if not step_restriction(helm, run, step, OPEN_SEA):
            yield from _runs_from(helm, run.then(step))
