"""Moving, adding, removing and hiding ships."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.concealment import describe_arrival
from rules.core.gm.controls import (
    ON_THE_CHART,
    Form,
    GmControl,
    id_from_name,
    invalid_field,
    ruling,
)
from rules.core.prose import listed
from rules.core.scenario import Id, Name
from rules.skirmish import blows, escape, helm, initiative
from rules.skirmish.compass import FURTHEST, POINTS, Heading, Pose
from rules.skirmish.contact import lies_on
from rules.skirmish.design import STOCK
from rules.skirmish.fight import Fight
from rules.skirmish.overrules.settling import COMPASS, overruling
from rules.skirmish.scenario import MOST_SHIPS, Range, Round
from rules.skirmish.ship import Ship, Standing, new_ship
from rules.skirmish.state import State
from rules.skirmish.tables import Harm

_Feet = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST)]
_FLAGS = {
    "anchored": ("is at anchor", "is not at anchor"),
    "aground": ("is aground", "is afloat"),
    "in_irons": ("is in irons", "is out of irons"),
}


class ShipForm(Form, kw_only=True):
    name: Annotated[Name, Meta(title="Name")]
    side: Annotated[Id, Meta(title="Side")]
    place: Annotated[tuple[_Feet, _Feet], ON_THE_CHART, Meta(title="Feet east, north")]
    heading: Annotated[Heading, COMPASS, Meta(title="Heading")]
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
    hidden: Annotated[bool, Meta(title="Hidden", description="Only her own side sees her.")] = False
    sighted_within: Annotated[
        Range,
        Meta(
            title="Sighted within",
            description="An enemy this many feet off finds her. At 0 none does.",
        ),
    ] = 0
    arrives: Annotated[
        Round, Meta(title="Arrives in round", description="For a reinforcement. At 0 she is here.")
    ] = 0


def _form(ship: Ship) -> ShipForm:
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


def _blank(state: State) -> ShipForm:
    side = list(state.sides)[-1]
    return ShipForm(name="Stranger", side=side, place=(0, 0), heading=0, stock="brig")


def check_berth(ship: Ship, state: State, field: str) -> None:
    others = [] if ship.arrives else state.present
    if ship.is_afloat and (under := lies_on(ship, state.shore, others)):
        what = under.ship.name if under.ship else "the land"
        raise invalid_field(field, f"She would lie on {what}. Give her more room")


def _fill_in(fight: Fight, ship: Ship, form: ShipForm) -> None:
    """Raises for what is impossible. A place that is left as it was keeps its fractions."""
    state, before = fight.state, _form(ship)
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
        blows.cast_loose(fight, ship)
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


@overruling
def _change(fight: Fight, key: str, form: ShipForm) -> None:
    """Those who could see her are told of what they still see, or else only that she is gone."""
    state, ship = fight.state, fight.state.ships[key]
    before, saw = replace(ship), state.audiences_aware_of(ship)
    _fill_in(fight, ship, form)
    if ship.arrives:
        _forget(ship, state)
    fight.update_sight(quietly=not state.round)

    sees = state.audiences_aware_of(ship)
    still = [name for name in saw if name in sees]
    no_longer = [name for name in saw if name not in sees]
    if plain := _plain_changes(before, ship):
        fight.emit_for(ruling(f"{before.name} {listed(plain)}"), still)
    if secret := _secret_changes(before, ship):
        fight.emit_secret_about(ruling(f"{ship.name} {listed(secret)}"), ship)
    fight.emit_for(ruling(f"{before.name} is lost to sight"), no_longer)
    if plain:
        fight.alarm("the GM has changed her", [ship])


def _forget(ship: Ship, state: State) -> None:
    for marks in state.last_seen.values():
        marks.pop(ship.id, None)
    if ship.arrives and state.acting == ship.id:
        state.way = None


def _plain_changes(before: Ship, ship: Ship) -> list[str]:
    changes = {
        f"is called {ship.name}": before.name != ship.name,
        "changes sides": before.side != ship.side,
        "has a different hull": before.build != ship.build,
        "lies elsewhere": before.pose.place != ship.pose.place,
        f"heads {POINTS[ship.pose.heading]}": before.pose.heading != ship.pose.heading,
        f"{'is' if ship.is_fighting else 'has'} {ship.standing}": before.standing != ship.standing,
        "is cast off": before.grappled != ship.grappled,
    }
    for flag, (on, off) in _FLAGS.items():
        changes[on if getattr(ship, flag) else off] = getattr(ship, flag) != getattr(before, flag)
    return [words for words, has_changed in changes.items() if has_changed]


def _secret_changes(before: Ship, ship: Ship) -> list[str]:
    changes = {
        "is rebuilt": before.design != ship.design,
        "is hidden" if ship.hidden else "is no longer hidden": before.hidden != ship.hidden,
        f"is sighted within {ship.sighted_within} ft": before.sighted_within != ship.sighted_within,
        describe_arrival(ship): before.arrives != ship.arrives,
    }
    return [words for words, has_changed in changes.items() if has_changed]


@overruling
def _add(fight: Fight, form: ShipForm) -> None:
    """She takes her first turn in the next round."""
    state = fight.state
    if len(state.ships) >= MOST_SHIPS:
        raise invalid_field("name", f"A skirmish holds {MOST_SHIPS} ships. Remove one first")
    if form.stock is None:
        raise invalid_field("stock", "Choose the stock ship to build her as")

    ship = new_ship(_free_id(form.name, state), form.name, "", STOCK["brig"].design, Pose(0, 0, 0))
    _fill_in(fight, ship, form)
    state.ships[ship.id] = ship
    if state.round:
        initiative.roll_initiative(fight, ship)
    fight.update_sight(quietly=True)
    fight.emit_for(ruling(f"{ship.name} {describe_arrival(ship)}"), state.audiences_aware_of(ship))
    lookouts = (each for each in state.present if state.sees(each.side, ship.id))
    fight.alarm(f"{ship.name} is sighted", lookouts)


def _free_id(name: str, state: State) -> str:
    key = id_from_name(name)
    if key in state.ships:
        other = state.ships[key].name
        raise invalid_field("name", f"Choose another, for that is too like the name of {other}")
    return key


@overruling
def _remove(fight: Fight, key: str) -> None:
    state, ship = fight.state, fight.state.ships[key]
    gone = ruling(f"{ship.name} is removed")
    fight.emit_for(gone, state.audiences_aware_of(ship))
    blows.cast_loose(fight, ship)
    del state.ships[key]
    escape.forget(state, key)
    state.queue = [each for each in state.queue if each != key]
    _forget(ship, state)


SHIP: GmControl[State, ShipForm] = GmControl(
    title="A ship",
    form=ShipForm,
    read=lambda state: {key: _form(ship) for key, ship in state.ships.items()},
    change=_change,
    blank=_blank,
    add=_add,
    remove=_remove,
    choices=lambda state: {
        "side": state.sides,
        "stock": {key: stock.name for key, stock in STOCK.items()},
    },
)
