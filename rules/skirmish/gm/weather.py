"""The GM's controls for the wind, its coming changes and the fog."""

from typing import Annotated

from msgspec import Meta

from rules.core.gm.controls import (
    Form,
    GmControl,
    compass_labels,
    fog_ruling,
    invalid_field,
    ruling,
)
from rules.skirmish.gm.reconcile import with_reconcile
from rules.skirmish.model.compass import POINTS, Heading, in_feet
from rules.skirmish.model.enums import Strength
from rules.skirmish.model.state import State
from rules.skirmish.model.wind import Change, Wind, winds_to_come
from rules.skirmish.scenario import MOST_CHANGES, Range, Round
from rules.skirmish.visibility.context import CommandContext
from rules.skirmish.weather import set_wind

COMPASS_LABELS = compass_labels(POINTS)


class WindForm(Form, kw_only=True):
    """The wind, as the GM edits it."""

    source: Annotated[Heading, COMPASS_LABELS, Meta(title="Blows from")]
    strength: Annotated[Strength, Meta(title="Strength")]

    @property
    def wind(self) -> Wind:
        return Wind(self.source, self.strength)


class ChangeForm(WindForm, kw_only=True):
    """A coming change of wind, as the GM edits it."""

    round: Annotated[
        Round, Meta(title="In round", description="Nobody is told, unless by Sea Lore.")
    ]


class FogForm(Form, kw_only=True):
    """The fog, as the GM edits it."""

    range: Annotated[
        Range, Meta(title="Range", description="How many feet a lookout can see. 0 is no fog.")
    ]


@with_reconcile
def _set_wind(context: CommandContext, key: str, form: WindForm) -> None:
    if form.wind != context.state.wind:
        set_wind(context, form.wind)
        context.emit(ruling(f"there is now {form.wind}"))


def _change_forms(state: State) -> dict[str, ChangeForm]:
    return {
        f"Round {when}": ChangeForm(source=wind.source, strength=wind.strength, round=when)
        for when, wind in winds_to_come(state.wind, state.changes).items()
    }


def _blank_change(state: State) -> ChangeForm:
    when = max(state.round, 1) + 1
    return ChangeForm(source=state.wind.source, strength=state.wind.strength, round=when)


def _queue_change(context: CommandContext, form: ChangeForm) -> None:
    state = context.state
    if form.round <= max(state.round, 1):
        raise invalid_field("round", f"It must be later than round {max(state.round, 1)}")
    if len(state.changes) >= MOST_CHANGES:
        raise invalid_field("round", f"At most {MOST_CHANGES} changes can be queued")
    state.changes[form.round] = Change(form.wind)
    context.emit_secret(ruling(f"there will be {form.wind} in round {form.round}"))


@with_reconcile
def _replace_change(context: CommandContext, key: str, form: ChangeForm) -> None:
    del context.state.changes[_change_forms(context.state)[key].round]
    _queue_change(context, form)


@with_reconcile
def _cancel_change(context: CommandContext, key: str) -> None:
    when = _change_forms(context.state)[key].round
    del context.state.changes[when]
    context.emit_secret(ruling(f"the wind will not change in round {when}"))


@with_reconcile
def _set_fog(context: CommandContext, key: str, form: FogForm) -> None:
    if form.range != context.state.fog:
        context.state.fog = form.range
        context.emit(fog_ruling(in_feet(form.range) if form.range else None))


WIND: GmControl[State, WindForm] = GmControl(
    title="The wind",
    form=WindForm,
    read=lambda state: {"wind": WindForm(source=state.wind.source, strength=state.wind.strength)},
    change=_set_wind,
)
WIND_CHANGE: GmControl[State, ChangeForm] = GmControl(
    title="A coming wind",
    form=ChangeForm,
    read=_change_forms,
    change=_replace_change,
    blank=_blank_change,
    add=with_reconcile(_queue_change),
    remove=_cancel_change,
)
FOG: GmControl[State, FogForm] = GmControl(
    title="Fog",
    form=FogForm,
    read=lambda state: {"fog": FogForm(range=state.fog)},
    change=_set_fog,
)
