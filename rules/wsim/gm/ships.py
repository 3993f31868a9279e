"""The GM's control for changing, adding and removing ships, and what each audience is told."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.audience import GM
from rules.core.dice import Dice
from rules.core.events import Event, Ruled
from rules.core.gm.controls import GmControl, invalid_field
from rules.core.hexes import COMPASS
from rules.core.prose import counted
from rules.wsim.boarding.prizes import reunite_crew
from rules.wsim.gm.reconcile import reconcile, working_copy
from rules.wsim.gm.ship_form import (
    ShipForm,
    build_in,
    build_names,
    form_of,
    position_in,
    rebuild,
    refit,
)
from rules.wsim.model import citations
from rules.wsim.model.enums import Broadside, Standing
from rules.wsim.model.orders import THE_SEA
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Reinforcement, Secrets, State
from rules.wsim.visibility.sight import is_sighted, sight_of
from rules.wsim.visibility.witnesses import event_versions

MOST_SHIPS = 300

Outcome = tuple[State, list[Event]]


_STANDINGS = {
    Standing.FIGHTING: "she is back in the fight",
    Standing.SURRENDERED: "she has surrendered",
    Standing.RALLYING: "she is rallying",
    Standing.STRUCK: "she strikes her colours",
}


def _read_ships(state: State) -> dict[str, ShipForm]:
    return {key: form_of(ship, state.cover) for key, ship in state.roster().items()}


def _blank_form(state: State) -> ShipForm:
    return ShipForm(name="", side=state.sea.sides[0].id, bow=(0, 0), heading=0)


def _form_choices(state: State) -> dict[str, dict[str, str]]:
    return {"side": {side.id: side.name for side in state.sea.sides}, "build": build_names()}


def _change_ship(before: State, key: str, form: ShipForm, dice: Dice) -> Outcome:
    state = working_copy(before)
    ship = state.roster()[key]
    old = form_of(ship, state.cover)
    if form.name != old.name:
        ship.name = _validate_name(state, form.name, key)
    if form.side != old.side:
        _change_sides(state, ship, form.side)
    if form.build != old.build:
        ship = rebuild(ship, form)

    moved = position_in(form) != ship.position
    if moved or form.cast_off or form.arrives:
        _cast_off(state, ship)
    if moved:
        ship.position, ship.wake, ship.idle_moves = position_in(form), [], 0
        state.cover.exposed = [other for other in state.cover.exposed if other != key]

    refit(ship, old, form, state.sea.wind)
    _place_ship(state, ship, old, form)
    return _finish_ruling(before, state, key, dice)


def _add_ship(before: State, form: ShipForm, dice: Dice) -> Outcome:
    state = working_copy(before)
    ships = state.roster() | state.sea.withdrawn
    name = _validate_name(state, form.name, None)
    if (key := _id_for(name)) in ships:
        cause = f"That is too like the name that {ships[key].name} began with"
        raise invalid_field("name", f"{cause}. Choose another")
    if len(ships) >= MOST_SHIPS:
        raise invalid_field("name", f"A battle has at most {MOST_SHIPS} ships. Remove one first")

    ship = Ship.launch(key, name, form.side, build_in(form), position_in(form))
    ship.post = _post_of(state, form.side)
    refit(ship, _blank_form(state), form, state.sea.wind)
    _place_ship(state, ship, _blank_form(state), form)
    return _finish_ruling(before, state, key, dice)


def _remove_ship(before: State, key: str, dice: Dice) -> Outcome:
    state = working_copy(before)
    _cast_off(state, state.roster()[key])
    _take_off_the_chart(state, key)
    state.cover.expected.pop(key, None)
    state.cover.hidden.pop(key, None)
    return _finish_ruling(before, state, key, dice)


def _finish_ruling(before: State, state: State, key: str, dice: Dice) -> Outcome:
    """Describe a ruling on a ship to each audience, and reconcile the state.

    An audience that could see her before the ruling keeps no last-seen mark of her.
    """
    for audience, seen in sight_of(before).items():
        if key in seen:
            state.cover.last_seen.get(audience, {}).pop(key, None)
    return reconcile(before, state, _ruling_events(key, before, state), dice, subject=key)


def _validate_name(state: State, given: str, own_key: str | None) -> str:
    """Return the name with its spaces tidied, or refuse one that is empty or taken."""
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
    """Return the id for a new ship.

    It is made from her name alone, since a count would betray the ships that were added in secret.
    """
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    key = "-".join(re.findall("[a-z0-9]+", plain))[:40]
    if key in ("", THE_SEA):
        return f"ship-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
    return key


def _post_of(state: State, side: str) -> str:
    """Return the post that is given a side's new ships, or refuse an unknown side."""
    if side not in state.first_posts:
        raise invalid_field("side", f"The sides are {' and '.join(state.first_posts)}")
    return state.first_posts[side]


