"""Overruling the fog."""

from typing import Annotated

from msgspec import Meta

from rules.core.gm.controls import Form, GmControl, ruling
from rules.core.prose import counted
from rules.scalawag.fight import Fight
from rules.scalawag.overrules.settling import overruling
from rules.scalawag.scenario import Range
from rules.scalawag.state import State


class FogForm(Form, kw_only=True):
    range: Annotated[
        Range, Meta(title="Range", description="How many hexes a lookout can see. 0 is no fog.")
    ]


@overruling
def _set(fight: Fight, key: str, form: FogForm) -> None:
    if form.range != fight.state.fog:
        fight.state.fog = form.range
        if not form.range:
            fight.state.last_seen, fight.state.flashes = {}, []
        hexes = counted(form.range, "hex", "hexes")
        fight.tell(ruling(f"fog hides all beyond {hexes}" if form.range else "the fog lifts"))


FOG: GmControl[State, FogForm] = GmControl(
    title="Fog", form=FogForm, read=lambda state: {"fog": FogForm(range=state.fog)}, change=_set
)
