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
    number_labels,
    ruling,
)
from rules.core.hexes import COMPASS, Heading, Hex
from rules.core.prose import counted, listed
from rules.core.scenario import Id, Name
from rules.scalawag import sinking
from rules.scalawag.fight import Fight
from rules.scalawag.movement import Waters, entry_restriction
from rules.scalawag.overrules.settling import overruling
from rules.scalawag.scenario import MOST_PREPARED, MOST_SHIPS, Range, Round
from rules.scalawag.ship import Pose, Ship, new_ship
from rules.scalawag.state import State
from rules.scalawag.stock import STOCK

_HEADING = number_labels(*(point.capitalize() for point in COMPASS))


class ShipForm(Form, kw_only=True):
    name: Annotated[Name, Meta(title="Name")]
    captain: Annotated[str, Meta(title="Fleet", max_length=50)]
    hex: Annotated[tuple[int, int], ON_THE_CHART, Meta(title="Hex")]
    heading: Annotated[Heading, _HEADING, Meta(title="Heading")]
    stock: Annotated[
        Id | None,
        Meta(title="Stock ship", description="Build her anew as this, whole and supplied."),
    ] = None
    hidden: Annotated[bool, Meta(title="Hidden", description="Only her own side sees her.")] = False
    sighted_within: Annotated[
        Range,
        Meta(
            title="Sighted within", description="An enemy this many hexes off finds her if hidden."
        ),
    ] = 0
    arrives: Annotated[
        Round, Meta(title="Arrives in round", description="For a reinforcement. At 0 she is here.")
    ] = 0


def _form(ship: Ship) -> ShipForm:
    return ShipForm(
        name=ship.name,
        captain=ship.post,
        hex=(ship.hex.q, ship.hex.r),
        heading=ship.pose.heading,
        hidden=ship.hidden,
        sighted_within=ship.sighted_within,
        arrives=ship.arrives,
    )


def _blank(state: State) -> ShipForm:
    return ShipForm(
        name="Stranger", captain=list(state.captains)[1], hex=(0, 0), heading=0, stock="marten"
    )


def check_berth(ship: Ship, state: State, field: str) -> None:
    is_in_the_way = ship.is_afloat and not ship.arrives
    others = {each.hex: each.name for each in state.afloat if each.id != ship.id and is_in_the_way}
    if bar := entry_restriction(ship, ship.hex, Waters(state.board.terrain, others)):
        raise invalid_field(field, bar.reason.rstrip("."))


def _filled_in(state: State, key: str, form: ShipForm) -> Ship:
    """Raises for what is impossible."""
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


@overruling
def _change(fight: Fight, key: str, form: ShipForm) -> None:
    """Those who knew of her are told of what they still see, or else only that she is gone."""
    state, before = fight.state, fight.state.ships[key]
    knew, ship = state.audiences_aware_of(before), _filled_in(state, key, form)
    state.ships[key] = ship
    fight.update_sight()

    knows = state.audiences_aware_of(ship)
    if plain := _plain_changes(before, ship):
        fight.emit_for(ruling(f"{before.name} {listed(plain)}"), (n for n in knew if n in knows))
    if secret := _secret_changes(before, ship):
        fight.emit_secret_about(ruling(f"{ship.name} {listed(secret)}"), ship)
    fight.emit_for(ruling(f"{before.name} is lost to sight"), (n for n in knew if n not in knows))
    if before.is_doomed and not ship.is_doomed:
        sinking.save(fight, ship, before)


def _plain_changes(before: Ship, ship: Ship) -> list[str]:
    changes = {
        f"is called {ship.name}": before.name != ship.name,
        "changes fleets": before.post != ship.post,
        "is built anew": _looks_rebuilt(before, ship),
        f"lies in hex {ship.hex.label}": before.hex != ship.hex,
        f"heads {COMPASS[ship.pose.heading]}": before.pose.heading != ship.pose.heading,
    }
    return [words for words, has_changed in changes.items() if has_changed]


def _looks_rebuilt(before: Ship, ship: Ship) -> bool:
    return (before.tons, before.taken, before.shown) != (ship.tons, ship.taken, ship.shown)


def _secret_changes(before: Ship, ship: Ship) -> list[str]:
    within = counted(ship.sighted_within, "hex", "hexes")
    is_rebuilt = (before.design, before.magazine) != (ship.design, ship.magazine)
    changes = {
        "is built anew": is_rebuilt and not _looks_rebuilt(before, ship),
        "is hidden" if ship.hidden else "is no longer hidden": before.hidden != ship.hidden,
        f"is sighted within {within}": before.sighted_within != ship.sighted_within,
        describe_arrival(ship): before.arrives != ship.arrives,
    }
    return [words for words, has_changed in changes.items() if has_changed]


@overruling
def _add(fight: Fight, form: ShipForm) -> None:
    state, key = fight.state, id_from_name(form.name)
    most = MOST_SHIPS if state.is_under_way else MOST_PREPARED
    if len(state.ships) >= most:
        raise invalid_field("name", f"There is room for {most} ships")
    if key in state.ships:
        raise invalid_field("name", f"That is too like the name of {state.ships[key].name}")

    ship = state.ships[key] = _filled_in(state, key, form)
    fight.update_sight(quietly=True)
    fight.emit_for(ruling(f"{ship.name} {describe_arrival(ship)}"), state.audiences_aware_of(ship))


@overruling
def _remove(fight: Fight, key: str) -> None:
    """Those who had lost her in the fog keep their marks, for they cannot know."""
    ship = fight.state.ships[key]
    fight.emit_for(ruling(f"{ship.name} is removed"), fight.state.audiences_aware_of(ship))
    del fight.state.ships[key]
    fight.state.flashes = [each for each in fight.state.flashes if each != key]


SHIP: GmControl[State, ShipForm] = GmControl(
    title="A ship",
    form=ShipForm,
    read=lambda state: {key: _form(ship) for key, ship in state.ships.items()},
    change=_change,
    blank=_blank,
    add=_add,
    remove=_remove,
    choices=lambda state: {
        "captain": {post: captain.name for post, captain in state.captains.items()},
        "stock": {key: f"{s.design.name}, {s.design.tons} tons" for key, s in STOCK.items()},
    },
)
