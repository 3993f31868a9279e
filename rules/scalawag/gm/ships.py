"""The GM's control of ships: moving, adding, removing and hiding them."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.gm.controls import (
    ON_THE_CHART,
    Form,
    GmControl,
    compass_labels,
    id_from_name,
    invalid_field,
)
from rules.core.gm.ships import (
    ARRIVES,
    Hidden,
    announce_addition,
    announce_change,
    announce_removal,
)
from rules.core.hexes import COMPASS, Heading, Hex
from rules.core.prose import counted
from rules.core.scenario import Id, Name
from rules.scalawag.gm.reconcile import with_reconcile
from rules.scalawag.gunnery.damage import save_from_sinking
from rules.scalawag.model.design import STOCK
from rules.scalawag.model.ship import Pose, Ship, new_ship
from rules.scalawag.model.state import State
from rules.scalawag.movement.steps import Waters, entry_restriction
from rules.scalawag.scenario import MOST_PREPARED, MOST_SHIPS, Range, Round
from rules.scalawag.visibility.context import CommandContext


class ShipForm(Form, kw_only=True):
    """A ship's place and fleet, and whether she is hidden, as the GM edits them."""

    name: Annotated[Name, Meta(title="Name")]
    captain: Annotated[str, Meta(title="Fleet", max_length=50)]
    hex: Annotated[tuple[int, int], ON_THE_CHART, Meta(title="Hex")]
    heading: Annotated[Heading, compass_labels(COMPASS), Meta(title="Heading")]
    stock: Annotated[
        Id | None,
        Meta(title="Stock ship", description="Build her anew as this, whole and supplied."),
    ] = None
    hidden: Hidden = False
    sighted_within: Annotated[
        Range,
        Meta(
            title="Sighted within", description="An enemy this many hexes off finds her if hidden."
        ),
    ] = 0
    arrives: Annotated[Round, ARRIVES] = 0


def _form_of(ship: Ship) -> ShipForm:
    """Return the form that shows a ship as she is."""
    return ShipForm(
        name=ship.name,
        captain=ship.post,
        hex=(ship.hex.q, ship.hex.r),
        heading=ship.pose.heading,
        hidden=ship.hidden,
        sighted_within=ship.sighted_within,
        arrives=ship.arrives,
    )


def _blank_form(state: State) -> ShipForm:
    """Return the form that the GM starts from to add a ship."""
    return ShipForm(
        name="Stranger", captain=list(state.captains)[1], hex=(0, 0), heading=0, stock="marten"
    )


def check_berth(ship: Ship, state: State, field: str) -> None:
    """Raise an error against a form's field if a ship cannot lie where she is."""
    is_in_the_way = ship.is_afloat and not ship.arrives
    others = {each.hex: each.name for each in state.afloat if each.id != ship.id and is_in_the_way}
    if restriction := entry_restriction(ship, ship.hex, Waters(state.board.terrain, others)):
        raise invalid_field(field, restriction.reason.rstrip("."))


def _ship_from_form(state: State, key: str, form: ShipForm) -> Ship:
    """Return the ship that a form describes, or raise an error against the field at fault."""
    old = state.ships.get(key)
    if form.captain not in state.captains:
        raise invalid_field("captain", f"The fleets are {', '.join(state.captains)}")
    if form.stock not in STOCK and (form.stock or not old):
        raise invalid_field("stock", f"The stock ships are {', '.join(STOCK)}")
    if 0 < form.arrives <= state.round and form.arrives != (old and old.arrives):
        raise invalid_field("arrives", f"It must be 0, or later than round {state.round}")

    pose, side = Pose(Hex(*form.hex), form.heading), state.captains[form.captain].side
    if old and not form.stock:
        ship = replace(old, name=form.name, side=side, post=form.captain, pose=pose)
    else:
        ship = new_ship(key, form.name, side, form.captain, STOCK[form.stock or ""].design, pose)
    if old:
        ship.start = old.start.plus(pose.hex.minus(old.hex))
        ship.mode, ship.moved = old.mode, old.moved
    if old and old.fired and form.stock:
        ship.fired = list(range(len(ship.design.weapons)))
    ship.hidden, ship.sighted_within, ship.arrives = form.hidden, form.sighted_within, form.arrives
    check_berth(ship, state, "hex")
    return ship


@with_reconcile
def _change_ship(context: CommandContext, key: str, form: ShipForm) -> None:
    """Change a ship, and tell each audience as much of the change as it may know."""
    before = context.state.ships[key]
    ship = context.state.ships[key] = _ship_from_form(context.state, key, form)

    looks_new = (before.tons, before.taken, before.shown) != (ship.tons, ship.taken, ship.shown)
    is_rebuilt = (before.design, before.magazine) != (ship.design, ship.magazine)
    visible = {
        "changes fleets": before.post != ship.post,
        "is built anew": looks_new,
        f"lies in hex {ship.hex.label}": before.hex != ship.hex,
        f"heads {COMPASS[ship.pose.heading]}": before.pose.heading != ship.pose.heading,
    }
    secret = {"is built anew": is_rebuilt and not looks_new}
    within = counted(ship.sighted_within, "hex", "hexes")
    announce_change(context, before, ship, visible=visible, secret=secret, sighted_within=within)
    if before.is_doomed and not ship.is_doomed:
        save_from_sinking(context, ship, before)


@with_reconcile
def _add_ship(context: CommandContext, form: ShipForm) -> None:
    """Add the ship that a form describes, with an id made from her name."""
    state, key = context.state, id_from_name(form.name)
    most = MOST_SHIPS if state.is_under_way else MOST_PREPARED
    if len(state.ships) >= most:
        raise invalid_field("name", f"There is room for {most} ships")
    if key in state.ships:
        raise invalid_field("name", f"That is too like the name of {state.ships[key].name}")

    state.ships[key] = _ship_from_form(state, key, form)
    announce_addition(context, state.ships[key])


@with_reconcile
def _remove_ship(context: CommandContext, key: str) -> None:
    """Remove a ship.

    Those who had lost her in the fog still have where she was last seen, since they cannot know
    that she is gone.
    """
    announce_removal(context, context.state.ships[key])
    del context.state.ships[key]
    context.state.flashes = [each for each in context.state.flashes if each != key]


SHIP: GmControl[State, ShipForm] = GmControl(
    title="A ship",
    form=ShipForm,
    read=lambda state: {key: _form_of(ship) for key, ship in state.ships.items()},
    change=_change_ship,
    blank=_blank_form,
    add=_add_ship,
    remove=_remove_ship,
    choices=lambda state: {
        "captain": {post: captain.name for post, captain in state.captains.items()},
        "stock": {key: f"{s.design.name}, {s.design.tons} tons" for key, s in STOCK.items()},
    },
)
