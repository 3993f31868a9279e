"""The GM's control of the fog, which is the only weather in this game."""

from typing import Annotated

from msgspec import Meta

from rules.core.gm.controls import Form, GmControl, fog_ruling
from rules.core.prose import counted
from rules.scalawag.gm.reconcile import with_reconcile
from rules.scalawag.model.state import State
from rules.scalawag.scenario import Range
from rules.scalawag.visibility.context import CommandContext


class FogForm(Form, kw_only=True):
    """The fog, as the GM edits it."""

    range: Annotated[
        Range, Meta(title="Range", description="How many hexes a lookout can see. 0 is no fog.")
    ]


@with_reconcile
def _change_fog(context: CommandContext, key: str, form: FogForm) -> None:
    """Set how far a lookout can see, and announce it."""
    if form.range != context.state.fog:
        context.state.fog = form.range
        if not form.range:
            context.state.last_seen, context.state.flashes = {}, []
        context.emit(fog_ruling(counted(form.range, "hex", "hexes") if form.range else None))


FOG: GmControl[State, FogForm] = GmControl(
    title="Fog",
    form=FogForm,
    read=lambda state: {"fog": FogForm(range=state.fog)},
    change=_change_fog,
)