def _change_sides(state: State, ship: Ship, side: str) -> None:
    """Give her to another side.

    She goes over with her own crew, so a prize is given back.
    """
    ship.post = _post_of(state, side)
    reunite_crew(ship)
    if ship.prisoners:
        ship.post = ship.prisoners.post
        ship.crew, ship.prisoners, ship.prize_quality = ship.prisoners.crew, None, None
    ship.side, ship.parties, ship.wake = side, [], []
    if ship.id in state.secrets:
        state.secrets[ship.id] = replace(Secrets.fresh(), loads=state.secrets[ship.id].loads)


def _cast_off(state: State, ship: Ship) -> None:
    """Free her of all grapples and fouls, and disband her parties and those bound for her."""
    for other in (state.sea.ships[key] for key in ship.fast_to):
        other.fouled = [key for key in other.fouled if key != ship.id]
        other.grapples.pop(ship.id, None)
        other.parties = [party for party in other.parties if party.target != ship.id]
    ship.fouled, ship.grapples, ship.parties = [], {}, []


def _take_off_the_chart(state: State, key: str) -> None:
    state.sea.ships.pop(key, None)
    state.secrets.pop(key, None)
    state.cover.exposed = [ship for ship in state.cover.exposed if ship != key]


def _place_ship(state: State, ship: Ship, old: ShipForm, form: ShipForm) -> None:
    """Put her on the chart, or else among the reinforcements, and hide her if the form says."""
    _check_berth(state, ship, form)
    if form.arrives:
        _take_off_the_chart(state, ship.id)
        state.cover.expected[ship.id] = Reinforcement(ship, form.arrives)
    else:
        state.cover.expected.pop(ship.id, None)
        state.sea.ships[ship.id] = ship
        state.secrets.setdefault(ship.id, Secrets.fresh())
    _set_hidden(state, ship, old, form)


def _check_berth(state: State, ship: Ship, form: ShipForm) -> None:
    """Refuse a turn of arrival that has come already, or a position on land or on a ship."""
    if 0 < form.arrives <= state.turn:
        raise invalid_field("arrives", f"It is turn {state.turn}. Give a later one, or 0 for now")

    land = SeaIndex(state.sea).land
    if aground := [spot for spot in ship.position.hexes if spot in land]:
        raise invalid_field(
            "bow", f"She would be aground in hex {aground[0].label}. Choose another"
        )
    for other in () if form.arrives else state.sea.ships.values():
        if other.id != ship.id and other.position.range_to(ship.position) == 0:
            raise invalid_field("bow", f"She would lie on top of {other.name}. Choose another hex")


def _set_hidden(state: State, ship: Ship, old: ShipForm, form: ShipForm) -> None:
    """Hide or reveal her as the form says.

    Refuse to hide a ship that would be seen at once.
    """
    cover = state.cover
    if not form.hidden:
        cover.hidden.pop(ship.id, None)
        return

    cover.hidden[ship.id] = form.sighted_within
    cover.exposed = [key for key in cover.exposed if key != ship.id]
    if not old.hidden and not form.arrives and is_sighted(ship.id, SeaIndex(state.sea), cover):
        cause = "She is made fast or too near an enemy, and would be seen"
        raise invalid_field("hidden", f"{cause}. Cast her off, or move her away")


