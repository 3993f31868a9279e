"""Changing, adding and removing ships."""

import hashlib
import re
import unicodedata

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.gm.controls import GmControl, invalid_field
from rules.wsim.cover import Reinforcement
from rules.wsim.orders import THE_SEA
from rules.wsim.overrules.refitting import build_in, position_in, rebuilt, refit
from rules.wsim.overrules.rulings import rulings_on
from rules.wsim.overrules.settling import settle, working_copy
from rules.wsim.overrules.ship_form import ShipForm, build_names, form_of
from rules.wsim.prizes import reunite_crew
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.sight import is_sighted, sight_of
from rules.wsim.state import Secrets, State

MOST_SHIPS = 300

Outcome = tuple[State, list[Event]]


def _read(state: State) -> dict[str, ShipForm]:
    return {key: form_of(ship, state.cover) for key, ship in state.roster().items()}


def _blank(state: State) -> ShipForm:
    return ShipForm(name="", side=state.sea.sides[0].id, bow=(0, 0), heading=0)


def _choices(state: State) -> dict[str, dict[str, str]]:
    return {"side": {side.id: side.name for side in state.sea.sides}, "build": build_names()}


def _change(before: State, key: str, form: ShipForm, dice: Dice) -> Outcome:
    state = working_copy(before)
    ship = state.roster()[key]
    old = form_of(ship, state.cover)
    if form.name != old.name:
        ship.name = _free_name(state, form.name, key)
    if form.side != old.side:
        _change_sides(state, ship, form.side)
    if form.build != old.build:
        ship = rebuilt(ship, form)

    moved = position_in(form) != ship.position
    if moved or form.cast_off or form.arrives:
        _cast_off(state, ship)
    if moved:
        ship.position, ship.wake, ship.idle_moves = position_in(form), [], 0
        state.cover.exposed = [other for other in state.cover.exposed if other != key]

    refit(ship, old, form, state.sea.wind)
    _place(state, ship, old, form)
    return _ruled(before, state, key, dice)


def _add(before: State, form: ShipForm, dice: Dice) -> Outcome:
    state = working_copy(before)
    ships = state.roster() | state.sea.withdrawn
    name = _free_name(state, form.name, None)
    if (key := _id_for(name)) in ships:
        cause = f"That is too like the name that {ships[key].name} began with"
        raise invalid_field("name", f"{cause}. Choose another")
    if len(ships) >= MOST_SHIPS:
        raise invalid_field("name", f"A battle has at most {MOST_SHIPS} ships. Remove one first")

    ship = Ship.launch(key, name, form.side, build_in(form), position_in(form))
    ship.post = _post_of(state, form.side)
    refit(ship, _blank(state), form, state.sea.wind)
    _place(state, ship, _blank(state), form)
    return _ruled(before, state, key, dice)


def _remove(before: State, key: str, dice: Dice) -> Outcome:
    state = working_copy(before)
    _cast_off(state, state.roster()[key])
    _take_off_the_chart(state, key)
    state.cover.expected.pop(key, None)
    state.cover.hidden.pop(key, None)
    return _ruled(before, state, key, dice)


def _ruled(before: State, state: State, key: str, dice: Dice) -> Outcome:
    """Whoever sees her go keeps no mark of her."""
    for audience, seen in sight_of(before).items():
        if key in seen:
            state.cover.last_seen.get(audience, {}).pop(key, None)
    return settle(before, state, rulings_on(key, before, state), dice, subject=key)


def _free_name(state: State, given: str, own_key: str | None) -> str:
    name = " ".join(given.split())
    others = (
        ship for ship in (state.roster() | state.sea.withdrawn).values() if ship.id != own_key
    )
    if not name:
        raise invalid_field("name", "She needs a name")
    if any(ship.name.casefold() == name.casefold() for ship in others):
        raise invalid_field("name", f"There is already a ship called {name}. Choose another name")
    return name


def _id_for(name: str) -> str:
    """From her name alone: a count would betray the ships that were added in secret."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    key = "-".join(re.findall("[a-z0-9]+", plain))[:40]
    if key in ("", THE_SEA):
        return f"ship-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
    return key


def _post_of(state: State, side: str) -> str:
    if side not in state.first_posts:
        raise invalid_field("side", f"The sides are {' and '.join(state.first_posts)}")
    return state.first_posts[side]


def _change_sides(state: State, ship: Ship, side: str) -> None:
    """She goes over with her own crew, and so a prize is given back."""
    ship.post = _post_of(state, side)
    reunite_crew(ship)
    if ship.prisoners:
        ship.post = ship.prisoners.post
        ship.crew, ship.prisoners, ship.prize_quality = ship.prisoners.crew, None, None
    ship.side, ship.parties, ship.wake = side, [], []
    if ship.id in state.secrets:
        state.secrets[ship.id] = replace(Secrets.fresh(), loads=state.secrets[ship.id].loads)


def _cast_off(state: State, ship: Ship) -> None:
    for other in (state.sea.ships[key] for key in ship.fast_to):
        other.fouled = [key for key in other.fouled if key != ship.id]
        other.grapples.pop(ship.id, None)
        other.parties = [party for party in other.parties if party.target != ship.id]
    ship.fouled, ship.grapples, ship.parties = [], {}, []


def _take_off_the_chart(state: State, key: str) -> None:
    state.sea.ships.pop(key, None)
    state.secrets.pop(key, None)
    state.cover.exposed = [ship for ship in state.cover.exposed if ship != key]


def _place(state: State, ship: Ship, old: ShipForm, form: ShipForm) -> None:
    """On the chart, or else among the reinforcements."""
    _check_berth(state, ship, form)
    if form.arrives:
        _take_off_the_chart(state, ship.id)
        state.cover.expected[ship.id] = Reinforcement(ship, form.arrives)
    else:
        state.cover.expected.pop(ship.id, None)
        state.sea.ships[ship.id] = ship
        state.secrets.setdefault(ship.id, Secrets.fresh())
    _hide(state, ship, old, form)


def _check_berth(state: State, ship: Ship, form: ShipForm) -> None:
    if 0 < form.arrives <= state.turn:
        raise invalid_field("arrives", f"It is turn {state.turn}. Give a later one, or 0 for now")

    land = Lookout(state.sea).land
    if aground := [spot for spot in ship.position.hexes if spot in land]:
        raise invalid_field(
            "bow", f"She would be aground in hex {aground[0].label}. Choose another"
        )
    for other in () if form.arrives else state.sea.ships.values():
        if other.id != ship.id and other.position.range_to(ship.position) == 0:
            raise invalid_field("bow", f"She would lie on top of {other.name}. Choose another hex")


def _hide(state: State, ship: Ship, old: ShipForm, form: ShipForm) -> None:
    cover = state.cover
    if not form.hidden:
        cover.hidden.pop(ship.id, None)
        return

    cover.hidden[ship.id] = form.sighted_within
    cover.exposed = [key for key in cover.exposed if key != ship.id]
    if not old.hidden and not form.arrives and is_sighted(ship.id, Lookout(state.sea), cover):
        cause = "She is made fast or too near an enemy, and would be seen"
        raise invalid_field("hidden", f"{cause}. Cast her off, or move her away")


SHIP = GmControl(
    title="Ship",
    form=ShipForm,
    read=_read,
    change=_change,
    blank=_blank,
    add=_add,
    remove=_remove,
    choices=_choices,
)
