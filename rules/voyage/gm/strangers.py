"""The GM's commands and form for the ships that no side owns."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from rules.core.audience import Actor
from rules.core.dice import Dice
from rules.core.events import Ruled
from rules.core.gm.controls import Form, GmControl
from rules.core.refusals import Illegal
from rules.core.scenario import Name
from rules.core.structs import clone
from rules.voyage.gm.common import Applied, Key, SquareField, apply_as_gm, check_afloat, unused_key
from rules.voyage.model import citations
from rules.voyage.model.enums import Craft
from rules.voyage.model.squares import Square
from rules.voyage.model.state import State
from rules.voyage.model.truth import MOST_STRANGERS, Arrival, Route, Stranger
from rules.voyage.play.apply import GmCommand
from rules.voyage.play.dawn import update_sight_at_dawn
from rules.voyage.play.view import View, truth_of
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.damage import slow_stranger


class SetStranger(GmCommand, tag="set_stranger"):
    """Adds another ship or, given her `key`, replaces one."""

    stranger: Stranger
    key: Key | None = None

    def validate(self, view: View, actor: Actor) -> None:
        if self.key is not None:
            _check_stranger(view, self.key)
        elif len(truth_of(view).strangers) >= MOST_STRANGERS:
            reason = f"A sea holds at most {MOST_STRANGERS} other ships. Remove one first."
            raise Illegal(reason, citations.STRANGERS)

        name = self.stranger.name
        check_afloat(view, self.stranger.square, f"{name}'s square")
        for number, mark in enumerate(self.stranger.route, 1):
            check_afloat(view, mark, f"Mark {number} of {name}'s route")

    def apply(self, context: CommandContext, actor: Actor) -> None:
        state = context.state
        sighted = [truth.sails for truth in state.bearings.values()]
        key = self.key or unused_key("stranger", state.strangers, *sighted)
        old, new = state.strangers.get(key), clone(self.stranger)
        state.strangers[key] = new
        if old is None or old.square != new.square:
            state.strangers_came_from.pop(key, None)
        if old is None or _is_diverted(old, new, state.day):
            state.strangers_ways.pop(key, None)
        elif new.crippled and not old.crippled:
            slow_stranger(state, key)
        update_sight_at_dawn(context)


def _is_diverted(old: Stranger, new: Stranger, day: int) -> bool:
    """Return whether the way that she was making today is no use to her any more."""
    return (old.square, old.route[:1]) != (new.square, new.route[:1]) or new.arrives > day


class ChangeStranger(GmCommand, tag="change_stranger"):
    """Changes only the fields given, so it does not undo what she has sailed meanwhile."""

    key: Key
    name: Name | None = None
    craft: Craft | None = None
    square: Square | None = None
    route: Route | None = None
    loops: bool | None = None
    lit: bool | None = None
    hidden: bool | None = None
    arrives: Arrival | None = None
    crippled: bool | None = None

    def validate(self, view: View, actor: Actor) -> None:
        _check_stranger(view, self.key)
        self._full_command(truth_of(view).strangers).validate(view, actor)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        self._full_command(context.state.strangers).apply(context, actor)

    def _full_command(self, strangers: dict[str, Stranger]) -> SetStranger:
        return SetStranger(stranger=replace(strangers[self.key], **self.changes()), key=self.key)


class RemoveStranger(GmCommand, tag="remove_stranger"):
    """Takes a ship of the GM's off the sea."""

    key: Key

    def validate(self, view: View, actor: Actor) -> None:
        _check_stranger(view, self.key)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        del context.state.strangers[self.key]
        context.state.strangers_ways.pop(self.key, None)
        update_sight_at_dawn(context)


def _check_stranger(view: View, key: str) -> None:
    if key not in truth_of(view).strangers:
        reason = f"There is no ship {key!r} on the sea. She may have been sunk or removed."
        raise Illegal(reason, citations.STRANGERS)


class StrangerForm(Form):
    """What the GM's form for a stranger holds."""

    name: Annotated[Name, Meta(title="Name")]
    square: SquareField
    craft: Annotated[Craft, Meta(title="Craft")]
    lit: Annotated[bool, Meta(title="Shows lights")]
    hidden: Annotated[bool, Meta(title="Hidden", description="She cannot be sighted.")]
    crippled: Annotated[bool, Meta(title="Crippled")]
    arrives: Annotated[Arrival, Meta(title="Arrives on day", description="0 is at once.")]


def _secret_ruling(state: State, text: str) -> Ruled:
    """Return a log entry for the GM alone."""
    return Ruled(text=text, rule=citations.GM, secret_to=()).of_turn(state.day)


def _form_of(ship: Stranger) -> StrangerForm:
    return StrangerForm(**{name: getattr(ship, name) for name in StrangerForm.__struct_fields__})


def _blank_stranger(state: State) -> StrangerForm:
    middle = state.sea.width // 2, state.sea.height // 2
    return _form_of(Stranger(name="A stranger", craft=Craft.COG, square=middle))


def _set_stranger(state: State, key: str | None, form: StrangerForm, dice: Dice) -> Applied:
    """Add a stranger from the form or, given her key, change one. She keeps her route."""
    fields = asdict(form)
    stranger = replace(state.strangers[key], **fields) if key else Stranger(**fields)
    ruling = _secret_ruling(state, f"The GM {'changes' if key else 'adds'} {form.name}.")
    state, events = apply_as_gm(state, "square", SetStranger(stranger=stranger, key=key), dice)
    return state, [ruling, *events]


def _remove_stranger(state: State, key: str, dice: Dice) -> Applied:
    ruling = _secret_ruling(state, f"The GM removes {state.strangers[key].name}.")
    state, events = apply_as_gm(state, "key", RemoveStranger(key=key), dice)
    return state, [ruling, *events]


STRANGER_CONTROL = GmControl(
    title="Another ship",
    form=StrangerForm,
    read=lambda state: {key: _form_of(each) for key, each in state.strangers.items()},
    change=_set_stranger,
    blank=_blank_stranger,
    add=lambda state, form, dice: _set_stranger(state, None, form, dice),
    remove=_remove_stranger,
)
