"""The GM's commands that show a side some of the truth."""

from rules.core.audience import Actor
from rules.core.events import Ruled
from rules.core.refusals import Illegal
from rules.core.scenario import Id
from rules.voyage.gm.common import check_on_map
from rules.voyage.model import citations
from rules.voyage.model.squares import Squares, plus
from rules.voyage.model.state import Unveiled
from rules.voyage.play.apply import GmCommand, check_side
from rules.voyage.play.view import View, sea_of
from rules.voyage.visibility.charting import chart_place, chart_terrain, erase_squares
from rules.voyage.visibility.context import CommandContext


class Reveal(GmCommand, tag="reveal"):
    """Charts some squares as they truly are, names and all, by the senior ship's reckoning."""

    in_lobby = False
    after_the_end = True

    side: Id
    squares: Squares

    def validate(self, view: View, actor: Actor) -> None:
        check_side(view, self.side)
        for square in self.squares:
            check_on_map(sea_of(view), square)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        sea, offset = context.state.sea, context.state.senior_offset(self.side)
        terrain = {plus(square, offset): sea.at(square) for square in self.squares}
        for knowledge in context.state.knowledge_copies(self.side):
            erase_squares(knowledge, terrain)
            chart_terrain(knowledge, terrain)
            for place in sea.places.values():
                if plus(place.square, offset) in terrain:
                    chart_place(knowledge, place, plus(place.square, offset))


class Unveil(GmCommand, tag="unveil"):
    """Shows each side its true track over its chart, and perhaps the whole sea."""

    in_lobby = False
    in_play = False
    after_the_end = True

    show: Unveiled = Unveiled.TRACK

    def validate(self, view: View, actor: Actor) -> None:
        if view.unveiled in (self.show, Unveiled.SEA):
            raise Illegal("That has been shown already.", citations.GM)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        context.state.unveiled = self.show
        context.emit(Ruled(text=f"The true {self.show} is revealed.", rule=citations.GM))
