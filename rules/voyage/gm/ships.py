"""The GM's commands and form for the players' ships."""

from typing import Annotated

from msgspec import Meta

from rules.core.audience import Actor
from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.core.gm.controls import Form, GmControl, invalid_field
from rules.core.prose import listed
from rules.core.refusals import Illegal
from rules.core.scenario import Id, Name
from rules.voyage.gm.common import Applied, SquareField, apply_as_gm, check_afloat
from rules.voyage.model import citations
from rules.voyage.model.enums import Craft, Job
from rules.voyage.model.squares import Square, key_of
from rules.voyage.model.state import Phase, State
from rules.voyage.navigation.lookout import in_touch_with
from rules.voyage.navigation.reckoning import correct_to_truth
from rules.voyage.play.apply import GmCommand, ship_of
from rules.voyage.play.dawn import update_sight_at_dawn
from rules.voyage.play.fitting_out import FitOut
from rules.voyage.play.view import View
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.damage import founder, slow_ship


class PlaceShip(GmCommand, tag="place_ship"):
    """Moves a ship. In the lobby it sets her start. At sea her reckoning stays as it was."""

    ship: Id
    square: Square

    def validate(self, view: View, actor: Actor) -> None:
        ship = ship_of(view, self.ship)
        check_afloat(view, self.square, f"The square for {ship.name}")
        if ship.party:
            reason = f"{ship.name} has a party ashore. Move her once it is back aboard."
            raise Illegal(reason, citations.PARTY)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        ship = context.state.ship(self.ship)
        context.hull(ship).square, ship.party, ship.seaward = self.square, None, None
        context.emit_secret(f"{ship.name} is put at {key_of(self.square)}.", citations.GM)
        update_sight_at_dawn(context)


class GiveFix(GmCommand, tag="give_fix"):
    """Tells a ship where she truly is. The friends that she has in sight share the fix."""

    in_lobby = False

    ship: Id

    def validate(self, view: View, actor: Actor) -> None:
        ship_of(view, self.ship)

    def apply(self, context: CommandContext, actor: Actor) -> None:
        for ship in in_touch_with(context, context.state.ship(self.ship)):
            correct_to_truth(context, ship, "is given a fix")
            knowledge = context.knowledge(ship)
            if ship.hail and knowledge.awaited:
                knowledge.awaited = sorted({*knowledge.awaited, Job.CAPTAIN.aboard(ship.id)})
        update_sight_at_dawn(context)


class ShipForm(Form):
    """What the GM's form for a side's ship holds."""

    name: Annotated[Name, Meta(title="Name", description="It cannot be changed.")]
    square: Annotated[SquareField, Meta(description="Where she truly is. Her crew are not told.")]
    craft: Annotated[Craft, Meta(title="Craft")]
    heavy: Annotated[bool, Meta(title="Heavy cargo")]
    damage: Annotated[int, Meta(ge=0, le=100, title="Seaworthiness lost")]
    crippled: Annotated[bool, Meta(title="Crippled")]


def _read_ships(state: State) -> dict[str, ShipForm]:
    return {
        ship.id: ShipForm(
            name=ship.name,
            square=state.hulls[ship.id].square,
            craft=ship.craft,
            heavy=ship.heavy,
            damage=ship.damage,
            crippled=ship.crippled,
        )
        for ship in state.afloat()
    }


def _change_ship(state: State, key: str, form: ShipForm, dice: Dice) -> Applied:
    """Apply each part of the form that differs from the ship as she is."""
    old = _read_ships(state)[key]
    events: list[Event] = []
    if form.name != old.name:
        raise invalid_field("name", "A crew's ship keeps her name")

    if (form.damage, form.crippled) != (old.damage, old.crippled):
        state, events = _set_damage(state, key, form, dice)
    if (form.craft, form.heavy) != (old.craft, old.heavy):
        craft = form.craft if form.craft is not old.craft else None
        fit_out = FitOut(ship=key, craft=craft, heavy=form.heavy)
        state, more = apply_as_gm(state, "craft", fit_out, dice)
        events += more
    if form.square != old.square:
        state, more = apply_as_gm(state, "square", PlaceShip(ship=key, square=form.square), dice)
        events += more
    return state, events


def _set_damage(state: State, key: str, form: ShipForm, dice: Dice) -> Applied:
    """Set a ship's damage and whether she is crippled, and tell her side."""
    context, side = CommandContext(state, dice), state.hulls[key].side
    if form.crippled and not state.ship(key).crippled:
        slow_ship(context.state.ship(key))
    for knowledge in context.state.knowledge_copies(side):
        knowledge.ships[key].damage, knowledge.ships[key].crippled = form.damage, form.crippled

    harms = ["is crippled"] * form.crippled
    harms += [f"has lost {form.damage} of her seaworthiness"] * bool(form.damage)
    text = f"The GM rules that {form.name} {listed(harms or ['is sound again'])}."
    context.emit_to_side(side, Ruled(text=text, rule=citations.REPAIRS))
    return context.finish()


def _remove_ship(state: State, key: str, dice: Dice) -> Applied:
    """Rule that a ship is lost, and tell her side."""
    if state.phase is Phase.LOBBY:
        raise invalid_field("remove", "A crew's ship can be lost only once the voyage has begun")

    context = CommandContext(state, dice)
    ship = context.state.ship(key)
    context.log(ship, Ruled(text=f"The GM rules that {ship.name} is lost.", rule=citations.REPAIRS))
    founder(context, ship)
    update_sight_at_dawn(context)
    return context.finish()


SHIP_CONTROL = GmControl(
    title="A crew's ship", form=ShipForm, read=_read_ships, change=_change_ship, remove=_remove_ship
)
