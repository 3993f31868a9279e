"""Writing on a chart, and rubbing out. The GM's squares are those of the true map."""

from typing import Annotated

from msgspec import Meta

from rules.core.audience import GM, Actor
from rules.core.contract import Sender
from rules.core.refusals import Illegal, Malformed
from rules.core.scenario import Id
from rules.voyage.model import citations
from rules.voyage.model.notebook import Jotting, JottingKind
from rules.voyage.model.squares import FURTHEST, Square, Squares, minus
from rules.voyage.model.state import Phase
from rules.voyage.play.apply import VoyageCommand, check_side
from rules.voyage.play.view import View
from rules.voyage.visibility.charting import chart_known_places, erase_squares
from rules.voyage.visibility.context import CommandContext

MOST_JOTTINGS = 200
MOST_POINTS = 4000
MOST_LETTERS = 10_000

_Coordinate = Annotated[float, Meta(ge=-FURTHEST, le=FURTHEST)]


class Chartwork(VoyageCommand, kw_only=True):
    """The base of the commands that change a chart, which may be given at any time."""

    senders = Sender.SIDE | Sender.GM
    any_time = True
    in_lobby = True
    after_the_end = True

    side: Id | None = None
    """Whose chart the GM means. Left out, it is the sender's own."""

    def owner(self, actor: Actor) -> str:
        """Return the side whose chart is meant, or `GM` for the GM's own map."""
        return self.side or actor.side

    def validate(self, view: View, actor: Actor) -> None:
        if self.owner(actor) != GM or actor.side != GM:
            check_side(view, self.owner(actor))
            if view.step == Phase.LOBBY:
                raise Illegal("A side has no chart until the voyage begins.", citations.CHART)


class Jot(Chartwork, tag="jot", kw_only=True):
    """Adds a name, a note or a line to a chart."""

    kind: JottingKind
    points: Annotated[
        tuple[tuple[_Coordinate, _Coordinate], ...], Meta(min_length=1, max_length=200)
    ]
    text: Annotated[str, Meta(max_length=200)] = ""

    def validate(self, view: View, actor: Actor) -> None:
        super().validate(view, actor)
        if self.kind is JottingKind.LINE and len(self.points) < 2:
            raise Malformed("A line needs at least two `points`.")
        if self.kind is not JottingKind.LINE and (len(self.points) > 1 or not self.text.strip()):
            raise Malformed(f"A {self.kind} needs some `text`, and one of `points`.")

        kept = view.jottings[self.owner(actor)].values()
        points = sum(len(jotting.points) for jotting in kept) + len(self.points)
        letters = sum(len(jotting.text) for jotting in kept) + len(self.text)
        if len(kept) >= MOST_JOTTINGS or points > MOST_POINTS or letters > MOST_LETTERS:
            limit = f"{MOST_JOTTINGS} jottings, {MOST_POINTS:,} points and {MOST_LETTERS:,} letters"
            raise Illegal(f"The chart is full: it holds {limit}. Rub some out.", citations.CHART)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state, owner = context.state, self.owner(actor)
        given = Jotting(self.kind, self.points, " ".join(self.text.split()))
        none: Square = (0, 0)
        offset = none if owner == GM else state.senior_offset(owner)
        to_chart, to_map = (offset, none) if actor.side == GM else (none, minus(none, offset))
        notebook = state.notebooks[owner].with_jotting(given.moved(to_chart), given.moved(to_map))
        state.notebooks = state.notebooks | {owner: notebook}


class RubOut(Chartwork, tag="rub_out", kw_only=True):
    """Removes one jotting."""

    jotting: int

    def validate(self, view: View, actor: Actor) -> None:
        super().validate(view, actor)
        if self.jotting not in view.jottings[self.owner(actor)]:
            raise Illegal(f"There is no jotting {self.jotting} on that chart.", citations.CHART)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state, owner = context.state, self.owner(actor)
        state.notebooks = state.notebooks | {owner: state.notebooks[owner].without(self.jotting)}


class Erase(Chartwork, tag="erase", kw_only=True):
    """Clears squares of a side's chart.

    Known places stay, and what is still in sight is charted again at the next look. The GM's
    squares are those of the chart as it is traced over the map.
    """

    squares: Squares

    def validate(self, view: View, actor: Actor) -> None:
        check_side(view, self.owner(actor))
        super().validate(view, actor)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state, side = context.state, self.owner(actor)
        origin = state.bearings[side].origin if actor.side == GM else (0, 0)
        for knowledge in state.knowledge_copies(side):
            erase_squares(knowledge, (minus(square, origin) for square in self.squares))
        chart_known_places(state, side)
