"""Overruling the option of wrecked mounts, once the lobby has closed."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.gm.controls import Form, GmControl, invalid_field, ruling
from rules.scalawag.fight import Fight
from rules.scalawag.overrules.settling import overruling
from rules.scalawag.state import Phase, State

_WRECKED = Meta(
    title="Wrecked mounts",
    description="Weapons on a destroyed bow or side cannot fire. A change acts at once, "
    "but what was shot away in this round still fires until the round ends.",
)


class MountsForm(Form, kw_only=True):
    wrecked_mounts: Annotated[bool, _WRECKED]


@overruling
def _set(fight: Fight, key: str, form: MountsForm) -> None:
    state = fight.state
    if form.wrecked_mounts == state.options.wrecked_mounts:
        return
    if state.phase is Phase.LOBBY:
        raise invalid_field(
            "wrecked_mounts", "Until the game starts, set it in the lobby's options"
        )
    state.options = replace(state.options, wrecked_mounts=form.wrecked_mounts)
    verb = "cannot" if form.wrecked_mounts else "can"
    fight.tell(ruling(f"weapons on a destroyed area {verb} fire"))


MOUNTS: GmControl[State, MountsForm] = GmControl(
    title="Wrecked mounts",
    form=MountsForm,
    read=lambda state: {"mounts": MountsForm(wrecked_mounts=state.options.wrecked_mounts)},
    change=_set,
)
