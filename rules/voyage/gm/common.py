"""The types and checks that the GM's commands and forms share."""

from collections.abc import Container
from itertools import count
from typing import Annotated

from msgspec import Meta

from rules.core.audience import THE_GM
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.gm.controls import ON_THE_CHART, invalid_field
from rules.core.refusals import Illegal
from rules.voyage.model import citations
from rules.voyage.model.sea import Sea
from rules.voyage.model.squares import Square, key_of
from rules.voyage.model.state import State
from rules.voyage.play.apply import VoyageCommand, apply
from rules.voyage.play.view import View, sea_of

Key = Annotated[str, Meta(min_length=1, max_length=60)]
SquareField = Annotated[Square, Meta(title="Square"), ON_THE_CHART]
Applied = tuple[State, list[Event]]
"""A new state, and the events that led to it."""


def unused_key(stem: str, *taken: Container[str]) -> str:
    """Return the first key of the form `stem/number` that is not taken."""
    keys = (f"{stem}/{number}" for number in count(1))
    return next(key for key in keys if not any(key in each for each in taken))


def check_on_map(sea: Sea, square: Square) -> None:
    """Raise `Illegal` if a square is off the map."""
    if not sea.holds(square):
        size = f"{sea.width} by {sea.height}"
        reason = f"The square {key_of(square)} is off the map, which is {size}. Choose one on it."
        raise Illegal(reason, citations.GM)


def check_afloat(view: View, square: Square, what: str) -> None:
    """Raise `Illegal` if a ship cannot be put in a square, which the refusal calls `what`."""
    where = f"{what}, {key_of(square)},"
    if sea_of(view).is_inland(square):
        raise Illegal(f"{where} is inland. Choose water or a coast.", citations.COASTS)
    if not sea_of(view).can_float(square):
        raise Illegal(f"{where} is too far off the map. Choose one nearer.", citations.GM)


def apply_as_gm(state: State, field: str, command: VoyageCommand, dice: Dice) -> Applied:
    """Apply a command for one of the GM's forms, and report a refusal as the fault of a field."""
    try:
        return apply(state, THE_GM, command, dice)
    except Illegal as illegal:
        raise invalid_field(field, illegal.reason.rstrip(".")) from illegal
