"""The GM's control for moving, adding, removing and hiding ships."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.gm.controls import ON_THE_CHART, Form, GmControl, id_from_name, invalid_field
from rules.core.gm.ships import (
    ARRIVES,
    Changes,
    Hidden,
    announce_addition,
    announce_change,
    announce_removal,
)
from rules.core.scenario import Id, Name
from rules.skirmish.gm.reconcile import with_reconcile
from rules.skirmish.gm.weather import COMPASS_LABELS
from rules.skirmish.gunnery import hits
from rules.skirmish.model.compass import FURTHEST, POINTS, Heading, Pose
from rules.skirmish.model.contact import lies_on
from rules.skirmish.model.design import STOCK
from rules.skirmish.model.enums import Harm, Standing
from rules.skirmish.model.ship import Ship, new_ship
from rules.skirmish.model.state import State
from rules.skirmish.movement import helm
from rules.skirmish.play import escape, initiative
from rules.skirmish.scenario import MOST_SHIPS, Range, Round
from rules.skirmish.visibility.context import CommandContext

_Feet = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)]
_FLAGS = {
    "anchored": ("is at anchor", "is not at anchor"),
    "aground": ("is aground", "is afloat"),
    "in_irons": ("is in irons", "is out of irons"),
}


class ShipForm(Form, kw_only=True):
    """Where a ship is and how she stands, as the GM edits it."""

    name: Annotated[Name, Meta(title="Name")]
    side: Annotated[Id, Meta(title="Side")]
    place: Annotated[tuple[_Feet, _Feet], ON_THE_CHART, Meta(title="Feet east, north")]
    heading: Annotated[Heading, COMPASS_LABELS, Meta(title="Heading")]
    standing: Annotated[Standing, Meta(title="Standing")] = Standing.FIGHTING
    stock: Annotated[
        Id | None,
        Meta(title="Stock ship", description="Build her as this. Her figures can follow."),
    ] = None
    anchored: Annotated[bool, Meta(title="At anchor")] = False
    aground: Annotated[bool, Meta(title="Aground")] = False
    in_irons: Annotated[bool, Meta(title="In irons", description="She must be head to wind.")] = (
        False
    )
    cast_off: Annotated[bool, Meta(title="Cast off", description="Free her of all grapples.")] = (
        False
    )
    hidden: Hidden = False
    sighted_within: Annotated[
        Range,
        Meta(
            title="Sighted within",
            description="An enemy this many feet off finds her. At 0 none does.",
        ),
    ] = 0
    arrives: Annotated[Round, ARRIVES] = 0


def _form_of(ship: Ship) -> ShipForm:
    return ShipForm(
        name=ship.name,
        side=ship.side,
        place=(round(ship.pose.x), round(ship.pose.y)),
        heading=ship.pose.heading,
        standing=ship.standing,
        anchored=ship.anchored,
        aground=ship.aground,
        in_irons=ship.in_irons,
        hidden=ship.hidden,
        sighted_within=ship.sighted_within,
        arrives=ship.arrives,
    )


def _blank_form(state: State) -> ShipForm:
    side = list(state.sides)[-1]
    return ShipForm(name="Stranger", side=side, place=(0, 0), heading=0, stock="brig")


def check_berth(ship: Ship, state: State, field: str) -> None:
    """Refuse a form at one of its fields if the ship would lie on the land or another ship."""
    others = [] if ship.arrives else state.present
    if ship.is_afloat and (under := lies_on(ship, state.shore, others)):
        raise invalid_field(field, f"She would lie on {under.name}. Give her more room")


def _apply_form(context: CommandContext, ship: Ship, form: ShipForm) -> None:
    """Make a ship as her form says, and raise an error for what is impossible.

    A place that is left as it was keeps its fractions.
    """
    state, before = context.state, _form_of(ship)
    _check_choices(form, state, before)
    if form.stock:
        ship.rebuild(STOCK[form.stock].design)
    if form.side != ship.side:
        _change_sides(ship, form.side, state)

    x, y = ship.pose.place if form.place == before.place else form.place
    pose = Pose(float(x), float(y), form.heading)
    is_loose = form.cast_off or form.hidden or form.arrives or pose != ship.pose
    ship.name, ship.pose, ship.standing = form.name, pose, form.standing
    ship.aground = form.aground and (form.place == before.place or not before.aground)
    ship.anchored, ship.in_irons = form.anchored, form.in_irons
    ship.hidden, ship.sighted_within, ship.arrives = form.hidden, form.sighted_within, form.arrives
    if is_loose or not ship.is_afloat:
        hits.cast_loose(context, ship)
    if ship.is_afloat:
        ship.damage.hull = [harm for harm in ship.damage.hull if harm is not Harm.DEAD]

    if form.in_irons and not before.in_irons:
        _put_in_irons(ship, state)
    check_berth(ship, state, "place")


def _check_choices(form: ShipForm, state: State, before: ShipForm) -> None:
    if form.side not in state.sides:
        raise invalid_field("side", f"The sides are {', '.join(state.sides)}")
    if form.stock and form.stock not in STOCK:
        raise invalid_field("stock", f"The stock ships are {', '.join(STOCK)}")
    if form.arrives != before.arrives and 0 < form.arrives <= max(state.round, 1):
        raise invalid_field("arrives", f"It must be 0, or later than round {max(state.round, 1)}")


def _change_sides(ship: Ship, side: str, state: State) -> None:
    ship.side, ship.holding = side, None
    ship.put_under(state.flagships[side])


def _put_in_irons(ship: Ship, state: State) -> None:
    if not helm.is_head_to_wind(ship, state.wind):
        raise invalid_field("in_irons", "Only a sailing ship that is head to wind can be in irons")
    ship.carries_tack = False
    if state.way and state.acting == ship.id:
        state.way.tacked = False


@with_reconcile
def _change_ship(context: CommandContext, key: str, form: ShipForm) -> None:
    """Change a ship, and tell each audience as much of the change as it may know."""
    ship = context.state.ships[key]
    before = replace(ship)
    _apply_form(context, ship, form)
    if ship.arrives:
        _forget_ship(ship, context.state)

    visible, secret = _visible_changes(before, ship), {"is rebuilt": before.design != ship.design}
    within = f"{ship.sighted_within} ft"
    announce_change(context, before, ship, visible=visible, secret=secret, sighted_within=within)
    if before.name != ship.name or any(visible.values()):
        context.raise_alarm("the GM has changed her", [ship])


def _forget_ship(ship: Ship, state: State) -> None:
    """Drop the last-seen marks of a ship that has left the chart.

    If she is acting, and is now still to come, her turn ends.
    """
    for marks in state.last_seen.values():
        marks.pop(ship.id, None)
    if ship.arrives and state.acting == ship.id:
        state.way = None


def _visible_changes(before: Ship, ship: Ship) -> Changes:
    """Return the changes that any lookout could see."""
    changes = {
        "changes sides": before.side != ship.side,
        "has a different hull": before.build != ship.build,
        "lies elsewhere": before.pose.place != ship.pose.place,
        f"heads {POINTS[ship.pose.heading]}": before.pose.heading != ship.pose.heading,
        f"{'is' if ship.is_fighting else 'has'} {ship.standing}": before.standing != ship.standing,
        "is cast off": before.grappled != ship.grappled,
    }
    for flag, (on, off) in _FLAGS.items():
        changes[on if getattr(ship, flag) else off] = getattr(ship, flag) != getattr(before, flag)
    return changes


@with_reconcile
def _add_ship(context: CommandContext, form: ShipForm) -> None:
    """Add a ship, who takes her first turn in the next round."""
    state = context.state
    if len(state.ships) >= MOST_SHIPS:
        raise invalid_field("name", f"A skirmish holds {MOST_SHIPS} ships. Remove one first")
    if form.stock is None:
        raise invalid_field("stock", "Choose the stock ship to build her as")

    ship = new_ship(
        _new_ship_id(form.name, state), form.name, "", STOCK["brig"].design, Pose(0, 0, 0)
    )
    _apply_form(context, ship, form)
    state.ships[ship.id] = ship
    if state.round:
        initiative.roll_initiative(context, ship)
    announce_addition(context, ship)
    lookouts = (each for each in state.present if state.sees(each.side, ship.id))
    context.raise_alarm(f"{ship.name} is sighted", lookouts)


def _new_ship_id(name: str, state: State) -> str:
    """Return the id that a name gives, and refuse the name if a ship has that id."""
    key = id_from_name(name)
    if key in state.ships:
        other = state.ships[key].name
        raise invalid_field("name", f"Choose another, for that is too like the name of {other}")
    return key


@with_reconcile
def _remove_ship(context: CommandContext, key: str) -> None:
    """Remove a ship, with her grapples, meetings, marks and place in the queue."""
    state, ship = context.state, context.state.ships[key]
    announce_removal(context, ship)
    hits.cast_loose(context, ship)
    del state.ships[key]
    escape.forget_meetings(state, key)
    state.queue = [each for each in state.queue if each != key]
    _forget_ship(ship, state)


SHIP: GmControl[State, ShipForm] = GmControl(
    title="A ship",
    form=ShipForm,
    read=lambda state: {key: _form_of(ship) for key, ship in state.ships.items()},
    change=_change_ship,
    blank=_blank_form,
    add=_add_ship,
    remove=_remove_ship,
    choices=lambda state: {
        "side": state.sides,
        "stock": {key: stock.name for key, stock in STOCK.items()},
    },
)
