"""The GM's control of wrecked mounts, the one option that can change after the lobby."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.gm.controls import Form, GmControl, invalid_field, ruling
from rules.scalawag.gm.reconcile import with_reconcile
from rules.scalawag.model.state import Phase, State
from rules.scalawag.visibility.context import CommandContext

_WRECKED = Meta(
    title="Wrecked mounts",
    description="Weapons on a destroyed bow or side cannot fire. A change acts at once, "
    "but what was shot away in this round still fires until the round ends.",
)


class MountsForm(Form, kw_only=True):
    """Whether weapons on a destroyed bow or side are silenced."""

    wrecked_mounts: Annotated[bool, _WRECKED]


@with_reconcile
def _change_mounts(context: CommandContext, key: str, form: MountsForm) -> None:
    """Turn wrecked mounts on or off, and announce it. In the lobby this is refused."""
    state = context.state
    if form.wrecked_mounts == state.options.wrecked_mounts:
        return
    if state.phase is Phase.LOBBY:
        raise invalid_field(
            "wrecked_mounts", "Until the game starts, set it in the lobby's options"
        )
    state.options = replace(state.options, wrecked_mounts=form.wrecked_mounts)
    verb = "cannot" if form.wrecked_mounts else "can"
    context.emit(ruling(f"weapons on a destroyed area {verb} fire"))


MOUNTS: GmControl[State, MountsForm] = GmControl(
    title="Wrecked mounts",
    form=MountsForm,
    read=lambda state: {"mounts": MountsForm(wrecked_mounts=state.options.wrecked_mounts)},
    change=_change_mounts,
)
