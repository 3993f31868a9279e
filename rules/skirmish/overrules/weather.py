"""Overruling the wind and the fog, and queueing the wind's changes."""

from typing import Annotated

from msgspec import Meta

from rules.core.gm.controls import Form, GmControl, invalid_field, ruling
from rules.skirmish.compass import Heading, in_feet
from rules.skirmish.fight import Fight
from rules.skirmish.overrules.settling import COMPASS, overruling
from rules.skirmish.scenario import MOST_CHANGES, Range, Round
from rules.skirmish.state import State
from rules.skirmish.weather import set_wind
from rules.skirmish.wind import Change, Strength, Wind, winds_to_come


class WindForm(Form, kw_only=True):
    source: Annotated[Heading, COMPASS, Meta(title="Blows from")]
    strength: Annotated[Strength, Meta(title="Strength")]

    @property
    def wind(self) -> Wind:
        return Wind(self.source, self.strength)


class ChangeForm(WindForm, kw_only=True):
    round: Annotated[
        Round, Meta(title="In round", description="Nobody is told, unless by Sea Lore.")
    ]


class FogForm(Form, kw_only=True):
    range: Annotated[
        Range, Meta(title="Range", description="How many feet a lookout can see. 0 is no fog.")
    ]


@overruling
def _set_wind(fight: Fight, key: str, form: WindForm) -> None:
    if form.wind != fight.state.wind:
        set_wind(fight, form.wind)
        fight.tell(ruling(f"there is now {form.wind}"))


def _changes(state: State) -> dict[str, ChangeForm]:
    return {
        f"Round {when}": ChangeForm(source=wind.source, strength=wind.strength, round=when)
        for when, wind in winds_to_come(state.wind, state.changes).items()
    }


def _blank_change(state: State) -> ChangeForm:
    when = max(state.round, 1) + 1
    return ChangeForm(source=state.wind.source, strength=state.wind.strength, round=when)


def _queue(fight: Fight, form: ChangeForm) -> None:
    state = fight.state
    if form.round <= max(state.round, 1):
        raise invalid_field("round", f"It must be later than round {max(state.round, 1)}")
    if len(state.changes) >= MOST_CHANGES:
        raise invalid_field("round", f"At most {MOST_CHANGES} changes can be queued")
    state.changes[form.round] = Change(form.wind)
    fight.emit_secret(ruling(f"there will be {form.wind} in round {form.round}"))


@overruling
def _requeue(fight: Fight, key: str, form: ChangeForm) -> None:
    del fight.state.changes[_changes(fight.state)[key].round]
    _queue(fight, form)


@overruling
def _cancel(fight: Fight, key: str) -> None:
    when = _changes(fight.state)[key].round
    del fight.state.changes[when]
    fight.emit_secret(ruling(f"the wind will not change in round {when}"))


@overruling
def _set_fog(fight: Fight, key: str, form: FogForm) -> None:
    if form.range != fight.state.fog:
        fight.state.fog = form.range
        words = f"fog hides all beyond {in_feet(form.range)}" if form.range else "the fog lifts"
        fight.tell(ruling(words))


WIND: GmControl[State, WindForm] = GmControl(
    title="The wind",
    form=WindForm,
    read=lambda state: {"wind": WindForm(source=state.wind.source, strength=state.wind.strength)},
    change=_set_wind,
)
WIND_CHANGE: GmControl[State, ChangeForm] = GmControl(
    title="A coming wind",
    form=ChangeForm,
    read=_changes,
    change=_requeue,
    blank=_blank_change,
    add=overruling(_queue),
    remove=_cancel,
)
FOG: GmControl[State, FogForm] = GmControl(
    title="Fog",
    form=FogForm,
    read=lambda state: {"fog": FogForm(range=state.fog)},
    change=_set_fog,
)
