"""The GM's controls for the wind and the fog."""

from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.core.gm.controls import Form, GmControl, compass_labels, number_labels
from rules.core.hexes import COMPASS, Heading
from rules.core.prose import counted
from rules.wsim.gm.reconcile import reconcile, working_copy
from rules.wsim.model import citations
from rules.wsim.model.sea import CALM, STORM, Wind
from rules.wsim.model.state import LONGEST_SIGHT, State
from rules.wsim.model.tables import WIND_NAMES

COMPASS_LABELS = compass_labels(COMPASS)


class WindForm(Form, kw_only=True):
    """The wind, as the GM edits it."""

    direction: Annotated[Heading, COMPASS_LABELS, Meta(title="Blows toward")]
    strength: Annotated[
        int,
        Meta(ge=CALM, le=STORM, title="Strength"),
        number_labels(*(WIND_NAMES[velocity].capitalize() for velocity in range(CALM, STORM + 1))),
    ]
    change_number: Annotated[
        int,
        Meta(
            ge=1,
            le=7,
            title="Change number",
            description="It changes on this roll or more. At 7 it never does.",
        ),
    ]


class FogForm(Form, kw_only=True):
    """The fog, as the GM edits it."""

    range: Annotated[
        int,
        Meta(
            ge=0,
            le=LONGEST_SIGHT,
            title="Range",
            description="How many hexes a lookout can see. 0 is no fog.",
        ),
    ]


def _read_wind(state: State) -> dict[str, WindForm]:
    wind = state.sea.wind
    form = WindForm(direction=wind.toward, strength=wind.velocity, change_number=wind.change_number)
    return {"wind": form}


def _set_wind(before: State, key: str, form: WindForm, dice: Dice) -> tuple[State, list[Event]]:
    state, old = working_copy(before), before.sea.wind
    prevailing = old.initial if form.direction == old.toward else form.direction
    state.sea.wind = Wind(form.direction, form.strength, form.change_number, prevailing)

    text = f"The GM sets the wind: a {state.sea.wind}"
    if form.change_number != old.change_number:
        text += f", with a change number of {form.change_number}"
    return reconcile(before, state, [Ruled(text=f"{text}.", rule=citations.OVERRULING)], dice)


def _set_fog(before: State, key: str, form: FogForm, dice: Dice) -> tuple[State, list[Event]]:
    state = working_copy(before)
    state.cover.fog = form.range

    reach = counted(form.range, "hex", "hexes")
    text = f"The GM sets a fog: lookouts see {reach}." if form.range else "The GM clears the fog."
    return reconcile(before, state, [Ruled(text=text, rule=citations.FOG)], dice)


WIND = GmControl(title="Wind", form=WindForm, read=_read_wind, change=_set_wind)
FOG = GmControl(
    title="Fog",
    form=FogForm,
    read=lambda state: {"fog": FogForm(range=state.cover.fog)},
    change=_set_fog,
)