def _ruling_events(key: str, before: State, after: State) -> list[Event]:
    """Return the events for a ruling on a ship, worded for what each audience may know."""
    was, now = _ship_by_audience(key, before), _ship_by_audience(key, after)
    texts = {name: _describe_ruling(name, was[name], now[name], before, after) for name in now}
    by_audience = {
        name: Ruled(text=text, rule=citations.OVERRULING) if text else None
        for name, text in texts.items()
    }
    return list(event_versions(by_audience))


def _ship_by_audience(key: str, state: State) -> dict[str, Ship | None]:
    """Return the ship for each audience that knows of her, and None for the rest."""
    ship = state.roster().get(key)
    return {
        name: ship if ship and (key in seen or _knows_secrets(name, ship, state)) else None
        for name, seen in sight_of(state).items()
    }


def _knows_secrets(audience: str, ship: Ship, state: State) -> bool:
    return audience == GM or (audience == ship.side and not state.in_lobby)


def _describe_ruling(
    audience: str, old: Ship | None, new: Ship | None, before: State, after: State
) -> str:
    """Return what an audience is told of a ruling, or an empty string if nothing.

    To an outsider, revealing is the same as adding, and hiding is the same as removing.
    """
    if new is None:
        return f"The GM takes {old.name} off the chart." if old else ""

    cover = _describe_cover(new, after) if _knows_secrets(audience, new, after) else []
    if old is None:
        facts = "; ".join([_describe_position(new), *cover])
        return f"The GM brings in {new.name} for {after.sea.side_name(new.side)}: {facts}."

    was = _describe_cover(old, before) if _knows_secrets(audience, old, before) else []
    changes = list(_describe_changes(old, new, after))
    if cover != was:
        changes += cover or ["she is here, and not hidden"]
    return f"The GM rules on {old.name}: {'; '.join(changes)}." if changes else ""


def _describe_position(ship: Ship) -> str:
    return f"she lies in hex {ship.position.bow.label}, heading {COMPASS[ship.position.heading]}"


def _describe_cover(ship: Ship, state: State) -> list[str]:
    facts = []
    if due := state.cover.expected.get(ship.id):
        facts.append(f"she arrives on turn {due.turn}")
    if (reach := state.cover.hidden.get(ship.id)) is not None:
        until = f" until an enemy is within {counted(reach, 'hex', 'hexes')}" if reach else ""
        facts.append(f"she is hidden{until}")
    return facts


def _describe_changes(old: Ship, new: Ship, state: State) -> Iterator[str]:
    if new.name != old.name:
        yield f"she is now called {new.name}"
    if new.side != old.side:
        yield f"she goes over to {state.sea.side_name(new.side)}"
    if new.position != old.position:
        yield _describe_position(new)
    if new.build != old.build:
        yield f"she is now a ship of {new.build.rate} guns"
    else:
        was, now = _squares_by_part(old), _squares_by_part(new)
        yield from (
            f"{part} {was[part]} becomes {now[part]}" for part in now if was[part] != now[part]
        )
    if new.standing is not old.standing:
        yield _STANDINGS[new.standing]
    if new.sail is not old.sail:
        yield f"she is under {new.sail} sail"
    if new.anchor is not old.anchor:
        yield "she is at anchor" if new.anchor else "her anchor is up"
    if old.fast_to and not new.fast_to:
        yield "she is cast off"


def _squares_by_part(ship: Ship) -> dict[str, str]:
    parts = {
        "hull": str(ship.hull),
        "crew": "-".join(map(str, ship.crew)),
        "rigging": "-".join(map(str, ship.rigging)),
    }
    for side in Broadside:
        parts[f"{side} guns"] = str(ship.batteries[side].guns)
        parts[f"{side} carronades"] = str(ship.batteries[side].carronades)
    return parts


SHIP = GmControl(
    title="Ship",
    form=ShipForm,
    read=_read_ships,
    change=_change_ship,
    blank=_blank_form,
    add=_add_ship,
    remove=_remove_ship,
    choices=_form_choices,
)
