"""What the GM can change."""

from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.core.gm.controls import Form, GmControl
from rules.core.prose import counted
from rules.core.structs import clone
from rules.regatta.model.state import State


class SparsForm(Form):
    """The form in which the GM sets how many spars a boat has."""

    spars: Annotated[int, Meta(ge=0, le=9, title="Spars to spare")]


def _read(state: State) -> dict[str, SparsForm]:
    return {side: SparsForm(boat.spars or 0) for side, boat in state.boats.items()}


def _change(before: State, side: str, form: SparsForm, dice: Dice) -> tuple[State, list[Event]]:
    state = clone(before)
    state.boats[side].spars = form.spars
    text = f"The GM rules that {state.boats[side].name} has {counted(form.spars, 'spar')}."
    return state, [Ruled(text=text, secret_to=(side,))]


GM_CONTROLS = {
    "spars": GmControl(title="A boat's spars", form=SparsForm, read=_read, change=_change)
}
