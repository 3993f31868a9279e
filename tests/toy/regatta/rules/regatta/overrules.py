"""What the GM can change."""

from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.events import Ruled
from rules.core.gm.controls import Form, GmControl
from rules.core.prose import counted
from rules.core.structs import clone
from rules.regatta.play import Outcome
from rules.regatta.state import State


class SparsForm(Form):
    spars: Annotated[int, Meta(ge=0, le=9, title="Spars to spare")]


def _read(state: State) -> dict[str, SparsForm]:
    return {side: SparsForm(boat.spars or 0) for side, boat in state.boats.items()}


def _change(before: State, side: str, form: SparsForm, dice: Dice) -> Outcome:
    state = clone(before)
    state.boats[side].spars = form.spars
    text = f"The GM rules that {state.boats[side].name} has {counted(form.spars, 'spar')}."
    return state, [Ruled(text=text, secret_to=(side,))]


SPARS = GmControl(title="A boat's spars", form=SparsForm, read=_read, change=_change)
